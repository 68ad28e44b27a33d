"""How a reply changes the character. Code decides this; models only voice it.

The rules:
- Belief in the harsh thought runs from 1 to 10 and starts at 9.
- A helpful reply lowers it by one, or by two if it tries something new or combines moves. No reply does more.
- Dismissal, agreement and attack raise it by one. Everything else leaves it be.
- The stance moves along `_TRANSITIONS`, and is never more open than the belief allows.
- The character has come round at a belief of 3, which three good replies can reach and two cannot.
"""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

from otherchair.agents.reader.labels import HELPFUL, UNHELPFUL, Move

MAX_BELIEF = 10
_COME_ROUND = 3

Landing = Move | Literal["repeat", "unclear"]
"""The one thing about a reply that the character reacts to."""


class Stance(StrEnum):
    WITHDRAWN = "withdrawn"
    DEFENSIVE = "defensive"
    WAVERING = "wavering"
    OPEN = "open"

    @property
    def rank(self) -> int:
        return list(Stance).index(self)


_HURTFUL = (Move.ATTACK, Move.AGREE, Move.DISMISS)
_TRANSITIONS = {
    # stance: (after help, after dismissal or agreement). An attack always leads to withdrawal.
    Stance.WITHDRAWN: (Stance.DEFENSIVE, Stance.WITHDRAWN),
    Stance.DEFENSIVE: (Stance.WAVERING, Stance.WITHDRAWN),
    Stance.WAVERING: (Stance.OPEN, Stance.DEFENSIVE),
    Stance.OPEN: (Stance.OPEN, Stance.WAVERING),
}


def landing_of(moves: tuple[Move, ...]) -> Landing:
    """What hurts is heard first, then what helps, then what merely misses."""
    for hurtful in _HURTFUL:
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

    @property
    def softened(self) -> bool:
        return self.stance.rank >= Stance.WAVERING.rank

    def has_come_round(self, story_is_ready: bool = False) -> bool:
        return self.softened and self.belief <= _COME_ROUND + story_is_ready

    def after(self, landing: Landing, moves: tuple[Move, ...]) -> "Mood":
        helped, hurt = _TRANSITIONS[self.stance]
        if landing in _HURTFUL:
            stance = Stance.WITHDRAWN if landing is Move.ATTACK else hurt
            return Mood(belief=min(MAX_BELIEF, self.belief + 1), stance=stance, helped_by=self.helped_by)
        if landing not in HELPFUL:
            return self
        helpful = tuple(move for move in moves if move in HELPFUL)
        belief = max(1, self.belief - (2 if len(helpful) > 1 or landing not in self.helped_by else 1))
        allowed = Stance.OPEN if belief <= 4 else Stance.WAVERING if belief <= 6 else Stance.DEFENSIVE
        stance = min(helped, allowed, key=lambda option: option.rank)
        return Mood(belief=belief, stance=stance, helped_by=self.helped_by + helpful)
