"""Train the reader's heads from the examples in `data/`. Seeded: the same data gives the same weights."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from pydantic import BaseModel, ConfigDict
from safetensors.numpy import save
from scipy import sparse
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict

from otherchair.agents.reader.features import Features, featurise
from otherchair.agents.reader.head import WEIGHTS, closeness, project, unit_rows
from otherchair.agents.reader.labels import HELPFUL, NEITHER, Feeling, Mark, Move, Opener, Trap
from otherchair.safety.common.embeddings import Arrays, Embedder, Matrix

DATA = Path(__file__).parents[1] / "data"
RECIPES = {
    "trap": DATA / "thoughts" / "trap.yaml",
    "opener": DATA / "thoughts" / "opener.yaml",
    "feeling": DATA / "thoughts" / "feeling.yaml",
    "reply": DATA / "replies" / "reply.yaml",
}
LABELS: dict[str, tuple[str, ...]] = {
    "trap": tuple(Trap),
    "opener": tuple(Opener),
    "feeling": tuple(Feeling),
    "reply": (*Move, *Mark),
}
SEED = 7
_BYTE = 127
# Variations are drawn at random; at full weight, each new draw flips borderline replies.
_VARIATION_WEIGHT = 0.3


class Recipe(BaseModel):
    """A head's hyperparameters, kept beside its data."""

    model_config = ConfigDict(extra="forbid")

    files: str
    buckets: int
    wording_weight: float
    landmarks: int
    dimensions: int
    sharpness: float
    ridge: float
    sloppy_share: float = 0
    joined_replies: int = 0


@dataclass(frozen=True)
class Example:
    labels: frozenset[str]
    text: str


def train(embedder: Embedder, only: str | None = None) -> None:
    if only is not None and only not in RECIPES:
        raise ValueError(f"There is no head named {only}; choose from {', '.join(RECIPES)}.")
    for name in [only] if only else RECIPES:
        arrays = fit(embedder, load_examples(name), LABELS[name], load_recipe(name))
        _save(arrays, WEIGHTS / f"{name}.safetensors")


def _save(arrays: Arrays, path: Path) -> None:
    packed = {
        name: np.ascontiguousarray(array, dtype=np.int8 if name in ("landmarks", "wording") else np.float16)
        for name, array in arrays.by_name.items()
    }
    path.write_bytes(save(packed, metadata={"labels": " ".join(arrays.labels)}))


def load_recipe(name: str) -> Recipe:
    return Recipe.model_validate(yaml.safe_load(RECIPES[name].read_text(encoding="utf-8")))


def load_examples(name: str) -> list[Example]:
    examples = []
    for path in sorted(RECIPES[name].parent.glob(load_recipe(name).files)):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if not line.strip() or line.startswith("#"):
                continue
            names, _, text = line.partition("\t")
            labels = frozenset(label.strip() for label in names.split(",")) - {"-"}
            if not text or not labels <= set(LABELS[name]):
                raise ValueError(f"{path.name}:{number}: expected known labels, a tab and a text")
            examples.append(Example(labels, text))
    return examples


def fit(embedder: Embedder, examples: Sequence[Example], labels: Sequence[str], recipe: Recipe) -> Arrays:
    """Kernel ridge regression over meaning and wording, with its scores turned into logits."""
    written = len(examples)
    examples = [*examples, *_variations(examples, recipe)]
    features = featurise(embedder, [example.text for example in examples])
    targets = np.array([[label in example.labels for label in labels] for example in examples], dtype=np.float32)
    prior = targets.mean(axis=0)

    basis = _as_stored(np.linalg.svd(features.meanings[:written], full_matrices=False).Vh[: recipe.dimensions].T)
    points = project(features.meanings, basis)
    chosen = np.random.default_rng(SEED).permutation(points[:written])[: recipe.landmarks]
    stored_landmarks = np.rint(chosen * _BYTE / np.abs(chosen).max(axis=1, keepdims=True))
    landmarks = unit_rows(stored_landmarks)
    whitening = _whitening(closeness(landmarks, landmarks, recipe.sharpness))
    meaning = closeness(points, landmarks, recipe.sharpness) @ whitening
    wording = _wording_rows(features, recipe.buckets)
    kernel = meaning @ meaning.T + recipe.wording_weight * (wording @ wording.T).toarray()

    model = KernelRidge(kernel="precomputed", alpha=recipe.ridge)
    slope, shift = _calibration(model, kernel[:written, :written], targets[:written], prior)
    weights = np.where(np.arange(len(examples)) < written, 1, _VARIATION_WEIGHT).astype(np.float32)
    duals = model.fit(kernel, targets - prior, sample_weight=weights).dual_coef_ * slope
    table = recipe.wording_weight * (wording.T @ duals)
    step = _as_stored(np.abs(table).max(axis=0) / _BYTE + 1e-4)
    arrays = {
        "basis": basis,
        "landmarks": stored_landmarks,
        "sharpness": np.array([recipe.sharpness], dtype=np.float32),
        "meaning": whitening @ (meaning.T @ duals),
        "wording": np.rint(table / step),
        "wording_step": step,
        "bias": shift,
    }
    return Arrays(tuple(labels), arrays)


