"""The local sentence encoder: text in, vectors out."""

import ctypes
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ctranslate2
import numpy as np
from cachetools import LRUCache
from tokenizers import Tokenizer, Truncation

from otherchair.safety.common.embeddings import Matrix, as_read, unit

MAX_TOKENS = 128
_BATCH_TOKENS = 512
_SHORT_TOKENS = 300
# Enough for 500 people's scenes and last messages to be there at their next turn.
_REMEMBERED_TEXTS = 8192
_M_ARENA_MAX = -8
_Ids = dict[str, list[int]]


def token_ids(folder: Path) -> Callable[[str], list[int]]:
    """For tuning and use alike. Only a text's first `MAX_TOKENS` tokens count."""
    tokenizer, cut = Tokenizer.from_file(str(folder / "tokenizer.json")).compile(), Truncation(MAX_TOKENS)
    return lambda text: list(tokenizer.encode(as_read(text), padding=None, truncation=cut).ids)


class Encoder:
    def __init__(self, folder: Path, hurried: bool = True) -> None:
        """A `hurried` one splits a batch between idle cores, which ends it sooner and costs more."""
        self._ids, self._hurried = token_ids(folder), hurried
        _give_back_memory()
        # Two lanes, so that one long paste does not hold up another person's message.
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=2, intra_threads=1)
        # The screen and the reader look at the same sentences a moment apart, and share one pass.
        self._recent = LRUCache[str, Matrix](_REMEMBERED_TEXTS)
        self._lock = threading.Lock()
        self._callers = 0
        self._second_lane = ThreadPoolExecutor(1, "encoder")

    def embed(self, texts: Sequence[str]) -> Matrix:
        texts = [as_read(text) for text in texts]
        with self._lock:
            known = {text: self._recent[text] for text in texts if text in self._recent}
        fresh = self._encode([text for text in dict.fromkeys(texts) if text not in known])
        with self._lock:
            self._recent.update(fresh)
        known.update(fresh)
        return np.array([known[text] for text in texts], dtype=np.float32)

    def _encode(self, texts: list[str]) -> dict[str, Matrix]:
        ids = {text: self._ids(text) for text in texts}
        with self._lock:
            self._callers += 1
            alone = self._callers == 1
        try:
            # A long paste keeps to one lane, but a short text may borrow the other while it is idle.
            if self._hurried and alone and len(ids) > 1 and sum(map(len, ids.values())) <= _SHORT_TOKENS:
                first, second = _halves(ids)
                borrowed = self._second_lane.submit(self._forward, second)
                return self._forward(first) | borrowed.result()
            return self._forward(ids)
        finally:
            with self._lock:
                self._callers -= 1

    def _forward(self, ids: _Ids) -> dict[str, Matrix]:
        waiting = sorted(ids, key=lambda text: -len(ids[text]))
        encoded: dict[str, Matrix] = {}
        while waiting:
            size = _BATCH_TOKENS // len(ids[waiting[0]])
            batch, waiting = waiting[:size], waiting[size:]
            states = np.array(self._model.forward_batch([ids[text] for text in batch]).last_hidden_state)
            for text, state in zip(batch, states, strict=True):
                encoded[text] = unit(state[: len(ids[text])].mean(axis=0))
        return encoded


def _halves(ids: _Ids) -> tuple[_Ids, _Ids]:
    halves: tuple[_Ids, _Ids] = ({}, {})
    for text in sorted(ids, key=lambda text: -len(ids[text])):
        min(halves, key=lambda half: sum(map(len, half.values())))[text] = ids[text]
    return halves


def _give_back_memory() -> None:
    """Compiling the tokenizer frees about 60 MB, which glibc would keep, as it would a heap for every thread."""
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        library.malloc_trim(0)
        library.mallopt(_M_ARENA_MAX, 2)
