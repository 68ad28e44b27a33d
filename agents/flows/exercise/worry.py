"""Asking what is on the person's mind, or which theme they would like."""

from datetime import timedelta

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.engine.typed_answers import only_says
from otherchair.agents.flows.crisis.other_risks import OtherRisk
from otherchair.agents.flows.exercise.about import about_the_bot
from otherchair.agents.flows.exercise.pause import Return
from otherchair.agents.flows.exercise.prelude import Prelude
from otherchair.agents.flows.exercise.rounds import Exercise
from otherchair.agents.flows.exercise.setup import returning_character
from otherchair.agents.flows.exercise.small_step import mark_done, step_to_ask_about
from otherchair.agents.library.stories import Theme
from otherchair.agents.messages.outgoing import GAP, Awaiting, Part, button, phrase
from otherchair.agents.reader.labels import Answer, Opener
from otherchair.agents.records.history import History
from otherchair.safety.common.text import MAX_CHARACTERS, clipped, has_letters
from otherchair.safety.verdict import Topic

_THEMES = [button(theme, f"theme-{theme}") for theme in Theme]
# Answers to some other question, which the reader may take for a terse worry.
_STRAY = ("button-skip", "button-continue", "words-yes", "words-no", "words-unsure")


class Worry(Flow):
    name = "worry"
    commands = ("start", "practice")
    in_exercise = True

    text: str = ""
    confirmed: bool = False
    """The person has said that this is their worry, whatever the reader makes of it."""
    step_of: str | None = None
    """The journal entry whose small step has just been asked about."""

    @property
    def gathering(self) -> bool:
        return True

    @property
    def left_after(self) -> timedelta:
        return timedelta()

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        # What follows /start is a link's payload, not the person's words.
        worry = argument if name == "practice" and has_letters(argument) and turn.personal else ""
        if name == "start" and argument and turn.services.study:
            await turn.run("join", argument)
        elif exercise := turn.stack.find(Exercise):
            turn.stack.remove_above(exercise)
            await turn.open(Return(recap=exercise.recap(turn), held=worry, held_is_worry=bool(worry)))
        else:
            await cls.begin(turn, worry)

    @classmethod
    async def begin(cls, turn: Turn, text: str, confirmed: bool = False) -> None:
        turn.stack.go_home()
        if turn.profile.under_age:
            await turn.open(OtherRisk(topic=Topic.MINOR))
        else:
            await turn.open(cls(text=text, confirmed=confirmed, busy=bool(text)))

    async def prompt(self, turn: Turn) -> None:
        if not self.busy:
            self._ask(turn)

    async def hear(self, turn: Turn, text: str) -> None:
        if not turn.personal:
            self._ask(turn)
            return
        self.text = clipped(f"{self.text}\n{text}" if self.busy else text, MAX_CHARACTERS)
        self.busy = True

    async def proceed(self, turn: Turn) -> None:
        services, self.busy = turn.services, False
        if self.step_of and (answer := await services.analyser.answer(self.text)) in (Answer.YES, Answer.NO):
            await self.press(turn, "did_it" if answer is Answer.YES else "not_yet")
            return
        if self.confirmed:
            opener = Opener.WORRY
        elif only_says(services.strings, self.text, *_STRAY):
            opener = Opener.CHATTER
        else:
            opener = await services.analyser.opener(self.text)
        if opener is Opener.WORRY:
            turn.stack.remove(self)
            Prelude.begin(turn, self.text)
            return
        if opener is Opener.ABOUT_BOT:
            self._ask(turn, about_the_bot(turn))
        else:
            buttons = [button("themes"), button("character"), button("anyway", "use-anyway")]
            turn.out.ask(phrase("nudge-worry"), buttons=buttons, awaiting=Awaiting.WORRY, reminder=phrase("ask-worry"))

    async def press(self, turn: Turn, action: str) -> None:
        if action in ("did_it", "not_yet"):
            if action == "did_it" and self.step_of:
                mark_done(turn, self.step_of)
            self.step_of = None
            self._ask(turn, phrase(f"step-{action}"), GAP)
        elif action == "themes":
            turn.out.ask(phrase("ask-theme"), buttons=_THEMES)
        elif action == "character":
            self._ask_character(turn)
        elif action == "anyway":
            self.confirmed = self.busy = True
        elif action in ("female", "male", "any_gender", "someone_new") or action.startswith("meet_"):
            self._choose_character(turn, action)
            self._ask(turn)
        else:
            turn.stack.remove(self)
            Prelude.begin(turn, theme=Theme(action))

    def _ask(self, turn: Turn, *opening: Part) -> None:
        if not turn.personal:
            turn.out.ask(*opening, phrase("themes-only"), buttons=[*_THEMES, button("character")])
            return
        buttons, parts = [button("themes"), button("character")], list(opening)
        if not opening and (entry := step_to_ask_about(turn)):
            self.step_of, parts = entry.id, [phrase("step-asked", step=entry.step), GAP]
            buttons += [button("did_it", "did-it"), button("not_yet", "not-yet")]
        if known := returning_character(turn, turn.kept(History)):
            parts.append(phrase("meeting-again", **known.forms(turn.language)))
            buttons.append(button("someone_new"))
        turn.out.ask(*parts, phrase("ask-worry"), buttons=buttons, awaiting=Awaiting.WORRY)

    def _ask_character(self, turn: Turn) -> None:
        met = turn.kept(History).characters
        known = [one for one in turn.services.library.characters if one.id in met]
        again = [button(f"meet_{one.id}", "meet", name=one.name(turn.language)) for one in known]
        turn.out.ask(phrase("ask-gender"), buttons=[button("any_gender"), button("female"), button("male"), *again])

    def _choose_character(self, turn: Turn, action: str) -> None:
        profile = turn.profile
        if action == "someone_new":
            turn.kept(History).next_character = None
        elif action.startswith("meet_"):
            turn.kept(History).next_character = action.removeprefix("meet_")
            if not returning_character(turn, turn.kept(History)):
                profile.character_gender = None
        else:
            profile.character_gender = "female" if action == "female" else "male" if action == "male" else None
