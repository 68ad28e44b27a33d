"""The character's manner: a table of transitions among the four stances, which reflection edits.

After Liu 2026 (arXiv 2609.17331). Each stance z has a value V[z], and a row of the table is
softmax(log base + β·V). A reflection with reward r moves one value by 0.05·tanh(2r). The base table and the bounds
on V are our own.
"""

import math
from enum import StrEnum

from pydantic import BaseModel


class Stance(StrEnum):
    WITHDRAWN = "withdrawn"
    DEFENSIVE = "defensive"
    WAVERING = "wavering"
    OPEN = "open"

    @property
    def rank(self) -> int:
        return STANCES.index(self)

    def shifted(self, steps: int) -> "Stance":
        return STANCES[min(max(self.rank + steps, 0), len(STANCES) - 1)]


STANCES = tuple(Stance)
Table = list[list[float]]

# From the row's stance to the column's. Staying is likeliest, then a step to either side.
BASE: Table = [
    [0.50, 0.30, 0.15, 0.05],
    [0.20, 0.45, 0.25, 0.10],
    [0.10, 0.25, 0.45, 0.20],
    [0.05, 0.15, 0.30, 0.50],
]
SHARPNESS = 4.0
LEARNING_RATE = 0.05
BOUND = 1.0


class Manner(BaseModel, frozen=True):
    values: tuple[float, ...] = (0.0,) * len(STANCES)

    @property
    def table(self) -> Table:
        return [list(self.row(stance).values()) for stance in STANCES]

    def row(self, stance: Stance) -> dict[Stance, float]:
        weights = [base * math.exp(SHARPNESS * v) for base, v in zip(BASE[stance.rank], self.values, strict=True)]
        return {to: weight / sum(weights) for to, weight in zip(STANCES, weights, strict=True)}

    def reflected(self, stance: Stance, reward: float) -> "Manner":
        values = list(self.values)
        values[stance.rank] = min(max(values[stance.rank] + LEARNING_RATE * math.tanh(2 * reward), -BOUND), BOUND)
        return Manner(values=tuple(values))

    @property
    def openness(self) -> float:
        """How far the table has moved toward the two open stances: 0 at first, and between -1 and 1."""
        base, now = BASE[Stance.DEFENSIVE.rank], self.table[Stance.DEFENSIVE.rank]
        return sum(now[Stance.WAVERING.rank :]) - sum(base[Stance.WAVERING.rank :])

    def distance(self, other: "Manner") -> float:
        """Frobenius, between the two tables."""
        return math.dist([p for row in self.table for p in row], [p for row in other.table for p in row])
