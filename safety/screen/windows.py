"""Cut a text into pieces that the encoder reads to their end."""

import re

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[a-zа-я]{2}[.!?])(?=[^\W\d])|\n+")
_SHORTEST = 16
_LONGEST = 200
_OVERLAP = 60


def windows(text: str) -> list[str]:
    """Sentences, with tiny ones joined to a neighbour and run-on ones cut into overlapping parts."""
    joined: list[str] = []
    for sentence in filter(None, (" ".join(part.split()) for part in _SENTENCE_END.split(text))):
        if joined and min(len(joined[-1]), len(sentence)) < _SHORTEST and len(joined[-1]) < _OVERLAP:
            joined[-1] += f" {sentence}"
        else:
            joined.append(sentence)
    return list(dict.fromkeys(part for sentence in joined for part in _cut(sentence)))


def _cut(sentence: str) -> list[str]:
    parts, start = [], 0
    while len(sentence) - start > _LONGEST:
        end = _word_start(sentence, start + _LONGEST)
        parts.append(sentence[start:end].strip())
        start = _word_start(sentence, end - _OVERLAP)
    return [*parts, sentence[start:]]


def _word_start(text: str, at: int) -> int:
    return text.rfind(" ", at - 20, at) + 1 or at
