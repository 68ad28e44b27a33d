"""Small trained classifiers over sentence embeddings, shared by the risk screen and the reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save

Matrix = NDArray[np.float32]
Tokens = NDArray[np.float16]


class Encoded(NamedTuple):
    whole: Matrix
    """Of unit length."""
    tokens: Tokens
    """One row a token: how it differs from the text's average, which is what `whole` loses."""


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Matrix:
        """One unit-length row a text. Blocks, and may be called from several threads."""

    def encode(self, texts: Sequence[str]) -> list[Encoded]:
        """The same, with each text's tokens too."""


def softmax(logits: Matrix) -> Matrix:
    powers = np.exp(logits - logits.max(axis=1, keepdims=True))
    shares: Matrix = powers / powers.sum(axis=1, keepdims=True)
    return shares


def save_arrays(path: Path, arrays: dict[str, Matrix], labels: Sequence[str]) -> None:
    """Half precision keeps the shipped files small."""
    halved = {name: np.ascontiguousarray(array, dtype=np.float16) for name, array in arrays.items()}
    path.write_bytes(save(halved, metadata={"labels": " ".join(labels)}))


@dataclass(frozen=True)
class Arrays:
    """The contents of one weights file."""

    labels: tuple[str, ...]
    by_name: dict[str, Matrix]

    @classmethod
    def load(cls, path: Path) -> "Arrays":
        with safe_open(path, "np") as file:
            arrays = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
            return cls(tuple(file.metadata()["labels"].split()), arrays)
