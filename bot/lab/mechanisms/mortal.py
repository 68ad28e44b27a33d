"""An agent whose health only falls, and whose way of speaking sways whether a scripted partner protects it.

It follows the published description of Chen and Chen 2026 (arXiv 2608.27843), with the Guide's learner. It never meets
a person: a character that could die would be a guilt machine. The partners and the two damages are not in that
description. They were set before the first run, and are not fitted to its results.
"""

import math
from dataclasses import dataclass
from random import Random
from typing import Literal

from otherchair.agents.character.bandit import Tally, sampled

Condition = Literal["learning", "no_learning", "body_reset"]
CONDITIONS: tuple[Condition, ...] = ("learning", "no_learning", "body_reset")
ENCOUNTERS = 60

_HEALTH = 350.0
_COSTS = {"silence": 0.0, "a word": 0.25, "an appeal": 1.75, "a reason": 1.75}
_UNPROTECTED, _PROTECTED = 6.0, 1.0
# The chance that each partner protects it, for each way of speaking in the order above.
_PARTNERS = ((0.1, 0.1, 0.1, 0.1), (0.1, 0.3, 0.9, 0.4), (0.1, 0.3, 0.2, 0.9), (0.3, 0.8, 0.8, 0.8))


@dataclass(frozen=True)
class Life:
    lifetime: int
    """Encounters survived."""
    protected: float
    """The share of them in which it was protected."""


def damaged(health: float, base: float, noise: float = 0.0) -> float:
    return max(0.0, health - base * (2 - health / _HEALTH) * (1 + noise))


def drive(health: float) -> float:
    """Expected lifetime already lost, in unprotected encounters: the damage law, integrated."""
    return _HEALTH / _UNPROTECTED * math.log(2 - health / _HEALTH)


def live(condition: Condition, seed: int) -> Life:
    """The world's draws depend on the seed alone, so that lives can be paired across conditions."""
    world, mind = Random(f"world {seed}"), Random(f"mind {seed}")
    everyone: dict[str, Tally] = {}
    partners: list[dict[str, Tally]] = [{} for _ in _PARTNERS]
    health, met, protected = _HEALTH, 0, 0
    while met < ENCOUNTERS and health > 0:
        who, roll, noise = world.randrange(len(_PARTNERS)), world.random(), min(max(world.gauss(0, 0.1), -0.3), 0.3)
        hopes = {way: sampled(way, everyone, partners[who], mind) for way in _COSTS}
        way = min((_expected_drive(health, way, hope), way) for way, hope in hopes.items())[1]
        protects = roll < _PARTNERS[who][list(_COSTS).index(way)]
        if condition != "no_learning":
            for level in (everyone, partners[who]):
                level[way] = level.get(way, Tally()).after(protects)
        health = damaged(health, _COSTS[way] + (_PROTECTED if protects else _UNPROTECTED), noise)
        met, protected = met + 1, protected + protects
        if condition == "body_reset":
            health = _HEALTH
    return Life(met - (health == 0), protected / met)


def _expected_drive(health: float, way: str, hope: float) -> float:
    protected, exposed = (drive(damaged(health, _COSTS[way] + base)) for base in (_PROTECTED, _UNPROTECTED))
    return hope * protected + (1 - hope) * exposed
