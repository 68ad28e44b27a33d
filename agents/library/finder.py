"""Choose the story that fits a worry, by its likeness to each story's sample worries."""

from collections.abc import Mapping
from dataclasses import dataclass

from otherchair.agents.library.likeness import Likeness
from otherchair.agents.library.stories import WrittenStory
from otherchair.agents.reader.labels import Feeling, Trap

_WORDING = 1.0
_CLOSE = 0.4
_NEARLY_THE_BEST = 0.12
# The person's own word for their feeling settles a near tie.
_SAME_FEELING = 0.04


@dataclass(frozen=True)
class Match:
    close: list[str]
    """The stories that fit, best first. There may be none."""
    akin: list[str]
    """Those that share the best one's theme or trap."""
    others: list[str]
    """All that may be offered, nearest first."""
    trap: Trap | None
    """For a story that a model writes."""


class StoryFinder:
    def __init__(self, stories: Mapping[str, WrittenStory], likeness: Likeness) -> None:
        self._stories, self._likeness = stories, likeness

    def match(self, worry: str, trap: Trap, subjects: Mapping[str, float], feeling: Feeling | None = None) -> Match:
        """`subjects` holds the chance that the worry is about each heavy subject."""
        stories = {name: one for name, one in self._stories.items() if not one.heavy or subjects[one.heavy] >= 0.4}
        by_meaning, by_wording = self._likeness.scores([worry], [one.worries for one in stories.values()])
        fit = dict(zip(stories, (by_meaning + _WORDING * by_wording)[0].tolist(), strict=True))
        ranked = sorted(stories, key=lambda name: -fit[name] - _SAME_FEELING * (feeling in stories[name].feelings))
        best = stories[ranked[0]]
        # Whatever stands in for a story of grief must not argue with it either.
        ranked.sort(key=lambda name: best.trap is Trap.NONE and stories[name].trap is not Trap.NONE)
        close = [name for name in ranked if fit[name] >= max(_CLOSE, fit[ranked[0]] - _NEARLY_THE_BEST)]
        # A harsh thought is recognisable in another setting. One loss is not like another.
        akin = [
            name
            for name in ranked
            if close and name not in close and Trap.NONE not in (best.trap, stories[name].trap)
            if stories[name].theme is best.theme or stories[name].trap is best.trap
        ]
        # Grief is often worded like a trap ("it's all my fault"), and must still not be argued with.
        return Match(close, akin, ranked, best.trap if Trap.NONE in (best.trap, trap) else trap)
