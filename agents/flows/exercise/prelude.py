"""Between the worry and the first scene: the story's premise, then the offer of a check-in."""

from typing import Literal

from otherchair.agents.engine.results import FeelingNamed, Result, StoryAccepted
from otherchair.agents.engine.risk import Alarm, case_for, joined, screened_again
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows import checkins
from otherchair.agents.flows.exercise.feeling import feeling_shown
from otherchair.agents.flows.exercise.lapsing import Lapsing
from otherchair.agents.flows.exercise.premise import Premise
from otherchair.agents.flows.exercise.rounds import ABANDONED, Exercise
from otherchair.agents.flows.exercise.setup import Request, draft_story, new_story
from otherchair.agents.flows.exercise.waiting import Waiting
from otherchair.agents.library.stories import Theme
from otherchair.agents.messages.outgoing import phrase
from otherchair.agents.reader.labels import Feeling, Opener
from otherchair.agents.records.exercise import Story
from otherchair.safety.common.text import fingerprint, has_letters


class Prelude(Lapsing):
    name = "prelude"

    request: Request
    next: Literal["guess", "check_in", "story"] = "guess"
    corrected: bool = False
    story: Story | None = None

    @property
    def gathering(self) -> bool:
        return True

    @classmethod
    def begin(cls, turn: Turn, worry: str = "", theme: Theme | None = None, felt: Feeling | None = None) -> None:
        """`felt` is a feeling that the person has already agreed to."""
        request = Request(seed=turn.services.chance.getrandbits(48), worry=worry, theme=theme)
        request.feeling, request.feeling_is_theirs = felt, felt is not None
        turn.stack.push(cls(request=request, busy=True))
        turn.due["abandoned"] = turn.now + ABANDONED

    async def hear(self, turn: Turn, text: str) -> None:
        if turn.personal:
            self.request.worry = joined(turn, self.request.worry, text)
        else:
            turn.out.say(phrase("themes-only"))

    async def gives_way(self, turn: Turn, text: str) -> bool:
        if afresh := has_letters(text) and await turn.services.analyser.opener(text) in (Opener.WORRY, Opener.GREETING):
            await turn.run("practice", text)
        return afresh

    async def on_result(self, turn: Turn, result: Result) -> None:
        request = self.request
        match result:
            case FeelingNamed(feeling, corrected):
                request.feeling, request.feeling_is_theirs, self.corrected = feeling, True, corrected
            case StoryAccepted(story, corrected):
                self.story, self.corrected, request.worry = story, corrected, "" if story.from_theme else story.worry
                request.feeling, request.feeling_is_theirs = story.feeling, story.feeling_is_theirs

    async def proceed(self, turn: Turn) -> None:
        request, options = self.request, turn.services.options
        if self.next == "guess":
            judged = bool(request.worry) and await self._clear_of_risk(turn)
            if turn.services.load.full:
                await turn.open(Waiting())
                return
            self.next = "check_in"
            if request.worry and options.feelings and not request.feeling_is_theirs:
                request.feeling = await turn.services.analyser.feeling([request.worry])
                turn.counts.append("feelings:guessed")
            story, fit = await draft_story(turn, request)
            story.judged = fingerprint(request.worry) if judged else ""
            await turn.open(Premise(story=story, fit=fit, guess=None if request.feeling_is_theirs else request.feeling))
            return
        if self.next == "check_in":
            self.next = "story"
            if await checkins.before(turn, request.id):
                return
        if not self.corrected and (shown := feeling_shown(checkins.distress(turn, request.id), request.feeling)):
            request.feeling, request.feeling_is_theirs = shown, True
        turn.stack.remove(self)
        story = self.story or await new_story(turn, request)
        story.feeling, story.feeling_is_theirs = request.feeling, request.feeling_is_theirs
        story.worry, story.from_theme = request.worry or story.worry, not request.worry
        Exercise.begin(turn, story)

    async def _clear_of_risk(self, turn: Turn) -> bool:
        """Someone in danger must not be offered a story first. False if the judge gave no verdict."""
        worry = self.request.worry
        verdict = await screened_again(turn, worry, "worry") or await turn.services.cast.judge.rule(
            case_for(turn, worry)
        )
        if verdict and verdict.alarming:
            turn.stack.remove(self)
            raise Alarm(verdict, worry)
        return verdict is not None
