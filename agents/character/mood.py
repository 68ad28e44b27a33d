"""How a reply changes the character. Code decides this; models only voice it.

The rules:
- Belief in the harsh thought runs from 1 to 10. It starts at 9, or at 8 or 7 for a character who has grown stronger.
- A helpful reply lowers it by one, or by two if it tries something new or combines moves. No reply does more.
- Dismissal, agreement and attack raise it by one. Everything else leaves it be.
- Help pulls the stance one step open, and hurt one step closed. The manner's table decides whether it goes, except
  that an attack always brings withdrawal, and that the belief bounds how open or closed help can leave it.
- After each round a reflection rewards the stance that the reply pulled toward.
- Each helpful reply adds to the character's strength for good. A hurtful one costs it for this exercise only.
- The character has come round at a belief of 3, which from 9 three good replies can reach and two cannot.
"""

from typing import Literal

from pydantic import BaseModel

from otherchair.agents.character.stance_table import Manner, Stance
from otherchair.agents.reader.labels import HELPFUL, UNHELPFUL, Move

__all__ = ["HURTFUL", "MAX_BELIEF", "Landing", "Mood", "Stance", "landing_of"]

MAX_BELIEF = 10
FIRST_STRENGTH = 6
MAX_STRENGTH = 30
_STEADY, _STRONG = 12, 22
_COST_OF_HURT = 3
_COME_ROUND = 3
# Enough that a character with no history always follows the reply.
_PULL = 3.0

Landing = Move | Literal["repeat", "unclear"]
"""The one thing about a reply that the character reacts to."""
Footing = Literal["tender", "steady", "strong"]

HURTFUL = (Move.ATTACK, Move.AGREE, Move.DISMISS)


def landing_of(moves: tuple[Move, ...]) -> Landing:
    """What hurts is heard first, then what helps, then what merely misses."""
    for hurtful in HURTFUL:
        if hurtful in moves:
            return hurtful
    for kind in (HELPFUL, UNHELPFUL):
        for move in moves:
            if move in kind:
                return move
    return "unclear"


class Mood(BaseModel, frozen=True):
    belief: int = 9
    stance: Stance = Stance.DEFENSIVE
    helped_by: tuple[Move, ...] = ()
    manner: Manner = Manner()
    reserve: int = FIRST_STRENGTH
    """The strength that carries over."""
    strain: int = 0
    """What hurt has cost in this exercise."""

    @classmethod
    def at_meeting(cls, manner: Manner, reserve: int) -> "Mood":
        row = manner.row(Stance.DEFENSIVE)
        stance = min(max(row, key=row.__getitem__), Stance.WAVERING, key=lambda one: one.rank)
        return cls(
            belief=9 - (reserve >= _STEADY) - (reserve >= _STRONG), stance=stance, manner=manner, reserve=reserve
        )

    @property
    def footing(self) -> Footing:
        strength = self.reserve - self.strain
        return "strong" if strength >= _STRONG else "steady" if strength >= _STEADY else "tender"

    @property
    def softened(self) -> bool:
        return self.stance.rank >= Stance.WAVERING.rank

    def has_come_round(self, story_is_ready: bool = False) -> bool:
        return self.softened and self.belief <= _COME_ROUND + story_is_ready

    def after(self, landing: Landing, moves: tuple[Move, ...], reflect: bool = True) -> "Mood":
        if landing in HURTFUL:
            toward = Stance.WITHDRAWN if landing is Move.ATTACK else self.stance.shifted(-1)
            changes = {
                "belief": min(MAX_BELIEF, self.belief + 1),
                "stance": toward if landing is Move.ATTACK else self._pulled(toward),
                "strain": self.strain + _COST_OF_HURT,
                "manner": self.manner.reflected(toward, 1).reflected(Stance.OPEN, -1),
            }
        elif landing in HELPFUL:
            helpful, toward = tuple(move for move in moves if move in HELPFUL), self.stance.shifted(1)
            belief = max(1, self.belief - (2 if len(helpful) > 1 or landing not in self.helped_by else 1))
            fitting = Stance.OPEN if belief <= 4 else Stance.WAVERING if belief <= 6 else Stance.DEFENSIVE
            # However guarded its history has made it, a kind person can always reach it within one exercise.
            rank = min(max(self._pulled(toward).rank, fitting.rank - 1), fitting.rank, toward.rank)
            changes = {
                "belief": belief,
                "stance": self.stance.shifted(max(0, rank - self.stance.rank)),
                "helped_by": self.helped_by + helpful,
                "reserve": min(MAX_STRENGTH, self.reserve + 1),
                "manner": self.manner.reflected(toward, 1).reflected(Stance.WITHDRAWN, -1),
            }
        else:
            return self
        return self.model_copy(update=changes if reflect else changes | {"manner": self.manner})

    def _pulled(self, toward: Stance) -> Stance:
        row = self.manner.row(self.stance)
        return toward if _PULL * row[toward] > row[self.stance] else self.stance
