"""Carrying a conversation on in another place, such as from a server to direct messages."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn


class Moving(Flow):
    name = "moving"
    commands = ("here",)
    needs_consent = False

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        if not turn.stack.top.busy:
            await turn.stack.top.prompt(turn)
