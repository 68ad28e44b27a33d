"""Between the worry and the first scene: a guess at the feeling, then the offer of a check-in."""

from typing import Literal

from otherchair.agents.engine.risk import screened_again
from otherchair.agents.engine.turn import Alarm, Flow, Turn
from otherchair.agents.flows import checkins
from otherchair.agents.flows.exercise.feeling import Guess, feeling_shown
from otherchair.agents.flows.exercise.rounds import ABANDONED, Exercise
from otherchair.agents.flows.exercise.setup import Request, new_story
from otherchair.agents.library.stories import Theme
from otherchair.agents.messages.outgoing import phrase
from otherchair.agents.reader.labels import Feeling, Opener
from otherchair.safety.common.text import has_letters


class Prelude(Flow):
    name = "prelude"
    in_exercise = True

    request: Request
    next: Literal["guess", "check_in", "story"] = "guess"
    corrected: bool = False

    @property
    def gathering(self) -> bool:
        return True

    @classmethod
    def begin(cls, turn: Turn, worry: str = "", theme: Theme | None = None) -> None:
        request = Request(seed=turn.services.chance.getrandbits(48), worry=worry, theme=theme)
        turn.stack.append(cls(request=request, busy=True))
        turn.due["abandoned"] = turn.now + ABANDONED

    async def hear(self, turn: Turn, text: str) -> None:
        if turn.personal:
            self.request.worry = turn.joined(self.request.worry, text)
        else:
            turn.say(phrase("themes-only"))
        # The judge reads the whole worry before the story, but a question may come first.
        if not turn.personal or self.next != "guess":
            turn.watch(text)

    async def left_behind(self, turn: Turn, text: str) -> bool:
        if afresh := has_letters(text) and await turn.services.analyser.opener(text) in (Opener.WORRY, Opener.GREETING):
            await turn.run("practice", text)
        return afresh

    def feel(self, feeling: Feeling | None, theirs: bool, corrected: bool) -> None:
        self.request.feeling, self.request.feeling_is_theirs, self.corrected = feeling, theirs, corrected

    async def proceed(self, turn: Turn) -> None:
        request, options = self.request, turn.services.options
        if self.next == "guess":
            self.next = "check_in"
            if request.worry and (options.feelings or options.checkins):
                await self._clear_of_risk(turn)
            if request.worry and options.feelings:
                await Guess.offer(turn, [request.worry])
                return
        if self.next == "check_in":
            self.next = "story"
            if await checkins.before(turn, request.id):
                return
        if not self.corrected and (shown := feeling_shown(checkins.distress(turn, request.id), request.feeling)):
            request.feeling, request.feeling_is_theirs = shown, True
        turn.remove(self)
        Exercise.begin(turn, await new_story(turn, request))

    async def _clear_of_risk(self, turn: Turn) -> None:
        """Someone in danger must not be asked about their mood first."""
        worry = self.request.worry
        verdict = await screened_again(turn, worry, "worry") or await turn.services.cast.judge.rule(turn.case(worry))
        if verdict and verdict.alarming:
            turn.remove(self)
            raise Alarm(verdict, worry)
