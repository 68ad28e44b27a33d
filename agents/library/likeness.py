"""How near a text is to groups of sample texts: a story's worries, or the wordings of one remark."""

import hashlib
import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray
from safetensors.numpy import load_file

from otherchair.safety.common.embeddings import Embedder, Matrix, unit
from otherchair.safety.common.head import BUCKETS, ngrams

CENTRES = Path(__file__).with_name("centres.safetensors")

Group = tuple[str, ...]


def key_of(group: Group) -> int:
    return int.from_bytes(hashlib.sha256("\n".join(group).encode()).digest()[:7])


class Likeness:
    """The built-in groups' centres are shipped, since encoding them takes minutes. Others are encoded on first use."""

    def __init__(self, embedder: Embedder, path: Path = CENTRES) -> None:
        arrays = load_file(path)
        self._embedder = embedder
        self._mean, self._whitening = arrays["mean"].astype(np.float32), arrays["whitening"].astype(np.float32)
        self._rarity = arrays["rarity"].astype(np.float32)
        self._centres = dict(zip(arrays["keys"].tolist(), arrays["centres"], strict=True))
        self._profile = cached(LRUCache[Group, tuple[Matrix, NDArray[np.int64], Matrix]](4096), lock=threading.Lock())(
            self._profile_of
        )

    def scores(self, texts: Sequence[str], groups: Sequence[Group]) -> tuple[Matrix, Matrix]:
        """Cosines by meaning and by wording, one row a text and one column a group."""
        profiles = [self._profile(group) for group in groups]
        worded = np.zeros((len(texts), BUCKETS), dtype=np.float32)
        for row, found in zip(worded, map(ngrams, texts), strict=True):
            row[found] = unit(self._rarity[found])
        by_meaning = self._points(texts) @ np.array([centre for centre, _, _ in profiles]).T
        return by_meaning, np.array([worded[:, buckets] @ weights for _, buckets, weights in profiles]).T

    def _points(self, texts: Sequence[str]) -> Matrix:
        return unit((self._embedder.embed(texts) - self._mean) @ self._whitening)

    def _profile_of(self, group: Group) -> tuple[Matrix, NDArray[np.int64], Matrix]:
        shipped = self._centres.get(key_of(group))
        centre = self._points(group).mean(axis=0) if shipped is None else shipped.astype(np.float32)
        buckets, counts = np.unique(np.concatenate([ngrams(text) for text in group]), return_counts=True)
        return unit(centre), buckets, unit(np.sqrt(counts) * self._rarity[buckets])
