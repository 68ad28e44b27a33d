"""The story on offer, with a guess at the person's feeling. Nothing begins until they accept it."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.results import FeelingNamed, Result, StoryAccepted
from otherchair.agents.engine.risk import Alarm, joined, screened_again
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.feeling import Guess, feeling_named
from otherchair.agents.flows.exercise.setup import Fit, choose_script, premise_of
from otherchair.agents.messages.outgoing import GAP, Part, button, phrase
from otherchair.agents.reader.labels import Answer, Feeling
from otherchair.agents.records.exercise import Story


class Premise(Flow):
    """Opens above the prelude, and hands it the accepted story."""

    name = "premise"
    in_exercise = True

    story: Story
    fit: Fit
    guess: Feeling | None = None
    """Until the person has answered it or moved on."""
    corrected: bool = False
    asked: int = 0

    async def prompt(self, turn: Turn, *opening: Part) -> None:
        story, written = self.story, not turn.services.cast.writes_stories
        if story.script not in turn.services.library.stories_in(turn.language):
            # The operator has taken it away since, or the person has changed language.
            self.fit = await choose_script(turn, story)
        forms = story.character.forms(turn.language)
        parts: list[Part] = [*opening, phrase("premise-guess", feeling=self.guess)] if self.guess else [*opening]
        parts += [GAP] if parts else []
        if written:
            parts += [phrase(f"premise-{self.fit}"), premise_of(turn, story)]
        else:
            parts.append(phrase("premise-own", **forms))
        buttons = [button("meet", "meet-them", gender=story.character.gender)]
        buttons += [button("another", "another-story")] if written else []
        buttons += [button("wrong", "not-that-feeling")] if self.guess else []
        buttons += [button("/talk")] if turn.personal and not story.from_theme else []
        story.announced = story.script if written else None
        self.asked = turn.out.ask(*parts, buttons=buttons, reminder=phrase("premise-reminder", **forms)).number

    async def on_result(self, turn: Turn, result: Result) -> None:
        if isinstance(result, FeelingNamed):
            self.story.feeling, self.story.feeling_is_theirs = result.feeling, True
            self.guess, self.corrected = None, result.corrected

    async def press(self, turn: Turn, action: str) -> None:
        if action == "wrong":
            await self._correct(turn, "wrong")
        elif action == "another":
            self.story.rejected += [self.story.script] if self.story.script else []
            self.fit, self.guess = await choose_script(turn, self.story), None
            await self.prompt(turn)
        else:
            turn.counts += ["feelings:confirmed"] if self.guess else []
            turn.stack.remove(self)
            await turn.stack.top.on_result(turn, StoryAccepted(self.story, self.corrected))

    async def hear(self, turn: Turn, text: str) -> None:
        if not turn.personal:
            turn.out.remind(phrase("themes-only"))
            return
        answer = Answer.MORE if turn.written_before(self.asked) else await turn.services.analyser.answer(text)
        meant, denied = (
            feeling_named(turn, text) if self.guess and not turn.written_before(self.asked) else (None, False)
        )
        if meant and meant is self.guess:
            self.story.feeling_is_theirs = True
            await self.press(turn, "meet")
        elif meant or denied or (self.guess and answer is Answer.FEELING):
            await self._correct(turn, meant or ("wrong" if denied and answer is not Answer.FEELING else "skip_naming"))
        elif answer is Answer.YES:
            await self.press(turn, "meet")
        elif answer in (Answer.NO, Answer.OTHER_STORY) and not turn.services.cast.writes_stories:
            await self.press(turn, "another")
        elif answer in (Answer.MORE, Answer.FEELING):
            await self._add_to_worry(turn, text)
        else:
            await self.prompt(turn, phrase("premise-explained", **self.story.character.forms(turn.language)))

    async def _correct(self, turn: Turn, action: str) -> None:
        assert self.guess
        turn.stack.push(guess := Guess(guess=self.guess))
        await guess.press(turn, action)

    async def _add_to_worry(self, turn: Turn, text: str) -> None:
        story = self.story
        worry = text if story.from_theme else joined(turn, story.worry, text)
        if alarm := await screened_again(turn, worry, "worry"):
            raise Alarm(alarm, "")
        story.worry, story.from_theme = worry, False
        self.fit = await choose_script(turn, story)
        self.guess = None
        await self.prompt(turn, phrase("worry-heard-too"))
