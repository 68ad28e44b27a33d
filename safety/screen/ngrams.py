"""Hashed pieces of words and pairs of words: they catch the slang and typos that the encoder blurs."""

from zlib import crc32

import numpy as np
from numpy.typing import NDArray

BUCKETS = 2**16
_LENGTHS = (3, 4, 5)
# Enough of a word to tell it from others, without its Russian ending.
_STEM = 5


def ngrams(folded: str) -> NDArray[np.int64]:
    """The distinct buckets that a text falls into."""
    words = [word for word in folded.replace(",", "").split() if word != "."]
    padded = [f" {word} " for word in words]
    stems = ["^", *(word[:_STEM] for word in words), "$"]
    pieces = {word[at : at + size] for word in padded for size in _LENGTHS for at in range(len(word) - size + 1)}
    pieces.update(padded)
    for at in range(len(stems) - 1):
        pieces.update(("+".join(stems[at : at + 2]), "+".join(stems[at : at + 3]), "~".join(stems[at : at + 3 : 2])))
    return np.unique(np.fromiter((crc32(piece.encode()) % BUCKETS for piece in pieces), dtype=np.int64))
