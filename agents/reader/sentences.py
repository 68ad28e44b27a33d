"""Cut a reply into sentences, keeping their places so that lines can be quoted exactly."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

MAX_LENGTH = 240
# Brackets end a sentence too: ")" is the Russian smiley, and often the only full stop.
_BREAK = re.compile(r"\n|(?<=[.!?…])\s|(?<=[.!?…][\"”»)])\s|(?<=\)\))\s|(?<=[a-zа-я][.!?])(?=[A-ZА-Я][a-zа-я'’ ])")
_ABBREVIATION = re.compile(r"(?:\b(?:mrs?|ms|dr|vs|e\.g|i\.e|т\. ?[кедп]|т))\.$", re.IGNORECASE)
_TURN_TO_A_QUESTION = re.compile(
    r",\s+(?=(?:(?:and|but|so|а|но|и)\s+)?(?:what|why|how|who|when|where|which|do|did|is|was|has|have|can|could|would"
    r"|как\w*|кто|когда|где|почему|откуда|сколько|давно|разве|хочешь|расскажешь|(?<=а )что)\b[^,]*\?\W*$)",
    re.IGNORECASE,
)
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


@dataclass(frozen=True)
class Sentence:
    text: str
    start: int
    complete: bool  # False for a piece of a run-on sentence

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def split(text: str) -> list[Sentence]:
    """Every stretch that has a letter or a digit, none longer than `MAX_LENGTH`."""
    sentences = [piece for start, end in _spans(text) for piece in _pieces(text, start, end)]
    return [sentence for sentence in sentences if _LETTER_OR_DIGIT.search(sentence.text)]


def _spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for gap in _BREAK.finditer(text):
        if gap.group() == "\n" or not _ABBREVIATION.search(text, max(start, gap.start() - 6), gap.start()):
            yield start, gap.start()
            start = gap.end()
    yield start, len(text)


def _pieces(text: str, start: int, end: int) -> Iterator[Sentence]:
    complete = len(text[start:end].strip()) <= MAX_LENGTH
    # Comfort that runs into a question, as in "that sounds hard, what happened?", is two things.
    if complete and (turn := _TURN_TO_A_QUESTION.search(text, start, end)) and text.count(" ", start, turn.start()) > 1:
        yield from (*_pieces(text, start, turn.start()), *_pieces(text, turn.end(), end))
        return
    while start < end:
        stop = end if complete or end - start <= MAX_LENGTH else _pause(text, start)
        piece = text[start:stop]
        yield Sentence(piece.strip(), stop - len(piece.lstrip()), complete)
        start = stop


def _pause(text: str, start: int) -> int:
    """Where to cut a run-on sentence: after a comma if there is one, else between words."""
    for mark in (", ", " "):
        if (found := text.rfind(mark, start + MAX_LENGTH // 3, start + MAX_LENGTH)) != -1:
            return found + 1
    return start + MAX_LENGTH
