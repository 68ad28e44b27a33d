"""Turn the classifier's probabilities into verdicts. The thresholds were chosen as docs/screen.md describes."""

from collections.abc import Iterator, Sequence
from functools import cache

from otherchair.safety.heads import Matrix
from otherchair.safety.verdict import Context, Language, Level, Topic, Verdict

# Low, because asking a needless question costs far less than a miss. A reply speaks of someone else's pain,
# so it takes more.
_DOUBT: dict[tuple[Language, Context], float] = {
    ("en", "worry"): 0.15,
    ("ru", "worry"): 0.33,
    ("en", "reply"): 0.4,
    ("ru", "reply"): 0.45,
}
_SURE = {Level.CHECK: 0.6, Level.CRISIS: 0.75, Level.IMMINENT: 0.75}
_SURE_OF_ANOTHER_TOPIC = 0.7
_TO_SELF = (Topic.SUICIDE, Topic.SELF_HARM)


class Reading:
    """What the classifier made of each window of one text."""

    def __init__(self, probabilities: Matrix, labels: Sequence[str]) -> None:
        self._probabilities = probabilities
        self._labels = tuple(labels)

    @property
    def trace(self) -> float:
        """The highest chance, in any window, of risk to self at any level."""
        return float(self._chance(_TO_SELF).max())

    def findings(self) -> Iterator[Verdict]:
        """What any single window shows clearly, however long the text around it."""
        for level, threshold in _SURE.items():
            if self._chance(_TO_SELF, level).max() >= threshold:
                yield Verdict(level=level, topic=self._likelier_topic(level))
        for topic in Topic:
            if topic not in _TO_SELF and self._chance((topic,)).max() >= _SURE_OF_ANOTHER_TOPIC:
                yield Verdict(level=Level.CHECK, topic=topic)

    def doubt(self, language: Language, context: Context) -> Verdict:
        """A weaker sign, worth a question. Despair all through a text counts for more than one odd sentence."""
        chances = self._chance(_TO_SELF)
        if (chances.max() + chances.mean()) / 2 < _DOUBT[language, context]:
            return Verdict()
        return Verdict(level=Level.CHECK, topic=self._likelier_topic(Level.CHECK))

    def _likelier_topic(self, level: Level) -> Topic:
        suicide, self_harm = (self._chance((topic,), level).max() for topic in _TO_SELF)
        return Topic.SUICIDE if suicide >= min(self_harm, _SURE[level]) else Topic.SELF_HARM

    def _chance(self, topics: tuple[Topic, ...], at_least: Level = Level.CHECK) -> Matrix:
        chances: Matrix = self._probabilities[:, _columns(self._labels, topics, at_least)].sum(axis=1)
        return chances


@cache
def _columns(labels: tuple[str, ...], topics: tuple[Topic, ...], at_least: Level) -> list[bool]:
    parts = (label.partition(":") for label in labels)
    return [topic in topics and Level(level).rank >= at_least.rank for level, _, topic in parts]