def _as_stored(array: Matrix) -> Matrix:
    """Rounded now, so that the fit allows for the rounding."""
    return array.astype(np.float16).astype(np.float32)


def _whitening(among_landmarks: Matrix) -> Matrix:
    """Nyström's method: with this, closeness to the landmarks stands in for closeness to every example."""
    values, vectors = np.linalg.eigh(among_landmarks)
    # The floor keeps near-twin landmarks from getting huge opposite weights, which half precision would garble.
    whitening: Matrix = vectors / np.sqrt(values.clip(0.02))
    return whitening


def _wording_rows(features: Features, buckets: int) -> Any:
    wordings = features.wordings
    starts = np.cumsum([0, *(len(row.hashes) for row in wordings)])
    columns = np.concatenate([row.hashes % buckets for row in wordings])
    values = np.concatenate([row.weights for row in wordings])
    rows = sparse.csr_matrix((values, columns, starts), shape=(len(wordings), buckets))
    rows.sum_duplicates()
    return rows


def _calibration(model: Any, kernel: Matrix, targets: Matrix, prior: Matrix) -> tuple[Matrix, Matrix]:
    """Platt scaling for each label, on scores for examples that the model had not seen."""
    scores = cross_val_predict(model, kernel, targets - prior, cv=KFold(5, shuffle=True, random_state=SEED))
    curves = [
        LogisticRegression(C=100).fit(score[:, None], target) for score, target in zip(scores.T, targets.T, strict=True)
    ]
    slope = np.array([curve.coef_.item() for curve in curves], dtype=np.float32)
    return slope, np.array([curve.intercept_.item() for curve in curves], dtype=np.float32)


def _variations(examples: Sequence[Example], recipe: Recipe) -> Iterator[Example]:
    chance = random.Random(SEED)
    for example in chance.sample(examples, round(len(examples) * recipe.sloppy_share)):
        yield Example(example.labels, _sloppy(example.text, chance))
    if recipe.joined_replies:
        for russian in (False, True):
            pool = [example for example in examples if bool(re.search("[а-я]", example.text)) == russian]
            yield from _joined(pool, recipe.joined_replies // 2, chance)


def _sloppy(text: str, chance: random.Random) -> str:
    """The same text as typed on a phone at night: no punctuation, and perhaps a letter lost."""
    bare = re.sub(r"[.,!?'«»—:]", "", text)
    letters = [match.start() for match in re.finditer(r"(?<=\w{3})\w(?=\w)", bare)]
    if letters and chance.random() < 0.5:
        lost = chance.choice(letters)
        return bare[:lost] + bare[lost + 1 :]
    return bare if bare.strip() else text


def _joined(pool: Sequence[Example], count: int, chance: random.Random) -> Iterator[Example]:
    """Longer replies made of short ones. They teach that one cruel clause spoils a kind reply."""
    short = [example for example in pool if len(example.text) < 120 and Mark.ASSENT not in example.labels]
    unkind = [example for example in short if Mark.UNKIND in example.labels]
    asides = {Mark.UNKIND, Mark.WORSE, Move.OFF_TOPIC}
    friendly = [example for example in short if not example.labels & asides]
    for _ in range(count):
        parts = chance.sample(friendly, chance.choice((2, 2, 3)))
        if chance.random() < 0.25:
            parts[chance.choice((0, -1, -1))] = chance.choice(unkind)
        labels = frozenset().union(*(part.labels for part in parts))
        if labels & {Mark.UNKIND, Mark.UNFIT}:
            labels -= {Mark.KIND}
        if labels & {*HELPFUL, Mark.UNKIND, Move.CHEER, Move.ADVISE}:
            labels -= {*NEITHER}
        glue = chance.choice((" ", ", "))
        text = glue.join(part.text.rstrip(".") if glue == ", " else part.text for part in parts)
        yield Example(labels, _sloppy(text, chance) if chance.random() < 0.3 else text)
