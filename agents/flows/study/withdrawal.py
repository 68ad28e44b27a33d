"""/withdraw. It needs no consent, and works after the study has closed."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.hosting import hosted
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.study.progress import DUE
from otherchair.agents.flows.study.survey import StudySurvey
from otherchair.agents.flows.study.visit import Visit
from otherchair.agents.messages.outgoing import button, phrase
from otherchair.agents.records.study import Studies


class Withdrawal(Flow):
    name = "study_withdrawal"
    commands = ("withdraw",)
    needs_consent = False

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        if turn.records.has(Studies) and (turn.records[Studies].joined or turn.records[Studies].ineligible):
            await super().command(turn, name, argument)
        else:
            turn.out.remind(phrase("study-not-in"))

    async def prompt(self, turn: Turn) -> None:
        turn.out.ask(phrase("study-withdraw"), buttons=[button("leave", "study-leave"), button("skip", "study-stay")])

    async def hear(self, turn: Turn, text: str) -> None:
        turn.out.say(phrase("study-stayed"))
        await super().hear(turn, text)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "leave":
            turn.records[Studies].joined.clear()
            turn.records[Studies].ineligible.clear()
            turn.due[DUE] = None
            if hosted(turn):
                # A conversation about safety, if there is one, goes on.
                turn.stack.drop_exercise()
                turn.stack.remove_all(Visit, StudySurvey)
        turn.out.say(phrase("study-withdrawn" if action == "leave" else "study-stayed"))
        await turn.close(self)
