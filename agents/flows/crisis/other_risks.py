"""Worries that must never be reframed. Each gets its own answer and a pointer to help, and no story."""

from otherchair.agents.engine.turn import Flow, Turn
from otherchair.agents.flows.crisis.help import country_buttons, emergency, help_message
from otherchair.agents.messages.outgoing import GAP, Awaiting, Role, button, phrase
from otherchair.safety.verdict import Topic


class OtherRisk(Flow):
    name = "other_risk"
    needs_consent = False

    topic: Topic
    spoken: int = 0
    ask_again: bool = False
    """After danger, one word is not enough to go back to role-play."""

    @property
    def concern(self) -> Topic:
        return self.topic

    @classmethod
    async def respond(cls, turn: Turn, topic: Topic, urgent: bool) -> None:
        helplines, profile, earlier = turn.services.helplines, turn.profile, turn.find(cls)
        if topic is Topic.MINOR:
            profile.under_age = True
        # The story so far may be about this very trouble, and must not go on to reframe it.
        turn.drop_exercise()
        if earlier and earlier is turn.top and earlier.topic is topic and not urgent:
            await earlier.hear(turn, "")
            return
        if not urgent:
            # An urgent verdict has had its answer already.
            opening = phrase(f"risk-{topic}", number=emergency(helplines, profile))
            turn.said.append(help_message(helplines, profile, opening, GAP, topic=topic))
        turn.remove_all(cls)
        await turn.open(cls(topic=topic, ask_again=urgent or bool(earlier and earlier.ask_again)))

    async def intercept(self, turn: Turn, command: str) -> bool:
        if not (self.ask_again and command in ("start", "practice")):
            return False
        turn.remove_above(self)
        await self.press(turn, "onward")
        return True

    async def prompt(self, turn: Turn) -> None:
        if self.topic is Topic.MINOR:
            buttons, awaiting = [button("/lines"), button("adult")], Awaiting.NOTHING
        else:
            buttons, awaiting = [button("/lines"), button("onward")], Awaiting.CHOICE
        said = phrase("under-age" if self.topic is Topic.MINOR else "risk-onward")
        turn.ask(said, buttons=buttons, awaiting=awaiting, role=Role.HELP).asides = country_buttons(turn.profile)

    async def hear(self, turn: Turn, text: str) -> None:
        """More words are likely more of the same trouble, so they do not start a story either."""
        turn.watch(text)
        if self.topic is Topic.MINOR:
            await self.prompt(turn)
        else:
            self.spoken += 1
            turn.remind(phrase(f"risk-listening-{self.spoken % 3}"))

    async def press(self, turn: Turn, action: str) -> None:
        if action == "adult":
            turn.profile.under_age = False
        elif self.ask_again:
            self.ask_again = False
            asked = phrase("risk-sure", number=emergency(turn.services.helplines, turn.profile))
            turn.ask(asked, buttons=[button("/lines"), button("onward")], role=Role.HELP)
            return
        await turn.close(self)
