"""Fit one head on the encoder as it is. Seeded, and with no PyTorch."""

import os
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from otherchair.bot.lab.classifiers.examples import SEED, Task
from otherchair.safety.common.datafile import DataError
from otherchair.safety.common.embeddings import Matrix
from otherchair.safety.common.head import BUCKETS, Head, ngrams

_MEANING_C, _WORDING_C = 10.0, 12.0


def fit(task: Task, meanings: Matrix) -> Head:
    """The two halves are fitted apart and their logits added.

    Fitted together, the embedding would leave the wording nothing to learn, because the encoder was tuned on these
    very examples.
    """
    found = [ngrams(text) for text in task.texts]
    sizes, buckets = np.array([len(row) for row in found]), np.concatenate(found)
    # Scaling a rare n-gram up lets it take a larger weight.
    rarity = np.log((1 + len(found)) / (1 + np.bincount(buckets, minlength=BUCKETS))).clip(0.5, 7) / 4
    values = (np.repeat(sizes**-0.5, sizes) * rarity[buckets]).astype(np.float32)
    wordings = sparse.csr_matrix((values, buckets, [0, *sizes.cumsum()]), shape=(len(found), BUCKETS))
    meaning, meaning_bias = _logistic(task, meanings, _MEANING_C)
    wording, wording_bias = _logistic(task, wordings, _WORDING_C)
    wording *= rarity[:, None].astype(np.float32)
    bias = task.meaning_share * meaning_bias + task.wording_share * wording_bias
    return Head.rounded(task.labels, task.exclusive, task.meaning_share * meaning, task.wording_share * wording, bias)


def keep(contents: bytes, path: Path) -> None:
    """Writes weights. Those that they replace stay beside them, with `.previous` added to the name."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.partial")
        partial.write_bytes(contents)
        if path.exists():
            path.replace(path.with_name(f"{path.name}.previous"))
        partial.replace(path)
    except OSError as error:
        raise DataError(
            f"{path.parent} cannot be written ({error.strerror}). Name another folder with --out."
        ) from None


def _logistic(task: Task, features: Any, strength: float) -> tuple[Matrix, Matrix]:
    weights = np.array([example.weight for example in task.examples])
    if task.exclusive:
        targets = [task.labels.index(next(iter(example.labels))) for example in task.examples]
        model = LogisticRegression(C=strength, max_iter=300, tol=2e-4).fit(features, targets, sample_weight=weights)
        return model.coef_.T.astype(np.float32), model.intercept_.astype(np.float32)
    models = []
    for label in task.labels:
        rows = np.flatnonzero([label not in example.unknown for example in task.examples])
        truth = [label in task.examples[at].labels for at in rows]
        model = LogisticRegression(C=strength, max_iter=300, random_state=SEED)
        models.append(model.fit(features[rows], truth, sample_weight=weights[rows]))
    columns = np.column_stack([model.coef_[0] for model in models]).astype(np.float32)
    return columns, np.array([model.intercept_[0] for model in models], dtype=np.float32)
