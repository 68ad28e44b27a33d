"""A minute of noticing the room, one step a message."""

from otherchair.agents.engine.turn import Flow, Turn
from otherchair.agents.messages.outgoing import Role, button, phrase

_STEPS = 4


class Grounding(Flow):
    name = "grounding"
    needs_consent = False

    step: int = 1

    async def prompt(self, turn: Turn) -> None:
        buttons = [button("next"), button("skip", "enough")] if self.step < _STEPS else [button("next", "done")]
        turn.ask(phrase(f"grounding-{self.step}"), buttons=buttons, role=Role.HELP)

    async def hear(self, turn: Turn, text: str) -> None:
        turn.watch(text)
        await self.press(turn, "next")

    async def press(self, turn: Turn, action: str) -> None:
        if action == "next" and self.step < _STEPS:
            self.step += 1
            await self.prompt(turn)
        else:
            await turn.close(self)
