"""Identical characters that grow apart, with the product's own table and reflection.

It follows the published description of Liu 2026 (arXiv 2609.17331). The constants and defaults below are not in that
description. `Narrative.pull`, which closes the loop, was added and chosen after a first result without it had missed
the published one, so its agreement confirms nothing. The others were set before the first run.
"""

import itertools
import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal

import numpy as np

from otherchair.agents.character.stance_table import STANCES, Manner, Stance

Condition = Literal["reflection", "frozen", "isolated"]
CONDITIONS: tuple[Condition, ...] = ("reflection", "frozen", "isolated")
CHARACTERS = 5
NEARNESSES, WALKS, PULLS = (0.5, 0.8), (0.01, 0.05, 0.1, 0.2), (0.0, 0.02, 0.05, 0.1, 0.2)
PUBLISHED = {"distance": (1.91, 0.29), "determinism": (0.84, 0.10), "self_model_distance": (0.51, 0.13)}

_BASELINE = 0.8  # Published.
_NOISE = 0.1
_SOCIAL_PULL = 0.02
_SELF_MODEL_RATE = 0.02


@dataclass(frozen=True)
class Narrative:
    """A narrative is a unit vector that starts equally near the four stances' vectors, and wanders."""

    nearness: float = 0.5
    """Its cosine to each at the start. At 0.5 the stances' vectors are the four axes."""
    walk: float = 0.1
    pull: float = 0.1
    """How far what the character has just done draws it in a step."""

    def cosine(self, narrative: Sequence[float], stance: Stance) -> float:
        shared = sum(narrative) / 2
        own = (narrative[stance.rank] - shared / 2) / math.sqrt(0.75)
        return self.nearness * shared + math.sqrt(1 - self.nearness**2) * own


@dataclass
class Clone:
    manner: Manner = field(default_factory=Manner)
    stance: Stance = Stance.DEFENSIVE
    narrative: list[float] = field(default_factory=lambda: [0.5] * len(STANCES))
    self_model: list[float] = field(default_factory=lambda: [0.25] * len(STANCES))
    """How much of its recent time it has spent in each stance."""

    def live(self, company: Sequence[Stance], reflects: bool, kind: Narrative, chance: Random) -> None:
        """One step. Its own stance, and those of the characters around it, pull its narrative toward them."""
        drifted = [
            part
            + chance.gauss(0, kind.walk)
            + kind.pull * (stance is self.stance)
            + _SOCIAL_PULL * company.count(stance) / max(len(company), 1)
            for stance, part in zip(STANCES, self.narrative, strict=True)
        ]
        self.narrative = [part / math.hypot(*drifted) for part in drifted]
        reward = kind.cosine(self.narrative, self.stance) - _BASELINE + chance.gauss(0, _NOISE)
        if reflects:
            self.manner = self.manner.reflected(self.stance, reward)
        self.stance = chance.choices(STANCES, list(self.manner.row(self.stance).values()))[0]
        self.self_model = [
            share + _SELF_MODEL_RATE * ((stance is self.stance) - share)
            for stance, share in zip(STANCES, self.self_model, strict=True)
        ]

    @property
    def determinism(self) -> float:
        entropy = statistics.fmean(-sum(p * math.log(p) for p in row) for row in self.manner.table)
        return 1 - entropy / math.log(len(STANCES))

    @property
    def description(self) -> str:
        share = max(self.self_model)
        usual, firmness = STANCES[self.self_model.index(share)], self.determinism
        return f"I am {usual} {share:.0%} of the time, and {'set in my ways' if firmness > 0.5 else 'changeable'}."


@dataclass(frozen=True)
class Run:
    characters: list[Clone]
    distances: list[float]
    """At the start and after every tenth step."""

    @property
    def measures(self) -> dict[str, float]:
        return {
            "distance": _apart(self.characters, _between_tables),
            "determinism": statistics.fmean(one.determinism for one in self.characters),
            "self_model_distance": _apart(self.characters, _between_self_models),
        }

    def influence(self) -> list[float]:
        """They deliberate as in DeGroot's model, each heeding the others by how alike they describe themselves.

        Gives each one's weight in the view that they come to share.
        """
        likeness = np.array([[1 - _between_self_models(a, b) for b in self.characters] for a in self.characters])
        heed = likeness / likeness.sum(axis=1, keepdims=True)
        return [float(weight) for weight in np.linalg.matrix_power(heed, 200).mean(axis=0)]


def run(condition: Condition, steps: int, seed: int, narrative: Narrative) -> Run:
    chance, characters, distances = Random(seed), [Clone() for _ in range(CHARACTERS)], [0.0]
    for step in range(1, steps + 1):
        stances = [one.stance for one in characters]
        for place, one in enumerate(characters):
            company = [] if condition == "isolated" else stances[:place] + stances[place + 1 :]
            one.live(company, condition != "frozen", narrative, chance)
        if step % 10 == 0:
            distances.append(_apart(characters, _between_tables))
    return Run(characters, distances)


def landscape(steps: int, seeds: range) -> list[dict[str, float]]:
    """The mean distance between tables at the last step and at its highest, over the unpublished constants."""
    found = []
    for nearness, walk, pull in itertools.product(NEARNESSES, WALKS, PULLS):
        runs = [run("reflection", steps, seed, Narrative(nearness, walk, pull)) for seed in seeds]
        distance = statistics.fmean(one.measures["distance"] for one in runs)
        peak = max(distance, *map(statistics.fmean, zip(*(one.distances for one in runs), strict=True)))
        found.append({"nearness": nearness, "walk": walk, "pull": pull, "distance": distance, "peak": peak})
    return found


def _apart(characters: Sequence[Clone], between: Callable[[Clone, Clone], float]) -> float:
    return statistics.fmean(between(*pair) for pair in itertools.combinations(characters, 2))


def _between_tables(one: Clone, other: Clone) -> float:
    return one.manner.distance(other.manner)


def _between_self_models(one: Clone, other: Clone) -> float:
    """Cosine distance."""
    product = sum(a * b for a, b in zip(one.self_model, other.self_model, strict=True))
    return 1 - product / (math.hypot(*one.self_model) * math.hypot(*other.self_model))
