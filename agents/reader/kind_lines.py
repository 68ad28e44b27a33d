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
_AN_INSULT = 0.93
_KIND = 0.6
_UNFIT = 0.3
_PORTABLE = 0.15
_PORTABLE_CLAUSE = 0.4
_MOST_CLAUSES = 4
_COMMA = re.compile(r", (?!(?:что|чтобы|как|котор\w+|если|когда|чем|and|but|which|а|но|и)\b)| [-—] ")
_QUESTION = re.compile(r"\?\W*$")

Scored = tuple[Sentence, Chances]
Scorer = Callable[[Sequence[str]], list[Chances]]


@dataclass(frozen=True)
class KindLine:
    text: str
    score: float
    """From 0 to 1: how likely it is to mean something away from the story."""


def find_kind_lines(reply: str, whole: Chances, sentences: Sequence[Scored], score: Scorer) -> tuple[KindLine, ...]:
    """Best first. Each is an unbroken run of sentences, every one of which is kind when read alone."""
    if whole[Mark.UNKIND] >= _UNKIND or any(chances[Mark.UNKIND] >= _AN_INSULT for _, chances in sentences):
        return ()
    lines = _runs(reply, sentences, _portable) or _best_clause(sentences, score) or _runs(reply, sentences, _kind)
    return tuple(sorted(lines, key=lambda line: -line.score)[:MAX_LINES])


def _runs(reply: str, sentences: Sequence[Scored], fits: Callable[[Scored], bool]) -> list[KindLine]:
    lines = []
    for run in (list(group) for fitting, group in groupby(sentences, key=fits) if fitting):
        while run[-1][0].end - run[0][0].start > MAX_LENGTH:
            run.pop(0 if run[0][1][Mark.PORTABLE] < run[-1][1][Mark.PORTABLE] else -1)
        if len((text := reply[run[0][0].start : run[-1][0].end]).split()) >= _MIN_WORDS:
            lines.append(KindLine(text, max(chances[Mark.PORTABLE] for _, chances in run)))
    return lines


def _best_clause(sentences: Sequence[Scored], score: Scorer) -> list[KindLine]:
    """People run the particular thing and the general one together: "lol the ladder, everyone slips sometimes"."""
    ends = [end for sentence, _ in sentences for end in _ends_of(sentence)][:_MOST_CLAUSES]
    scored = zip(ends, score([end.text for end in ends]) if ends else (), strict=True)
    lines = [KindLine(end.text, one[Mark.PORTABLE]) for end, one in scored if _portable((end, one))]
    return sorted((line for line in lines if line.score >= _PORTABLE_CLAUSE), key=lambda line: -line.score)[:1]


def _ends_of(sentence: Sentence) -> list[Sentence]:
    """What stands before and after each comma, if it is a few words."""
    text, start = sentence.text, sentence.start
    commas = list(_COMMA.finditer(text)) if sentence.complete else []
    ends = [(text[: comma.start()], start) for comma in commas] + [(text[c.end() :], start + c.end()) for c in commas]
    return [Sentence(end, at, complete=True) for end, at in ends if len(end.split()) > _MIN_WORDS]


def _portable(scored: Scored) -> bool:
    return _quotable(*scored) and scored[1][Mark.PORTABLE] >= _PORTABLE


def _kind(scored: Scored) -> bool:
    return _quotable(*scored) and scored[1][Mark.KIND] >= _KIND


def _quotable(sentence: Sentence, chances: Chances) -> bool:
    if not sentence.complete or _QUESTION.search(sentence.text):
        return False
    return chances[Mark.FRIENDLY] >= _FRIENDLY and chances[Mark.UNKIND] < _UNKIND and chances[Mark.UNFIT] < _UNFIT
