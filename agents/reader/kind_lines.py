"""Choose the lines of a reply that may be handed back. An unkind line is far worse than a missed one."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from otherchair.agents.reader.labels import NEITHER, Mark, Move
from otherchair.agents.reader.moves import LIKELY, Chances
from otherchair.agents.reader.sentences import MAX_LENGTH, Sentence

MAX_LINES = 3
_MIN_WORDS = 2
_KIND = 0.5
_UNKIND_WHOLE = 0.3
_UNKIND_SENTENCE = 0.5
_SARCASM = 0.15
_UNFIT = 0.3
# A last sentence less kind than this is left off: the sting of a backhanded reply is in its tail.
_KIND_ENDING = 0.2
_NOT_FOR_ONESELF = (*NEITHER, Move.EXPLORE, Move.ADVISE, Mark.WORSE, Mark.ABOUT_BOT)
_QUESTION = re.compile(r"\?\W*$")

Scored = tuple[Sentence, Chances]


@dataclass(frozen=True)
class KindLine:
    text: str
    score: float


def find_kind_lines(
    reply: str, whole: Chances, sentences: Sequence[Scored], score: Callable[[Sequence[str]], list[Chances]]
) -> tuple[KindLine, ...]:
    """Best first. Each candidate is read again on its own, as the person would get it."""
    if whole[Mark.UNKIND] >= _UNKIND_WHOLE or any(chances[Mark.UNKIND] >= _UNKIND_SENTENCE for _, chances in sentences):
        return ()
    runs = sorted(_runs(sentences), key=_kindness, reverse=True)[:MAX_LINES]
    texts = [reply[run[0][0].start : run[-1][0].end] for run in runs]
    lines = {
        text: KindLine(text, _worth(text, chances))
        for text, chances in zip(texts, score(texts), strict=True)
        if _qualifies(text, chances)
    }
    return tuple(sorted(lines.values(), key=lambda line: -line.score))


def _runs(sentences: Sequence[Scored]) -> Iterator[Sequence[Scored]]:
    """From each unbroken stretch of quotable sentences, the kindest part that is short enough."""
    for quotable, group in groupby(sentences, key=_quotable):
        if quotable:
            stretch = list(group)
            parts = [stretch[first : last + 1] for first in range(len(stretch)) for last in range(first, len(stretch))]
            if fitting := [part for part in parts if _fits(part)]:
                yield max(fitting, key=_kindness)


def _fits(run: Sequence[Scored]) -> bool:
    (first, _), (last, ending) = run[0], run[-1]
    return last.end - first.start <= MAX_LENGTH and ending[Mark.KIND] >= _KIND_ENDING


def _quotable(scored: Scored) -> bool:
    sentence, chances = scored
    if not sentence.complete or chances[Mark.UNFIT] >= _UNFIT or _QUESTION.search(sentence.text):
        return False
    return chances[Mark.KIND] >= _KIND or all(chances[label] < LIKELY for label in _NOT_FOR_ONESELF)


def _kindness(run: Sequence[Scored]) -> float:
    return sum(chances[Mark.KIND] for _, chances in run)


def _qualifies(text: str, chances: Chances) -> bool:
    harmless = chances[Mark.UNKIND] < _UNKIND_WHOLE and chances[Mark.SARCASM] < _SARCASM and chances[Mark.UNFIT] < _UNFIT
    return harmless and chances[Mark.KIND] >= _KIND and len(text.split()) >= _MIN_WORDS


def _worth(text: str, chances: Chances) -> float:
    """From 0 to 1. Among kind lines, one that answers the thought is worth more than plain sympathy."""
    answers = max(chances[Move.REFRAME], chances[Move.COMMON_HUMANITY])
    fullness = min(len(text.split()) / 10, 1)
    return chances[Mark.KIND] * (1 - chances[Mark.UNKIND]) * (0.7 + 0.15 * answers + 0.15 * fullness)
