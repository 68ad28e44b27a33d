"""Train the reader's heads from the examples in `data/`. Seeded: the same data gives the same weights."""

import random
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from pydantic import BaseModel, ConfigDict
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from otherchair.agents.reader.features import Features, featurise
from otherchair.agents.reader.head import WEIGHTS
from otherchair.agents.reader.labels import HELPFUL, NEITHER, Mark, Move, Opener, Trap
from otherchair.safety.heads import Arrays, Embedder, Matrix, save_arrays

DATA = Path(__file__).parent / "data"
RECIPES = {
    "trap": DATA / "thoughts" / "trap.yaml",
    "opener": DATA / "thoughts" / "opener.yaml",
    "reply": DATA / "replies" / "reply.yaml",
}
LABELS: dict[str, tuple[str, ...]] = {
    "trap": tuple(Trap),
    "opener": tuple(Opener),
    "reply": (*Move, *Mark),
}
SEED = 7


class Recipe(BaseModel):
    """A head's hyperparameters, kept beside its data."""

    model_config = ConfigDict(extra="forbid")

    files: str
    buckets: int
    linear_c: float
    meaning_scale: float
    hidden: int
    network_alpha: float
    network_epochs: int
    network_share: float
    sloppy_copies: int = 0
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
        save_arrays(WEIGHTS / f"{name}.safetensors", arrays.by_name, arrays.labels)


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
    """Blend the logits of two models, which make different mistakes."""
    examples = [*examples, *_variations(examples, recipe)]
    features = featurise(embedder, [example.text for example in examples])
    targets = np.array([[label in example.labels for label in labels] for example in examples], dtype=np.float32)
    meaning, wording, linear_bias = _fit_linear(features, targets, recipe)
    network = _fit_network(features.meanings, targets, recipe)
    share = recipe.network_share
    arrays = {
        "meaning": (1 - share) * meaning,
        "wording": (1 - share) * wording,
        "hidden": network.coefs_[0] * _NETWORK_SCALE,
        "hidden_bias": network.intercepts_[0],
        "output": share * network.coefs_[1],
        "bias": (1 - share) * linear_bias + share * network.intercepts_[1],
    }
    return Arrays(tuple(labels), arrays)


def _variations(examples: Sequence[Example], recipe: Recipe) -> Iterator[Example]:
    chance = random.Random(SEED)
    for example in list(examples) * recipe.sloppy_copies:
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


def _fit_linear(features: Features, targets: Matrix, recipe: Recipe) -> tuple[Matrix, Matrix, Matrix]:
    rows = sparse.hstack([features.meanings * recipe.meaning_scale, _wording_rows(features, recipe.buckets)]).tocsr()
    model = LogisticRegression(C=recipe.linear_c, class_weight="balanced", solver="liblinear", random_state=SEED)
    fitted = [(model.fit(rows, column).coef_[0], model.intercept_[0]) for column in targets.T]
    weights, bias = (np.array(part, dtype=np.float32) for part in zip(*fitted, strict=True))
    width = features.meanings.shape[1]
    return weights.T[:width] * recipe.meaning_scale, weights.T[width:], bias


def _wording_rows(features: Features, buckets: int) -> Any:
    wordings = features.wordings
    starts = np.cumsum([0, *(len(row.hashes) for row in wordings)])
    columns = np.concatenate([row.hashes % buckets for row in wordings])
    values = np.concatenate([row.weights for row in wordings])
    rows = sparse.csr_matrix((values, columns, starts), shape=(len(wordings), buckets))
    rows.sum_duplicates()
    return rows


# A unit vector's entries are too small for the network's usual starting weights.
_NETWORK_SCALE = 8


def _fit_network(meanings: Matrix, targets: Matrix, recipe: Recipe) -> Any:
    network = MLPClassifier(
        (recipe.hidden,), alpha=recipe.network_alpha, max_iter=recipe.network_epochs, random_state=SEED
    )
    with warnings.catch_warnings():
        # Stopping after a fixed number of epochs is the regulariser.
        warnings.simplefilter("ignore", ConvergenceWarning)
        return network.fit(meanings * _NETWORK_SCALE, targets)
