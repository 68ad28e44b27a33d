"""What the classifiers need of an encoder, and the form in which text reaches it."""

import re
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from otherchair.safety.common.text import folded

Matrix = NDArray[np.float32]

# About what the encoder itself reads; it also bounds the work on a long paste.
_MOST_CHARACTERS = 600
_STRETCHED = re.compile(r"(.)\1{3,}")


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Matrix:
        """One unit-length row a text. Blocks, and may be called from several threads."""


def as_read(text: str) -> str:
    """For tuning and use alike. Case says more about a person's keyboard than about what they mean."""
    whole = text[:_MOST_CHARACTERS].encode(errors="ignore").decode()
    return _STRETCHED.sub(r"\1\1\1", " ".join(folded(whole).split()))


def unit(vectors: Matrix) -> Matrix:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9), dtype=np.float32)
