"""Choose the story that fits a worry, by kernel ridge regression on the stories' own worries."""

import hashlib
import os
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from otherchair.agents.library.stories import WrittenStory
from otherchair.agents.reader.features import MAX_CHARACTERS, featurise
from otherchair.agents.reader.labels import Feeling, Trap
from otherchair.safety.common.embeddings import Embedder, Matrix
from otherchair.safety.common.text import words

# Raise this when the fit or its features change, so that cached fits are left behind.
_VERSION = 1
_SHARPNESS = 2.0
_WORDING_SHARE = 0.5
_RIDGE = 1.5
# A story with few worries scores low even where it fits. At 0.5 it starts to take other stories' worries.
_FEW_WORRIES_LIFT = 0.35

_SAME_THEME_SHARE = 0.15
# Arguing with grief is worse than keeping company with a trap, so the `none` stories back each other.
_COMPANY_SHARE = 0.2
# A clear fit scores about 0.4, so this settles a near tie and no more.
_SAME_TRAP_BONUS = 0.05
# The person's own word for their feeling settles more than a near tie.
_SAME_FEELING_BONUS = 0.12
_FITTING_SHARE = 0.4


class StoryFinder:
    def __init__(self, stories: Mapping[str, WrittenStory], embedder: Embedder, cache: Path) -> None:
        self._stories = stories
        self._embedder = embedder
        self._examples, self._weights = _cached_fit(
            [story.en.worries + story.ru.worries for story in stories.values()], embedder, cache
        )
        themes = np.array([story.theme for story in stories.values()])
        self._company = np.array([story.trap is Trap.NONE for story in stories.values()])
        self._backing = (
            np.eye(len(stories))
            + _SAME_THEME_SHARE * (themes[:, None] == themes)
            + _COMPANY_SHARE * np.outer(self._company, self._company)
        )

    def fitting(self, worry: str, traps: Mapping[Trap, float], feeling: Feeling | None = None) -> list[str]:
        """The best first, then those that come near it, then those that share its theme or trap."""
        meaning = featurise(self._embedder, [worry]).meanings[0]
        fit = self._examples.likeness(meaning, _grams(worry)) @ self._weights @ self._backing
        # The situation alone decides between company and argument: an insult may not tip it.
        allowed = self._company == self._company[fit.argmax()]
        fit += [_SAME_TRAP_BONUS * traps[story.trap] for story in self._stories.values()]
        fit, names = np.where(allowed, fit, -np.inf), list(self._stories)
        near = [at for at, one in enumerate(fit) if one >= min(_FITTING_SHARE * fit.max(), fit.max())]
        near.sort(key=lambda at: -fit[at] - _SAME_FEELING_BONUS * (feeling in self._stories[names[at]].feelings))
        best = self._stories[names[near[0]]]
        # A harsh thought is recognisable in another setting. One loss is not like another.
        akin = [
            at
            for at, story in enumerate(self._stories.values())
            if at not in near and Trap.NONE not in (best.trap, story.trap)
            if story.theme is best.theme or story.trap is best.trap
        ]
        return [names[at] for at in (*near, *sorted(akin, key=lambda at: -fit[at]))]


@dataclass(frozen=True)
class _Examples:
    """The stories' worries: what each means, and a sparse TF-IDF table of its letter n-grams, sorted by n-gram."""

    centre: Matrix
    meanings: Matrix
    grams: NDArray[np.int64]
    rows: NDArray[np.int64]
    values: Matrix

    @classmethod
    def of(cls, meanings: Matrix, wordings: Sequence[NDArray[np.int64]]) -> "_Examples":
        grams = np.concatenate(wordings)
        rows = np.repeat(np.arange(len(wordings)), [len(wording) for wording in wordings])
        _, which, counts = np.unique(grams, return_inverse=True, return_counts=True)
        values = _rarity(counts[which], len(wordings))
        values /= np.sqrt(np.bincount(rows, values**2))[rows]
        centre, order = meanings.mean(axis=0), grams.argsort()
        return cls(centre, _unit(meanings - centre), grams[order], rows[order], values[order])

    def likeness(self, meaning: Matrix, wording: NDArray[np.int64]) -> Matrix:
        """How like each example a text is. Its wording keeps the rare, telling word that the encoder blurs."""
        likeness: Matrix = np.exp(_SHARPNESS * (self.meanings @ _unit(meaning - self.centre) - 1))
        spans = np.searchsorted(self.grams, np.stack([wording, wording + 1], axis=1))
        spans = spans[spans[:, 0] < spans[:, 1]]
        values = _WORDING_SHARE * _unit(_rarity(spans[:, 1] - spans[:, 0], len(likeness)))
        for (start, end), value in zip(spans, values, strict=True):
            likeness[self.rows[start:end]] += value * self.values[start:end]
        return likeness


def _cached_fit(worries: list[list[str]], embedder: Embedder, cache: Path) -> tuple[_Examples, Matrix]:
    """Kept on disk, because embedding them all would add seconds to every start."""
    path = cache / f"finder-{hashlib.sha256(repr((_VERSION, worries)).encode()).hexdigest()[:16]}.safetensors"
    with suppress(OSError, SafetensorError, KeyError, TypeError):
        arrays: dict[str, Any] = load_file(path)
        weights = arrays.pop("weights")
        return _Examples(**arrays), weights
    examples, weights = _fit(worries, embedder)
    with suppress(OSError):
        partial = path.with_suffix(f".{os.getpid()}.partial")
        partial.write_bytes(save({**vars(examples), "weights": np.ascontiguousarray(weights)}))
        partial.replace(path)
    return examples, weights


def _fit(worries: list[list[str]], embedder: Embedder) -> tuple[_Examples, Matrix]:
    """The weights have a row for each worry and a column for each story. Every story counts the same in the fit."""
    texts = [worry for own in worries for worry in own]
    meanings, wordings = featurise(embedder, texts).meanings, [_grams(text) for text in texts]
    examples = _Examples.of(meanings, wordings)
    kernel = np.array([examples.likeness(*text) for text in zip(meanings, wordings, strict=True)])
    counts = np.array([len(own) for own in worries])
    sizes = counts / np.median(counts)
    owners = np.repeat(np.arange(len(worries)), counts)
    targets = np.diag(np.minimum(sizes, 1) ** -_FEW_WORRIES_LIFT)[owners]
    return examples, np.linalg.solve(kernel + np.diag(_RIDGE * sizes[owners]), targets).astype(np.float32)


def _grams(text: str) -> NDArray[np.int64]:
    padded = [f"<{word}>" for word in words(text[:MAX_CHARACTERS])]
    grams = (word[at : at + size] for word in padded for size in (3, 4, 5) for at in range(len(word) - size + 1))
    return np.array(sorted({zlib.crc32(gram.encode()) for gram in grams}), dtype=np.int64)


def _rarity(counts: NDArray[np.int64], total: int) -> Matrix:
    return np.asarray(1 + np.log((1 + total) / (1 + counts)), dtype=np.float32)


def _unit(vectors: Matrix) -> Matrix:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9), dtype=np.float32)
