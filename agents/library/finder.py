"""Choose the story closest in meaning to a worry."""

import hashlib
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np

from otherchair.agents.library.stories import Story
from otherchair.agents.reader.labels import Trap
from otherchair.safety.heads import Embedder, Matrix

# Both are in units of cosine similarity: enough to settle a near tie, and no more.
_SAME_TRAP_BONUS = 0.06
_RECENTLY_TOLD_PENALTY = 0.06


class StoryFinder:
    def __init__(self, stories: Mapping[str, Story], embedder: Embedder, cache: Path) -> None:
        self._stories = stories
        self._embedder = embedder
        worries = [(name, worry) for name, story in stories.items() for worry in story.en.worries + story.ru.worries]
        self._owners = np.array([name for name, _ in worries])
        self._vectors = self._embedded([worry for _, worry in worries], cache)

    def closest(self, worry: str, traps: Mapping[Trap, float], recent: Collection[str] = ()) -> str:
        closeness = self._vectors @ self._embedder.embed([worry])[0]

        def fit(name: str) -> float:
            best = np.sort(closeness[self._owners == name])[::-1]
            bonus = _SAME_TRAP_BONUS * traps[self._stories[name].trap] - _RECENTLY_TOLD_PENALTY * (name in recent)
            return float(best[0] + best[:4].mean()) / 2 + bonus

        return max(self._stories, key=fit)

    def _embedded(self, worries: list[str], cache: Path) -> Matrix:
        """Kept on disk, because embedding them all would add seconds to every start."""
        path = cache / f"worries-{hashlib.sha256(repr(worries).encode()).hexdigest()[:16]}.npy"
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path), dtype=np.float32)
        vectors = self._embedder.embed(worries)
        with suppress(OSError):
            partial = path.with_suffix(f".{os.getpid()}.npy")
            np.save(partial, vectors)
            partial.replace(path)
        return vectors
