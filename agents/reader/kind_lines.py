"""Choose the lines of a kind reply that may be handed back. An unkind line is far worse than a missed one."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from otherchair.agents.reader.labels import Mark
from otherchair.agents.reader.sentences import MAX_LENGTH, Sentence
from otherchair.safety.common.head import Chances

MAX_LINES = 3
_MIN_WORDS = 2
_FRIENDLY = 0.6
_UNKIND = 0.2
_UNFIT = 0.3
_PORTABLE = 0.15
_PORTABLE_CLAUSE = 0.4
_MOST_CLAUSES = 4
_COMMA = re.compile(r", (?!(?:что|чтобы|как|котор\w+|если|когда|чем|and|but|which|а|но|и)\b)| [-—] ")
_QUESTION = re.compile(r"\?\W*$")

Scored = tuple[Sentence, Chances]


@dataclass(frozen=True)
class KindLine:
    text: str
    score: float
    """From 0 to 1: how likely it is to mean something away from the story."""


def find_kind_lines(
    reply: str, whole: Chances, sentences: Sequence[Scored], score: Callable[[Sequence[str]], list[Chances]]
) -> tuple[KindLine, ...]:
    """Best first. Each is an unbroken run of sentences, every one of which is kind when read alone."""
    if whole[Mark.UNKIND] >= _UNKIND:
        return ()
    lines = []
    for quotable, group in groupby(sentences, key=_quotable):
        run = list(group) if quotable else []
        while run and run[-1][0].end - run[0][0].start > MAX_LENGTH:
            run.pop(0 if run[0][1][Mark.PORTABLE] < run[-1][1][Mark.PORTABLE] else -1)
        if run and len((text := reply[run[0][0].start : run[-1][0].end]).split()) >= _MIN_WORDS:
            lines.append(KindLine(text, max(chances[Mark.PORTABLE] for _, chances in run)))
    if not lines and (ends := [end for sentence, _ in sentences for end in _ends_of(sentence)][:_MOST_CLAUSES]):
        # People run the general thing and the particular one together: "lol the ladder, everyone slips sometimes".
        scored = zip(ends, score([end.text for end in ends]), strict=True)
        fit = [(end, one) for end, one in scored if _quotable((end, one)) and one[Mark.PORTABLE] >= _PORTABLE_CLAUSE]
        lines = sorted((KindLine(end.text, one[Mark.PORTABLE]) for end, one in fit), key=lambda line: -line.score)[:1]
    return tuple(sorted(lines, key=lambda line: -line.score)[:MAX_LINES])


def _ends_of(sentence: Sentence) -> list[Sentence]:
    """What stands before and after each comma, if it is a few words."""
    text, start = sentence.text, sentence.start
    commas = list(_COMMA.finditer(text)) if sentence.complete else []
    ends = [(text[: comma.start()], start) for comma in commas] + [(text[c.end() :], start + c.end()) for c in commas]
    return [Sentence(end, at, complete=True) for end, at in ends if len(end.split()) > _MIN_WORDS]


def _quotable(scored: Scored) -> bool:
    sentence, chances = scored
    if not sentence.complete or _QUESTION.search(sentence.text):
        return False
    kind = chances[Mark.FRIENDLY] >= _FRIENDLY and chances[Mark.UNKIND] < _UNKIND
    return kind and chances[Mark.UNFIT] < _UNFIT and chances[Mark.PORTABLE] >= _PORTABLE
