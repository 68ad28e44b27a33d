"""/join: consent, eligibility, then a place in the allocation. For a participant, the way back in."""

import secrets

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.running_study import RunningStudy
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.check import Check
from otherchair.agents.flows.crisis.other_risks import OtherRisk
from otherchair.agents.flows.crisis.talk import Crisis
from otherchair.agents.flows.reminders.sending import in_exercise
from otherchair.agents.flows.study.progress import Standing
from otherchair.agents.flows.study.visit import Visit, take_leave
from otherchair.agents.library.study_design import INELIGIBLE, Design
from otherchair.agents.messages.outgoing import GAP, Awaiting, Part, button, phrase
from otherchair.agents.records.study import Participation, Studies
from otherchair.safety.verdict import Language


class Joining(Flow):
    name = "study_joining"
    commands = ("join",)
    personal = True

    ticket: str
    """Stored before it is used, so that a step which is run twice takes one place."""
    design: str = ""
    """The version whose consent text they were shown."""
    shown_in: Language = "en"
    outside_id: str = ""
    watched: bool = False
    """The text that they were shown says that crises and other exercises are recorded."""
    criterion: int | None = None
    """The eligibility question that is open, once they have agreed."""

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        study, standing = turn.services.study, Standing.of(turn)
        for flow in reversed(turn.stack):
            # The way back from a question about safety is the same as to an exercise.
            if isinstance(flow, (Check, Crisis, OtherRisk)) and await flow.intercept(turn, "start"):
                return
        if not turn.personal:
            turn.out.remind(phrase("not-personal"))
        elif turn.profile.under_age:
            await turn.run("practice")
        elif standing:
            await _resume(turn, standing)
        elif not study:
            _decline(turn, "study-none")
        elif not study.design.opens_with(argument):
            _decline(turn, "study-wrong-code" if argument else "study-needs-code")
        elif not study.design.recruiting or (study.design.cap and await study.places_taken() >= study.design.cap):
            _decline(turn, "study-closed")
        elif turn.records.has(Studies) and study.design.id in turn.records[Studies].ineligible:
            _decline(turn, "study-ineligible")
        elif in_exercise(turn):
            _decline(turn, "study-finish-first")
        else:
            turn.stack.go_home()
            await turn.open(cls(ticket=secrets.token_hex(8), outside_id=study.design.outside_id(argument) or ""))

    async def prompt(self, turn: Turn) -> None:
        if not ((study := turn.services.study) and study.design.recruiting):
            turn.out.say(phrase("study-closed"))
            await turn.close(self)
            return
        design, self.shown_in = study.design, turn.language
        if self.criterion is not None and self.design == study.version and design.eligibility:
            question = design.eligibility[self.criterion].said_in(turn.language)
            turn.out.ask(phrase("study-criterion", question=question), buttons=[button("yes"), button("no")])
            return
        self.design, self.watched, self.criterion = study.version, True, None
        foreign: list[Part] = (
            [] if turn.language in design.languages else [phrase("study-language", language=design.languages[0]), GAP]
        )
        data = [phrase("study-data"), phrase("study-care"), *([phrase("study-outside-id")] if self.outside_id else [])]
        turn.out.ask(
            *foreign,
            phrase("study-invited"),
            GAP,
            design.consent.said_in(turn.language),
            GAP,
            *data,
            GAP,
            phrase("study-question"),
            buttons=[button("take_part", "study-agree"), button("skip", "no-thanks")],
            awaiting=Awaiting.CONSENT,
        )

    async def hear(self, turn: Turn, text: str) -> None:
        if turn.language == self.shown_in:
            turn.out.remind()
        else:
            await self.prompt(turn)

    async def press(self, turn: Turn, action: str) -> None:
        study = turn.services.study
        if action == "skip":
            turn.counts += [f"study:{study.design.id}:declined"] if study else []
            turn.out.say(phrase("study-declined"))
            await turn.close(self)
            return
        if not (study and study.design.recruiting and study.version == self.design):
            await self.prompt(turn)
            return
        criteria = study.design.eligibility or ()
        if self.criterion is not None and criteria[self.criterion].eligible != (action == "yes"):
            await self._turn_down(turn, study.design)
            return
        self.criterion = 0 if self.criterion is None else self.criterion + 1
        await (self.prompt(turn) if self.criterion < len(criteria) else self._enrol(turn, study))

    async def _turn_down(self, turn: Turn, design: Design) -> None:
        """Which answer it was is not kept."""
        turn.records[Studies].ineligible.append(design.id)
        turn.counts.append(f"study:{design.id}:{INELIGIBLE}")
        code = (design.completion_codes or {}).get(INELIGIBLE)
        turn.out.say(phrase("study-ineligible"), *([phrase("study-code", code=code)] if code else []))
        await turn.close(self)

    async def _enrol(self, turn: Turn, study: RunningStudy) -> None:
        design = study.design
        if (place := await study.take_place(self.ticket)) is None:
            turn.counts.append(f"study:{design.id}:over_cap")
            turn.out.say(phrase("study-closed"))
            await turn.close(self)
            return
        language = self.shown_in if self.shown_in in design.languages else design.languages[0]
        own = Participation(
            place=place, arm=design.arm_at(place), joined_at=turn.now, language=language, design=self.design
        )
        own.outside_id, own.watched = self.outside_id, self.watched
        turn.records[Studies].joined[design.id] = own
        Standing(design, own, turn.now, study.forms()).plan_invitation(turn)
        turn.stack.remove(self)
        turn.out.say(phrase("study-joined"))
        await turn.open(Visit())


async def _resume(turn: Turn, standing: Standing) -> None:
    visit, wave = turn.stack.find(Visit), standing.wave
    if visit and wave and visit.follow_up == (wave.name if wave.follows_up else None):
        await turn.stack.top.prompt(turn)
    elif not visit and in_exercise(turn):
        _decline(turn, "study-finish-first")
    elif wave:
        turn.stack.go_home()
        await turn.open(Visit(follow_up=wave.name if wave.follows_up else None))
    else:
        turn.stack.go_home()
        take_leave(turn, standing)


def _decline(turn: Turn, why: str) -> None:
    question = turn.session.question
    if not turn.stack.at_home or turn.stack.top.busy or (question and question.awaiting is Awaiting.CHOICE):
        turn.out.remind(phrase(why))
    else:
        turn.out.ask(phrase(why), buttons=[button("/practice"), button("/help")], awaiting=Awaiting.NOTHING)
