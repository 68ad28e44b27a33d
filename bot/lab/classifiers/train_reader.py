"""Train the reader's heads, and encode the library's sample texts."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
from safetensors.numpy import save

from otherchair.agents.library.library import Library
from otherchair.agents.library.likeness import CENTRES, Group, key_of
from otherchair.agents.reader.reader import WEIGHTS
from otherchair.agents.reader.setting import beside
from otherchair.bot.lab.classifiers.examples import Task
from otherchair.bot.lab.classifiers.fit_head import fit, keep
from otherchair.bot.lab.classifiers.reader_examples import READER_TASKS
from otherchair.safety.common.embeddings import Embedder, Matrix, unit
from otherchair.safety.common.head import BUCKETS, ngrams

PARTS = (*READER_TASKS, "library")
_DIMENSIONS = 256
# Of the average variance. Without it, directions in which the samples happen not to vary would be blown up.
_SHRINKAGE = 0.5


def train(embedder: Embedder, only: str | None = None, out: Path | None = None) -> None:
    for name in [only] if only else PARTS:
        if name == "library":
            keep(_centres(embedder, _groups(Library())), out / CENTRES.name if out else CENTRES)
            continue
        task = READER_TASKS[name]()
        meanings = _beside_scenes(embedder, task) if name == "reply" else embedder.embed(task.texts)
        keep(fit(task, meanings).dumped(), (out or WEIGHTS) / f"{name}.safetensors")


def _beside_scenes(embedder: Embedder, task: Task) -> Matrix:
    scenes = groupby(task.examples, key=lambda example: (example.scene, example.thought))
    rows = [([example.text for example in examples], *setting) for setting, examples in scenes]
    # `lab read` and the ending give no scene, so every fourth is left out.
    return np.concatenate(
        [beside(embedder, texts, scene if at % 4 else "", thought) for at, (texts, scene, thought) in enumerate(rows)]
    )


def _groups(library: Library) -> list[Group]:
    remarks = [remark.samples for some in library.every_remark() for remark in some]
    return list(dict.fromkeys([*(story.worries for story in library.stories.values()), *remarks]))


def _centres(embedder: Embedder, groups: Sequence[Group]) -> bytes:
    """Whitening plays down the ways in which wordings of one thing differ, such as slang and length."""
    texts = [text for group in groups for text in group]
    meanings = np.split(embedder.embed(texts), np.cumsum([len(group) for group in groups])[:-1])
    mean = np.concatenate(meanings).mean(axis=0)
    within = np.cov(np.concatenate([rows - rows.mean(axis=0) for rows in meanings]).T)
    values, vectors = np.linalg.eigh(within)
    whitening = vectors / np.sqrt(values + _SHRINKAGE * values.mean())
    between = np.linalg.svd(np.array([rows.mean(axis=0) - mean for rows in meanings]) @ whitening, full_matrices=False)
    whitening = (whitening @ between.Vh[:_DIMENSIONS].T).astype(np.float16)
    centres = np.array([unit((rows - mean) @ whitening).mean(axis=0) for rows in meanings])
    seen = np.bincount(np.concatenate([ngrams(text) for text in texts]), minlength=BUCKETS)
    arrays = {
        "mean": mean,
        "whitening": whitening,
        "rarity": np.log((1 + len(texts)) / (1 + seen)).astype(np.float16),
        "keys": np.array([key_of(group) for group in groups]),
        "centres": np.rint(127 * centres / np.abs(centres).max(axis=1, keepdims=True)).astype(np.int8),
    }
    return save({name: np.ascontiguousarray(array) for name, array in arrays.items()})
