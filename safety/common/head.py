"""A head: a linear classifier over a text's embedding and its wording. Every local classifier is one of these."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save

from otherchair.safety.common.embeddings import Matrix, as_read

BUCKETS = 2**15
_TOKEN = re.compile(r"\w+|\.\.\.|[^\w\s,.\-–—]")
# Enough of a word to tell it from others, without its Russian ending.
_STEM = 5
_ARRAYS = ("meaning", "wording", "step", "bias")

Chances = dict[str, float]


def ngrams(text: str) -> NDArray[np.int64]:
    """The buckets of a text's words, pieces of words and pairs. They keep the slang that the encoder blurs."""
    tokens = _TOKEN.findall(as_read(text).replace("'", ""))
    padded = [f" {token} " for token in tokens]
    stems = ["^", *(token[:_STEM] for token in tokens), "$"]
    pieces = {word[at : at + size] for word in padded for size in (3, 4, 5) for at in range(len(word) - size + 1)}
    pieces.update(padded, map("+".join, pairwise(stems)), map("~".join, zip(stems, stems[2:], strict=False)))
    return np.unique(np.fromiter((crc32(piece.encode()) % BUCKETS for piece in pieces), dtype=np.int64))


@dataclass(frozen=True)
class Head:
    labels: tuple[str, ...]
    exclusive: bool
    """A text has exactly one of the labels, so its chances sum to one."""
    meaning: Matrix
    wording: NDArray[np.int8]
    """The large table takes a byte a weight, in units of each label's `step`."""
    step: Matrix
    bias: Matrix

    @classmethod
    def rounded(
        cls, labels: tuple[str, ...], exclusive: bool, meaning: Matrix, wording: Matrix, bias: Matrix
    ) -> "Head":
        step = (np.abs(wording).max(axis=0) / 127 + 1e-6).astype(np.float32)
        return cls(labels, exclusive, meaning, np.rint(wording / step).astype(np.int8), step, bias)

    @classmethod
    def load(cls, path: Path) -> "Head":
        with safe_open(path, "np") as file:
            arrays = {name: file.get_tensor(name) for name in _ARRAYS}
            kind, *labels = file.metadata()["labels"].split()
        return cls(tuple(labels), kind == "one_of", **arrays)

    def dumped(self) -> bytes:
        arrays = {name: getattr(self, name) for name in _ARRAYS}
        # One entry, because several are written in no fixed order and the same weights would give different files.
        labels = " ".join(("one_of" if self.exclusive else "any_of", *self.labels))
        return save({name: np.ascontiguousarray(array) for name, array in arrays.items()}, metadata={"labels": labels})

    def by_wording(self, texts: Sequence[str]) -> Matrix:
        """The wording's share of the logits, which needs no encoder."""
        sums = [self.wording[found].sum(axis=0) / np.sqrt(len(found)) for found in map(ngrams, texts)]
        return np.array(sums, dtype=np.float32) * self.step

    def chances(self, texts: Sequence[str], meanings: Matrix) -> Matrix:
        """One row a text, one column a label."""
        logits = meanings @ self.meaning + self.by_wording(texts) + self.bias
        if not self.exclusive:
            return np.asarray(1 / (1 + np.exp(-logits.clip(-30, 30))), dtype=np.float32)
        powers = np.exp(logits - logits.max(axis=1, keepdims=True))
        return np.asarray(powers / powers.sum(axis=1, keepdims=True), dtype=np.float32)

    def read(self, texts: Sequence[str], meanings: Matrix) -> list[Chances]:
        return [dict(zip(self.labels, row, strict=True)) for row in self.chances(texts, meanings).tolist()]
