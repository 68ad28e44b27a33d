"""A new exercise that waits, because the bot is too busy for it."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.messages.outgoing import button, phrase


class Waiting(Flow):
    """Opens above the prelude, which looks at the load again when this closes."""

    name = "waiting"
    in_exercise = True

    async def prompt(self, turn: Turn) -> None:
        turn.out.ask(phrase("busy-wait"), buttons=[button("retry"), button("/calm"), button("/lines")])
