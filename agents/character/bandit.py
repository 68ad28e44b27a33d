"""Learns which of a few options works, for everyone and for one partner, by Thompson sampling.

After Chen and Chen 2026 (arXiv 2608.27843): a Beta posterior at each of two levels, the partner's at weight 0.5.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from pydantic import BaseModel

OWN_WEIGHT = 0.5
_Option = TypeVar("_Option", bound=str)


class Tally(BaseModel, frozen=True):
    worked: float = 0
    failed: float = 0

    def after(self, reward: float) -> "Tally":
        """The reward runs from 0 to 1."""
        return Tally(worked=self.worked + reward, failed=self.failed + 1 - reward)

    def sample(self, chance: Random) -> float:
        return chance.betavariate(1 + self.worked, 1 + self.failed)


Evidence = Mapping[str, Tally]


def sampled(option: str, everyone: Evidence, own: Evidence, chance: Random) -> float:
    """One draw of how likely the option is to work. However large the crowd, it never outweighs the partner."""
    shared, personal = (level.get(option, Tally()).sample(chance) for level in (everyone, own))
    return (1 - OWN_WEIGHT) * shared + OWN_WEIGHT * personal


def choose(options: Sequence[_Option], everyone: Evidence, own: Evidence, chance: Random) -> _Option:
    return max(options, key=lambda option: sampled(option, everyone, own, chance))
