"""Asking what is on the person's mind, or which theme they would like."""

from otherchair.agents.flows.exercise import Exercise
from otherchair.agents.flows.interludes import Return
from otherchair.agents.flows.other_risks import OtherRisk
from otherchair.agents.library.stories import Theme
from otherchair.agents.reader.labels import Opener
from otherchair.agents.speech import Awaiting, Button, Part, button, phrase
from otherchair.agents.turn import Flow, Turn
from otherchair.safety.text import MAX_CHARACTERS, clipped, has_letters
from otherchair.safety.verdict import Topic


class Worry(Flow):
    name = "worry"
    commands = ("start", "practice")
    in_exercise = True

    text: str = ""
    confirmed: bool = False
    """The person has said that this is their worry, whatever the reader makes of it."""

    @property
    def gathering(self) -> bool:
        return True

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        # What follows /start is a link's payload, not the person's words.
        worry = argument if name == "practice" and has_letters(argument) else ""
        if exercise := turn.find(Exercise):
            turn.remove_above(exercise)
            await turn.open(Return(recap=exercise.recap(turn), held=worry, held_is_worry=True))
        else:
            await cls.begin(turn, worry)

    @classmethod
    async def begin(cls, turn: Turn, text: str, confirmed: bool = False) -> None:
        turn.go_home()
        if turn.profile.under_age:
            await turn.open(OtherRisk(topic=Topic.MINOR))
        else:
            await turn.open(cls(text=text, confirmed=confirmed, busy=bool(text)))

    async def prompt(self, turn: Turn) -> None:
        if not self.busy:
            self._ask(turn, phrase("ask-worry"))

    async def hear(self, turn: Turn, text: str) -> None:
        self.text = clipped(f"{self.text}\n{text}" if self.busy else text, MAX_CHARACTERS)
        self.busy = True

    async def proceed(self, turn: Turn) -> None:
        services, self.busy = turn.services, False
        opener = Opener.WORRY if self.confirmed else await services.insight.opener(self.text)
        if opener is Opener.WORRY:
            match = await services.insight.match(self.text, turn.profile.recent_stories)
            turn.remove(self)
            await Exercise.begin(turn, self.text, match.story, match.trap)
            return
        turn.watch(self.text)
        if opener is Opener.ABOUT_BOT:
            self._ask(turn, phrase("about-bot", provider=services.provider or "none"), phrase("ask-worry"))
        else:
            self._ask(turn, phrase("nudge-worry"), more=[button("anyway", "use-anyway")])

    async def press(self, turn: Turn, action: str) -> None:
        if action == "themes":
            turn.ask(phrase("ask-theme"), buttons=[button(theme, f"theme-{theme}") for theme in Theme])
        elif action == "character":
            turn.ask(phrase("ask-gender"), buttons=[button("any_gender"), button("female"), button("male")])
        elif action in ("female", "male", "any_gender"):
            turn.profile.character_gender = "female" if action == "female" else "male" if action == "male" else None
            self._ask(turn, phrase("ask-worry"))
        elif action == "anyway":
            self.confirmed = self.busy = True
        else:
            await self._begin_with_theme(turn, Theme(action))

    async def _begin_with_theme(self, turn: Turn, theme: Theme) -> None:
        stories, chance = turn.services.library.stories, turn.services.chance
        fitting = [name for name, story in stories.items() if story.theme is theme]
        name = chance.choice(
            [name for name in fitting if name not in turn.profile.recent_stories] or fitting or [*stories]
        )
        turn.remove(self)
        await Exercise.begin(turn, stories[name].told_in(turn.language).worries[0], name, stories[name].trap)

    def _ask(self, turn: Turn, *parts: Part, more: list[Button] | None = None) -> None:
        buttons = [button("themes"), button("character"), *(more or ())]
        turn.ask(*parts, buttons=buttons, awaiting=Awaiting.WORRY, reminder=phrase("ask-worry"))
