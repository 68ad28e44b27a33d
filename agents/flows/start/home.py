"""Between exercises. Always at the bottom of the stack."""

from datetime import timedelta

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.about import about_the_bot
from otherchair.agents.flows.exercise.worry import Worry
from otherchair.agents.messages.outgoing import Awaiting, Part, button, phrase
from otherchair.agents.reader.labels import Opener
from otherchair.safety.common.text import MAX_CHARACTERS, clipped


class Home(Flow):
    name = "home"
    commands = ("stop",)

    heard: str = ""
    """Text that may be a worry."""

    @property
    def gathering(self) -> bool:
        return True

    @property
    def left_after(self) -> timedelta:
        return super().left_after if self.heard else timedelta()

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        """Reached only when no exercise has taken /stop for itself."""
        cls.rest(turn, phrase("stopped" if turn.stack.in_exercise else "nothing-to-stop"))

    async def prompt(self, turn: Turn) -> None:
        if turn.consented:
            self.rest(turn, phrase("home"))

    async def hear(self, turn: Turn, text: str) -> None:
        if not turn.personal:
            await turn.run("practice")
            return
        another_part = self.heard and turn.away.total_seconds() < 120
        self.heard = clipped(f"{self.heard}\n{text}" if another_part else text, MAX_CHARACTERS)
        self.busy = True

    async def proceed(self, turn: Turn) -> None:
        opener, self.busy = await turn.services.analyser.opener(self.heard), False
        if opener is Opener.WORRY:
            self.offer(turn, self.heard)
        elif opener is Opener.GREETING:
            self.heard = ""
            await turn.run("practice")
        elif opener is Opener.ABOUT_BOT:
            self.rest(turn, about_the_bot(turn))
        else:
            self.rest(turn, phrase("home-chatter"))

    def offer(self, turn: Turn, worry: str) -> None:
        self.heard = worry
        turn.out.ask(
            phrase("offer-worry", worry=clipped(" ".join(worry.split()), 200)),
            buttons=[button("accept"), button("other"), button("skip", "not-now"), button("/talk")],
            reminder=phrase("offer-worry-reminder"),
        )

    async def press(self, turn: Turn, action: str) -> None:
        worry, self.heard = self.heard, ""
        if action == "skip":
            await self.prompt(turn)
        else:
            await Worry.begin(turn, worry if action == "accept" else "", confirmed=action == "accept")

    @staticmethod
    def rest(turn: Turn, *parts: Part) -> None:
        turn.stack.go_home()
        turn.out.ask(*parts, buttons=[button("/practice"), button("/help")], awaiting=Awaiting.NOTHING)
