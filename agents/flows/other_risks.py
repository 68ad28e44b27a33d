"""Worries that must never be reframed. Each gets its own answer and a pointer to help, and no story."""

from otherchair.agents.flows.help import country_buttons, emergency, help_message
from otherchair.agents.speech import GAP, Awaiting, Role, button, phrase
from otherchair.agents.turn import Flow, Turn
from otherchair.safety.verdict import Topic


class OtherRisk(Flow):
    name = "other_risk"
    needs_consent = False

    topic: Topic
    spoken: int = 0

    @property
    def concern(self) -> Topic:
        return self.topic

    @classmethod
    async def respond(cls, turn: Turn, topic: Topic, already_told: bool) -> None:
        helplines, profile, earlier = turn.services.helplines, turn.profile, turn.find(cls)
        if topic is Topic.MINOR:
            profile.under_age = True
            turn.drop_exercise()
        if earlier and earlier is turn.top and earlier.topic is topic and not already_told:
            await earlier.hear(turn, "")
            return
        if not already_told:
            opening = phrase(f"risk-{topic}", number=emergency(helplines, profile))
            turn.said.append(help_message(helplines, profile, opening, GAP, topic=topic))
        turn.remove_all(cls)
        await turn.open(cls(topic=topic))

    async def prompt(self, turn: Turn) -> None:
        if self.topic is Topic.MINOR:
            buttons, awaiting = [button("/lines"), button("adult")], Awaiting.NOTHING
        else:
            buttons, awaiting = [button("/lines"), button("onward")], Awaiting.CHOICE
        said = phrase("under-age" if self.topic is Topic.MINOR else "risk-onward")
        turn.ask(said, buttons=buttons, awaiting=awaiting, role=Role.HELP).asides = country_buttons(turn.profile)

    async def hear(self, turn: Turn, text: str) -> None:
        """More words are likely more of the same trouble, so they do not start a story either."""
        if self.topic is Topic.MINOR:
            await self.prompt(turn)
        else:
            self.spoken += 1
            turn.remind(phrase(f"risk-listening-{self.spoken % 3}"))

    async def press(self, turn: Turn, action: str) -> None:
        if action == "adult":
            turn.profile.under_age = False
        await turn.close(self)
