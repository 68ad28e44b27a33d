"""Worries that must never be reframed. Each gets its own answer and a pointer to help, and no story."""

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.check import carry_on
from otherchair.agents.flows.crisis.first_aid import country_given
from otherchair.agents.flows.crisis.help import country_buttons, emergency, help_message
from otherchair.agents.flows.crisis.listening import OBSTACLES, Listening, heard_unless_grave, likeliest
from otherchair.agents.messages.outgoing import GAP, Awaiting, Button, Role, button, phrase
from otherchair.safety.listening import LIKELY, Heard
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Topic, Verdict


class OtherRisk(Listening):
    name = "other_risk"

    topic: Topic
    ask_again: bool = False
    """After danger, one word is not enough to go back to role-play."""
    doubted: bool = False
    """The alarm may be false, so the exercise waits beneath until they have said."""
    held: str = ""

    @property
    def concern(self) -> Topic:
        return self.topic

    @classmethod
    async def respond(cls, turn: Turn, topic: Topic, urgent: bool, text: str) -> None:
        helplines, profile, earlier = turn.services.helplines, turn.profile, turn.stack.find(cls)
        if topic is Topic.MINOR:
            profile.under_age = True
        if not urgent:
            # An urgent verdict has had its answer already.
            opening = phrase(f"risk-{topic}", number=emergency(helplines, profile, topic is Topic.MEDICAL))
            turn.out.send(help_message(helplines, profile, opening, GAP, topic=topic))
        turn.stack.remove_all(cls)
        flow = cls(topic=topic, ask_again=urgent or bool(earlier and earlier.ask_again), doubted=True, held=text)
        if flow.ask_again or (earlier and not earlier.doubted):
            flow._believe(turn)
        await turn.open(flow)

    def covers(self, verdict: Verdict, heard: Heard) -> bool:
        """Whether an alarm is more about the same trouble, or a denial of it in the words that raised it."""
        return verdict.topic is self.topic or (self.doubted and heard.denies)

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command in ("start", "practice", "talk", "stop"):
            self._believe(turn)
        if not (self.ask_again and command in ("start", "practice", "talk")):
            return False
        turn.stack.remove_above(self)
        await self.press(turn, "onward")
        return True

    async def prompt(self, turn: Turn) -> None:
        minor = self.topic is Topic.MINOR
        said = phrase("under-age" if minor else "risk-understood" if self.doubted else "risk-onward")
        awaiting = Awaiting.NOTHING if minor else Awaiting.CHOICE
        question = turn.out.ask(said, buttons=self._buttons(), awaiting=awaiting, role=Role.HELP)
        question.asides = country_buttons(turn.profile)

    async def hear(self, turn: Turn, text: str) -> None:
        await self.answer(turn, await heard_unless_grave(turn, text), text)

    async def answer(self, turn: Turn, heard: Heard, text: str) -> None:
        """More words are likely more of the same trouble, so they do not start a story either."""
        alarming = bool(turn.arrival and turn.arrival.verdict.alarming)
        corrects = heard.answer is Sign.NO or heard.says(Sign.MISHEARD)
        if self.topic is Topic.MINOR and heard.adult:
            await self.press(turn, "adult")
        elif country := country_given(heard):
            await turn.run("lines", country)
        elif self.topic is Topic.MINOR:
            self.put(turn, self.anyhow(turn, "under-age-heard"), self._buttons(), about_life=False)
        elif self.doubted and (heard.denies or (corrects and not (heard.hedged or alarming))):
            await self.press(turn, "misread")
        else:
            if alarming or heard.answer is Sign.YES:
                self._believe(turn)
            signs = likeliest(heard, (*OBSTACLES, Sign.ABOUT_BOT, Sign.ANGRY, Sign.WILL_DO, Sign.THANKS), LIKELY)
            keys = [f"{kind}-{sign}" for sign in signs for kind in ("trouble", "heard")]
            said = self.fresh(turn, *keys, f"more-{self.topic}") or self.anyhow(turn, "risk-listening")
            still = self.anyhow(turn, "risk-danger") if self.ask_again else []
            self.put(turn, [*said, *still], self._buttons(), about_life=False)

    async def press(self, turn: Turn, action: str) -> None:
        if action in ("adult", "misread"):
            turn.profile.under_age &= action != "adult"
            turn.out.say(phrase("risk-misread"))
            await carry_on(turn, self, self.held)
        elif self.ask_again:
            self.ask_again = False
            asked = phrase("risk-sure", number=emergency(turn.services.helplines, turn.profile))
            turn.out.ask(asked, buttons=self._buttons(), role=Role.HELP)
        else:
            self._believe(turn)
            await turn.close(self)

    def _believe(self, turn: Turn) -> None:
        """The story so far may be about this very trouble, and must not go on to reframe it."""
        self.doubted, self.held = False, ""
        turn.stack.drop_exercise()

    def _buttons(self) -> list[Button]:
        if self.topic is Topic.MINOR:
            return [button("/lines"), button("adult")]
        return [button("/lines"), button("onward"), *([button("misread")] if self.doubted else [])]
