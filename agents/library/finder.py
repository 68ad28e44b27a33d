"""Choose the story that fits a worry."""

from collections.abc import Mapping
from dataclasses import dataclass

from otherchair.agents.library.likeness import Likeness
from otherchair.agents.library.stories import WrittenStory
from otherchair.agents.reader.labels import Feeling, Trap
from otherchair.agents.reader.reader import WorryReading

NO_STORY = "none"
_CLOSE = 0.17
_SHARE_OF_THE_BEST = 0.3
_BROUGHT = 0.3
# The person's own word for their feeling settles a near tie.
_SAME_FEELING = 1.5
_WORDING = 3.0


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

    def match(self, worry: WorryReading, feeling: Feeling | None = None) -> Match:
        stories = {n: one for n, one in self._stories.items() if not one.heavy or worry.subjects[one.heavy] >= _BROUGHT}
        fit = {name: worry.stories.get(name, 0.0) for name in stories} | self._added_stories(worry, stories)
        ranked = sorted(stories, key=lambda name: -fit[name] * _SAME_FEELING ** (feeling in stories[name].feelings))
        best = stories[ranked[0]]
        # Whatever stands in for a story of grief must not argue with it either.
        ranked.sort(key=lambda name: best.trap is Trap.NONE and stories[name].trap is not Trap.NONE)
        close = [
            name
            for name in ranked
            if fit[name] >= max(_CLOSE, worry.stories[NO_STORY], _SHARE_OF_THE_BEST * fit[ranked[0]])
        ]
        # A harsh thought is recognisable in another setting. One loss is not like another.
        akin = [
            name
            for name in ranked
            if close and name not in close and Trap.NONE not in (best.trap, stories[name].trap)
            if stories[name].theme is best.theme or stories[name].trap is best.trap
        ]
        # Grief is often worded like a trap ("it's all my fault"), and must still not be argued with.
        return Match(close, akin, ranked, best.trap if Trap.NONE in (best.trap, worry.trap) else worry.trap)

    def _added_stories(self, worry: WorryReading, stories: Mapping[str, WrittenStory]) -> dict[str, float]:
        """The head knows only the built-in stories. An operator's wins where its sample worries are more like this."""
        added = [name for name in stories if name not in worry.stories]
        if not added:
            return {}
        rival = max(stories, key=lambda name: worry.stories.get(name, 0))
        by_meaning, by_wording = self._likeness.scores([worry.text], [stories[n].worries for n in (rival, *added)])
        theirs, *own = (by_meaning + _WORDING * by_wording)[0].tolist()
        return {name: 1 + score - theirs if score > theirs else 0.0 for name, score in zip(added, own, strict=True)}
