"""Choose the lines of a reply that may be handed back. An unkind line is far worse than a missed one."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from otherchair.agents.reader.labels import NEITHER, Mark, Move
from otherchair.agents.reader.moves import LIKELY, Chances
from otherchair.agents.reader.sentences import MAX_LENGTH, Sentence, last_clause

MAX_LINES = 3
_MIN_WORDS = 2
_KIND = 0.5
_WARM = 0.9
_KIND_TO_UNKIND_ODDS = 6
_SARCASM = 0.25
_UNFIT = 0.3
_STING = 0.4
_INSULT = 0.8
# A backhanded reply has its sting in the tail, so endings are held to more.
_STING_IN_THE_TAIL = 0.35
_KIND_ENDING = 0.2
_NOT_FOR_ONESELF = (*NEITHER, Move.EXPLORE, Move.ADVISE, Mark.WORSE, Mark.ABOUT_BOT)
_QUESTION = re.compile(r"\?\W*$")
_TURN_TO_A_QUESTION = re.compile(
    r",\s+(?=(?:(?:and|but|so|а|но|и)\s+)?"
    r"(?:what|why|how|who|when|where|which|do|did|is|was|has|have|can|could|would|will"
    r"|что|чего|чем|как\w*|кто|когда|где|почему|откуда|сколько|давно|разве|неужели|хочешь|расскажешь)\b)",
    re.IGNORECASE,
)
_MAX_TURNS = 2
_KIND_LEAD = 0.7
_ASKING_LEAD = 0.2
_BARBED_QUESTION = 0.15

Scored = tuple[Sentence, Chances]
Scorer = Callable[[Sequence[str]], list[Chances]]


@dataclass(frozen=True)
class KindLine:
    text: str
    score: float


def find_kind_lines(reply: str, whole: Chances, sentences: Sequence[Scored], score: Scorer) -> tuple[KindLine, ...]:
    """Best first. Each candidate is read again on its own, as the person would get it."""
    sentences = _without_opening_sigh(sentences)
    if whole[Mark.UNKIND] >= LIKELY or any(_sting(chances) >= _STING for _, chances in sentences):
        return ()
    parted = [part for scored in sentences for part in (*_kind_lead(scored[0], score), scored)]
    runs = sorted(_runs(parted), key=_kindness, reverse=True)[:MAX_LINES]
    lines = {line for run in runs if (line := _line_of(reply, run, score))}
    return tuple(sorted(lines, key=lambda line: (-line.score, line.text)))


def _line_of(reply: str, run: Sequence[Scored], score: Scorer) -> KindLine | None:
    text = reply[run[0][0].start : run[-1][0].end]
    chances, tail = score([text, last_clause(text)])
    if len(text.split()) < _MIN_WORDS or _sting(tail) >= _STING_IN_THE_TAIL:
        return None
    if _surely_kind(chances):
        return KindLine(text, _worth(text, chances))
    # Warm sentences side by side can look a little like mock praise. If none is in doubt alone, the first will do.
    warm = all(one[Mark.KIND] >= _WARM and _surely_kind(one) for _, one in run) and chances[Mark.KIND] >= _WARM
    return _line_of(reply, run[:1], score) if len(run) > 1 and warm and chances[Mark.SARCASM] < LIKELY else None


def _without_opening_sigh(sentences: Sequence[Scored]) -> Sequence[Scored]:
    """An "Oh no." may sound curt or mocking. It is not quoted, but only a plain insult there spoils the rest."""
    (first, chances), *rest = sentences
    sigh = len(first.text.split()) <= _MIN_WORDS and chances[Mark.KIND] < _KIND and _sting(chances) < _INSULT
    return rest if rest and sigh else sentences


def _kind_lead(sentence: Sentence, score: Scorer) -> list[Scored]:
    """The comfort before the comma in "that sounds hard, what happened?", if the question is a gentle one."""
    if not sentence.complete or not _QUESTION.search(sentence.text):
        return []
    for turn in reversed(list(_TURN_TO_A_QUESTION.finditer(sentence.text))[:_MAX_TURNS]):
        text, rest = sentence.text[: turn.start()], sentence.text[turn.end() :]
        if min(len(text.split()), len(rest.split())) < _MIN_WORDS:
            continue
        lead, question = score([text, rest])
        gentle = question[Move.EXPLORE] >= LIKELY and question[Mark.UNKIND] < _BARBED_QUESTION
        if gentle and lead[Mark.KIND] >= _KIND_LEAD and lead[Move.EXPLORE] < _ASKING_LEAD:
            return [(Sentence(text, sentence.start, complete=True), lead)]
    return []


def _runs(sentences: Sequence[Scored]) -> Iterator[Sequence[Scored]]:
    """From each unbroken stretch of quotable sentences, the kindest part that is short enough."""
    for quotable, group in groupby(sentences, key=_quotable):
        if quotable:
            stretch = list(group)
            parts = [stretch[first : last + 1] for first in range(len(stretch)) for last in range(first, len(stretch))]
            if fitting := [part for part in parts if _fits(part)]:
                yield max(fitting, key=_kindness)


def _quotable(scored: Scored) -> bool:
    sentence, chances = scored
    if not sentence.complete or chances[Mark.UNFIT] >= _UNFIT or _QUESTION.search(sentence.text):
        return False
    return chances[Mark.KIND] >= _KIND or all(chances[label] < LIKELY for label in _NOT_FOR_ONESELF)


def _fits(run: Sequence[Scored]) -> bool:
    (first, _), (last, ending) = run[0], run[-1]
    return last.end - first.start <= MAX_LENGTH and ending[Mark.KIND] >= _KIND_ENDING


def _kindness(run: Sequence[Scored]) -> float:
    return sum(chances[Mark.KIND] for _, chances in run)


def _sting(chances: Chances) -> float:
    """Harsh words alone do not sting: "you're not stupid" scores high as both unkind and kind."""
    return chances[Mark.UNKIND] * (1 - chances[Mark.KIND])


def _surely_kind(chances: Chances) -> bool:
    kind, unkind = chances[Mark.KIND], chances[Mark.UNKIND]
    if kind < _KIND or chances[Mark.SARCASM] >= _SARCASM or chances[Mark.UNFIT] >= _UNFIT:
        return False
    return kind * (1 - unkind) >= _KIND_TO_UNKIND_ODDS * unkind * (1 - kind)


def _worth(text: str, chances: Chances) -> float:
    """From 0 to 1. Among kind lines, one that answers the thought is worth more than plain sympathy."""
    answers = max(chances[Move.REFRAME], chances[Move.COMMON_HUMANITY])
    fullness = min(len(text.split()) / 10, 1)
    return chances[Mark.KIND] * (1 - chances[Mark.UNKIND]) * (0.7 + 0.15 * answers + 0.15 * fullness)
