"""What the Guide has learnt about a person: which hints help them, and how much help they still need."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from random import Random

from pydantic import BaseModel

from otherchair.agents.character import bandit
from otherchair.agents.character.bandit import Tally
from otherchair.agents.reader.labels import Move

_NEWCOMER_HINTS = 3
_SKILL_RATE = 0.15
# From nothing, 8 and 15 helpful replies in a row.
_PRACTISED, _FLUENT = 0.7, 0.9


class Skill(IntEnum):
    LEARNING = 0
    PRACTISED = 1
    """A hint is shown in the first round and after a miss, and otherwise on request."""
    FLUENT = 2
    """A hint is shown only after a miss, or on request."""


class Coaching(BaseModel):
    hints: dict[str, Tally] = {}
    skill: float = 0
    """The share of recent replies that helped, in the person's own words."""

    @property
    def level(self) -> Skill:
        return Skill((self.skill >= _PRACTISED) + (self.skill >= _FLUENT))

    @property
    def newcomer(self) -> bool:
        return sum(tally.worked + tally.failed for tally in self.hints.values()) < _NEWCOMER_HINTS

    def choose(self, kinds: Sequence[Move], totals: Mapping[str, int], chance: Random) -> Move:
        everyone: dict[str, Tally] = {
            kind: Tally(worked=totals.get(_count(kind, True), 0), failed=totals.get(_count(kind, False), 0))
            for kind in kinds
        }
        return bandit.choose(kinds, everyone, self.hints, chance)

    def learn(self, hinted: Move | None, helped: bool) -> list[str]:
        """The reward is the reply alone, never time spent. Gives the counts to add to everyone's."""
        self.skill += _SKILL_RATE * (helped - self.skill)
        if hinted is None:
            return []
        self.hints[hinted] = self.hints.get(hinted, Tally()).after(helped)
        return [_count(hinted, helped)]


def _count(kind: Move, helped: bool) -> str:
    return f"hints:{kind}:{'helped' if helped else 'missed'}"
