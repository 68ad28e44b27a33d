"""The parts of an exercise that give way when someone comes back, much later, with something new."""

from itertools import takewhile

from otherchair.agents.engine.flow import AWAY, Flow
from otherchair.agents.engine.turn import Turn


class Lapsing(Flow):
    in_exercise = True

    async def gives_way(self, turn: Turn, text: str) -> bool:
        """True if it has handed the text on."""
        return False


async def gave_way(turn: Turn, text: str) -> bool:
    for flow in takewhile(lambda flow: flow.in_exercise and turn.away > AWAY, reversed(turn.stack)):
        if isinstance(flow, Lapsing) and await flow.gives_way(turn, text):
            return True
    return False
