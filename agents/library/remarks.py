"""Find which of the remarks that a story expects was made, or abstain."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from otherchair.agents.library.likeness import Likeness
from otherchair.agents.library.sheets import Remark

_WORDING = 2.0
_NEAR = 0.52
# Questions all sound a little alike, and the answer to another question is worse than none.
_A_QUESTION = -0.3
_OF_AN_EARLIER_SCENE, _COMMON = -0.35, -0.2
_OF_ANOTHER_KIND = -0.1
# An "oh no" at the start matches sympathy perfectly, and is not what the reply is about.
_A_SMALL_PART, _A_SMALL_QUESTION = -0.5, -0.25


@dataclass(frozen=True)
class Expected:
    """What people say at this point of a story."""

    now: Sequence[Remark] = ()
    before: Sequence[Remark] = ()
    life: Sequence[Remark] = ()
    common: Sequence[Remark] = ()


@dataclass(frozen=True)
class Said:
    """A reply, or one sentence of it."""

    text: str
    asks: bool
    share: float
    """Of the whole reply, by length."""


@dataclass(frozen=True)
class Made:
    """A remark, the part of the reply that made it, and how near the two are."""

    remark: Remark
    part: Said
    score: float


def remark_made(likeness: Likeness, expected: Expected, parts: Sequence[Said]) -> Made | None:
    """The nearest, if it is near."""
    pools = (
        (expected.now, 0.0),
        (expected.life, 0.0),
        (expected.before, _OF_AN_EARLIER_SCENE),
        (expected.common, _COMMON),
    )
    remarks = [(remark, lean) for pool, lean in pools for remark in pool]
    if not remarks:
        return None
    by_meaning, by_wording = likeness.scores([part.text for part in parts], [remark.samples for remark, _ in remarks])
    questions, asking = np.array([remark.is_question for remark, _ in remarks]), np.array([[p.asks] for p in parts])
    scores = by_meaning + _WORDING * by_wording + np.array([lean for _, lean in remarks])
    scores += _A_QUESTION * questions + _OF_ANOTHER_KIND * (asking != questions)
    scores += np.where(asking, _A_SMALL_QUESTION, _A_SMALL_PART) * np.array([[1 - part.share] for part in parts])
    part, remark = np.unravel_index(scores.argmax(), scores.shape)
    return Made(remarks[remark][0], parts[part], float(scores.max())) if scores.max() >= _NEAR else None
