"""/join: the study's own consent, then a place in its allocation. For a participant, the way back in."""

import secrets

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.check import Check
from otherchair.agents.flows.crisis.other_risks import OtherRisk
from otherchair.agents.flows.crisis.talk import Crisis
from otherchair.agents.flows.reminders.sending import in_exercise
from otherchair.agents.flows.study.progress import Standing
from otherchair.agents.flows.study.visit import Visit, take_leave
from otherchair.agents.messages.outgoing import GAP, Awaiting, button, phrase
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
        elif not study.design.recruiting:
            _decline(turn, "study-closed")
        elif in_exercise(turn):
            _decline(turn, "study-finish-first")
        else:
            turn.stack.go_home()
            await turn.open(cls(ticket=secrets.token_hex(8)))

    async def prompt(self, turn: Turn) -> None:
        if not ((study := turn.services.study) and study.design.recruiting):
            turn.out.say(phrase("study-closed"))
            await turn.close(self)
            return
        self.design, self.shown_in = study.design.version, turn.language
        turn.out.ask(
            *(phrase("study-invited"), GAP, study.design.consent.said_in(turn.language), GAP),
            *(phrase("study-data"), GAP, phrase("study-question")),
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
        if action != "take_part":
            turn.out.say(phrase("study-declined"))
            await turn.close(self)
        elif not (study and study.design.recruiting and study.design.version == self.design):
            await self.prompt(turn)
        else:
            design, place = study.design, await study.take_place(self.ticket)
            own = Participation(
                place=place, arm=design.arm_at(place), joined_at=turn.now, language=self.shown_in, design=self.design
            )
            turn.records[Studies].joined[design.id] = own
            Standing(design, own, turn.now).plan_invitation(turn)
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
