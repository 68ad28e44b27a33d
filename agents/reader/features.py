"""The one featuriser for training and use: what a text means, and how it is worded."""

import math
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from otherchair.safety.common.embeddings import Embedder, Matrix

# About what the encoder itself reads; it also bounds the work on a long paste.
MAX_CHARACTERS = 600
_TOKEN = re.compile(r"\w+|\.\.\.|[^\w\s,.\-–—]")
_APOSTROPHES = re.compile(r"['’`]")
_STRETCHED = re.compile(r"(.)\1{3,}")
_STEM = 5


@dataclass(frozen=True)
class Wording:
    """A sparse row of hashed n-grams. A head folds the hashes into its own number of buckets."""

    hashes: NDArray[np.int64]
    weights: Matrix


@dataclass(frozen=True)
class Features:
    meanings: Matrix
    wordings: list[Wording]


def featurise(embedder: Embedder, texts: Sequence[str]) -> Features:
    tidied = [_tidy(text) for text in texts]
    return Features(embedder.embed(tidied), [_wording(text) for text in tidied])


def _tidy(text: str) -> str:
    # Case says more about a person's keyboard than about what they mean.
    whole = text[:MAX_CHARACTERS].encode(errors="ignore").decode()
    return _STRETCHED.sub(r"\1\1\1", " ".join(whole.lower().replace("ё", "е").split()))


def _wording(text: str) -> Wording:
    """Embeddings blur negation, person and tone; n-grams keep them, and survive typos."""
    tokens = _TOKEN.findall(_APOSTROPHES.sub("", text))
    hashes: list[int] = []
    weights: list[float] = []
    for grams in (set(_word_grams(tokens)), set(_letter_grams(tokens))):
        hashes += sorted(zlib.crc32(gram.encode()) for gram in grams)
        weights += [1 / math.sqrt(len(grams)) for _ in grams]
    return Wording(np.array(hashes, dtype=np.int64), np.array(weights, dtype=np.float32))


def _word_grams(tokens: list[str]) -> Iterator[str]:
    # Cutting words short is a crude stemmer that suits Russian endings.
    stems = ["<", *(token[:_STEM] for token in tokens), ">"]
    yield from (f"w {token}" for token in tokens)
    yield from (f"p {first} {second}" for first, second in pairwise(stems))
    yield from (f"s {first} {third}" for first, third in zip(stems, stems[2:], strict=False))


def _letter_grams(tokens: list[str]) -> Iterator[str]:
    for token in tokens:
        padded = f"<{token}>"
        for size in (3, 4, 5):
            yield from (padded[start : start + size] for start in range(len(padded) - size + 1))
