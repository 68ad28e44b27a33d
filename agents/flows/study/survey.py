"""A study's questionnaires. Each answer goes to the study's record at once, so a dropout's answers are not lost."""

from typing import Self

from otherchair.agents.engine.running_study import Forms
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.checkins.feedback import forms_of
from otherchair.agents.flows.checkins.survey import Survey
from otherchair.agents.flows.study.progress import Standing
from otherchair.agents.library.study_design import AFTER, Wave
from otherchair.agents.messages.outgoing import Part, phrase
from otherchair.agents.records.checkins import Response, Responses
from otherchair.agents.records.study import Sheet
from otherchair.safety.common.language import LANGUAGES


class StudySurvey(Survey):
    name = "study_survey"

    wave: str

    @classmethod
    def resumed(cls, turn: Turn, standing: Standing, wave: Wave) -> Self:
        """It goes on from the last item answered."""
        given = {form: sheet.answers for form, sheet in standing.own.sheets.get(wave.name, {}).items()}
        answered = [item.id in given.get(form, {}) for form in wave.forms for item in standing.forms[form].items]
        return cls(
            wave=wave.name,
            forms=list(wave.forms),
            moment="delayed" if wave.follows_up else "after" if wave.name == AFTER else "before",
            quiet=True,
            since=turn.now,
            position=max((place for place, one in enumerate(answered, 1) if one), default=0),
            answers=given,
        )

    async def prompt(self, turn: Turn, *opening: Part, edit: bool = False) -> None:
        if standing := Standing.of(turn):
            sheets = standing.own.sheets.setdefault(self.wave, {})
            for form, answers in self.answers.items():
                known = standing.forms[form].languages if form in standing.forms else LANGUAGES
                language = turn.language if turn.language in known else known[0]
                if form not in sheets or sheets[form].answers != answers:
                    sheets[form] = Sheet(at=turn.now, language=language, answers=answers)
        await super().prompt(turn, *opening, edit=edit)

    async def leave(self, turn: Turn) -> None:
        """Their words are handed back, since an offer of the exercise would cross the arms."""
        held, self.held = self.held, ""
        await super().leave(turn)
        if held:
            turn.out.remind(phrase("checkin-handed-back", text=held))

    def _forms(self, turn: Turn) -> Forms:
        standing = Standing.of(turn)
        return standing.forms if standing else forms_of(turn)

    def _store(self, turn: Turn) -> list[Response]:
        """They stay out of the person's own check-ins, so that withdrawal leaves no copy."""
        given, responses = super()._store(turn), turn.records[Responses]
        responses.given = [one for one in responses.given if one not in given]
        return given
