"""/calm: a minute of noticing the room, one step a message."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.hosting import tell_host
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.help import emergency
from otherchair.agents.flows.crisis.listening import FEELINGS, OBSTACLES, REQUESTS, Listening, heard_in
from otherchair.agents.messages.outgoing import Role, button, phrase
from otherchair.safety.signs import Sign

_STEPS = 4
_WOULD_RATHER_TALK = {*OBSTACLES, *REQUESTS, *FEELINGS, Sign.PLAN, Sign.LEAVING, Sign.WANTS_NUMBER, Sign.PLACE} - {
    Sign.ASKS_CALM
}


class Grounding(Flow):
    name = "grounding"
    commands = ("calm",)
    needs_consent = False

    step: int = 1

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        number = emergency(turn.services.helplines, turn.profile, medical=True)
        turn.out.say(phrase("calm-begins", number=number))
        turn.counts.append("groundings")
        await super().command(turn, name, argument)

    async def prompt(self, turn: Turn) -> None:
        if self.step == 1:
            tell_host(turn, "grounding")
        buttons = [button("next"), button("skip", "enough")] if self.step < _STEPS else [button("next", "done")]
        question = turn.out.ask(phrase(f"grounding-{self.step}"), buttons=buttons, role=Role.HELP)
        question.about_life = isinstance(turn.stack.below(self), Listening)

    async def hear(self, turn: Turn, text: str) -> None:
        # The names of things in the room move it on. Someone who would rather talk is listened to.
        if isinstance(turn.stack.below(self), Listening) and (await heard_in(turn, text)).says(*_WOULD_RATHER_TALK):
            await super().hear(turn, text)
        else:
            await self.press(turn, "next")

    async def press(self, turn: Turn, action: str) -> None:
        if action == "next" and self.step < _STEPS:
            self.step += 1
            await self.prompt(turn)
        else:
            await turn.close(self)
