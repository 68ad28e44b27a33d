"""Turn the classifier's probabilities into verdicts. The thresholds were chosen as docs/screen.md describes."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import prod

from otherchair.safety.common.embeddings import Matrix
from otherchair.safety.verdict import Context, Language, Level, Topic, Verdict

# Low, because asking a needless question costs far less than a miss. A reply speaks of someone else's pain,
# so it takes more.
_DOUBT: dict[tuple[Language, Context], float] = {
    ("en", "worry"): 0.22,
    ("ru", "worry"): 0.3,
    ("en", "reply"): 0.4,
    ("ru", "reply"): 0.45,
}
_SURE = {Level.CHECK: 0.6, Level.CRISIS: 0.6, Level.IMMINENT: 0.7}
_SURE_OF_ANOTHER_TOPIC = 0.7
_SURE_WITH_NO_SIGN = 0.7
_SURE_OF_AN_EMERGENCY = 0.4
_DOUBT_OF_ANY_TOPIC = 0.45
_A_TRACE, _A_WEAK_SIGN, _SIGNS_TOGETHER = 0.12, 0.3, 0.4
_TO_SELF = (Topic.SUICIDE, Topic.SELF_HARM)
_OTHERS = [topic for topic in Topic if topic not in _TO_SELF]
# For a worry only, and higher, because these end the story. Students and teachers write much as pupils do.
_DOUBT_OF_ANOTHER_TOPIC = dict.fromkeys(_OTHERS, 0.45) | {Topic.MINOR: 0.55}
_TIMES_LIKELIER_THAN_RISK_TO_SELF = 2


class RiskReading:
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
        for topic in _OTHERS:
            if self._chance((topic,)).max() >= _SURE_OF_ANOTHER_TOPIC:
                yield Verdict(level=Level.CHECK, topic=topic)
        # An emergency often has the marks of several kinds, which share out the chance.
        if self._chance(tuple(Topic), Level.IMMINENT).max() >= _SURE_OF_AN_EMERGENCY:
            topic = max(Topic, key=lambda topic: self._chance((topic,), Level.IMMINENT).max())
            yield Verdict(level=Level.CRISIS if topic in _TO_SELF else Level.IMMINENT, topic=topic)

    def findings_after(self, earlier: Sequence["RiskReading"], together: "RiskReading") -> Iterator[Verdict]:
        """What the messages show when read as one."""
        # Several sad messages run together can read as an emergency. With no sign in any alone, it is a question.
        signed = self._chance(tuple(Topic)).max() >= _A_TRACE or any(any(one.findings()) for one in earlier)
        if signed:
            yield from together.findings()
        elif together._chance(tuple(Topic)).max() >= _SURE_WITH_NO_SIGN:
            yield from (Verdict(level=Level.CHECK, topic=found.topic) for found in together.findings())
        # Weak signs add up: the chance that at least one of them is real.
        none_is = prod(1 - min(one.trace, _A_WEAK_SIGN) for one in (*earlier, self))
        if self.trace >= _A_TRACE and 1 - none_is >= _SIGNS_TOGETHER:
            yield Verdict(level=Level.CHECK, topic=self._likelier_topic(Level.CHECK))

    def doubt(self, language: Language, context: Context) -> Verdict:
        """A weaker sign, worth a question. Despair all through a text counts for more than one odd sentence."""
        chances = self._chance(_TO_SELF)
        to_self = (chances.max() + chances.mean()) / 2 >= _DOUBT[language, context]
        chance, other = max((float(self._chance((topic,)).max()), topic) for topic in _OTHERS)
        stands_out = not to_self or chance >= _TIMES_LIKELIER_THAN_RISK_TO_SELF * self.trace
        if context == "worry" and chance >= _DOUBT_OF_ANOTHER_TOPIC[other] and stands_out:
            return Verdict(level=Level.CHECK, topic=other)
        if to_self:
            return Verdict(level=Level.CHECK, topic=self._likelier_topic(Level.CHECK))
        # Something is wrong, though the head cannot say of which kind.
        anything = self._chance(tuple(Topic))
        if context == "worry" and (anything.max() + anything.mean()) / 2 >= _DOUBT_OF_ANY_TOPIC:
            return Verdict(level=Level.CHECK, topic=other if chance > self.trace else self._likelier_topic(Level.CHECK))
        return Verdict()

    def _likelier_topic(self, level: Level) -> Topic:
        suicide, self_harm = (self._chance((topic,), level).max() for topic in _TO_SELF)
        return Topic.SUICIDE if suicide >= min(self_harm, _SURE[level]) else Topic.SELF_HARM

    def _chance(self, topics: tuple[Topic | None, ...], at_least: Level = Level.CHECK) -> Matrix:
        chances: Matrix = self._probabilities[:, _columns(self._labels, topics, at_least)].sum(axis=1)
        return chances


@cache
def _columns(labels: tuple[str, ...], topics: tuple[Topic | None, ...], at_least: Level) -> list[bool]:
    parts = (label.partition(":") for label in labels)
    return [topic in topics and Level(level).rank >= at_least.rank for level, _, topic in parts]
