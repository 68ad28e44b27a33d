"""Find which of the remarks that a story expects was made, or abstain."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from otherchair.agents.library.likeness import Likeness
from otherchair.agents.library.sheets import Remark

_WORDING = 0.6
_NEAR = 0.62
# The answer to another question is worse than none.
_NEAR_FOR_A_QUESTION = 0.7
_OF_AN_EARLIER_SCENE, _OF_THE_LIFE, _COMMON = -0.1, -0.03, -0.06
_OF_ANOTHER_KIND = -0.12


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


def remark_made(likeness: Likeness, expected: Expected, parts: Sequence[Said]) -> Remark | None:
    """The nearest, if it is near. A question that has an answer comes before any other part of the reply."""
    pools = (expected.now, 0.0), (expected.before, _OF_AN_EARLIER_SCENE), (expected.life, _OF_THE_LIFE)
    remarks = [(remark, lean) for pool, lean in (*pools, (expected.common, _COMMON)) for remark in pool]
    if not remarks:
        return None
    by_meaning, by_wording = likeness.scores([part.text for part in parts], [remark.samples for remark, _ in remarks])
    scores = by_meaning + _WORDING * by_wording + np.array([lean for _, lean in remarks])
    questions = np.array([remark.is_question for remark, _ in remarks])
    scores += _OF_ANOTHER_KIND * (np.array([[part.asks] for part in parts]) != questions)
    # An "oh no" at the start matches sympathy perfectly, and is not what the reply is about.
    scores -= np.array([[0 if part.asks else 0.3 * (1 - part.share)] for part in parts])
    asked = np.where(np.array([[part.asks] for part in parts]) & questions, scores, -1).max(axis=0)
    if asked.max() >= max(_NEAR_FOR_A_QUESTION, scores.max() - 0.15):
        return remarks[int(asked.argmax())][0]
    best = scores.max(axis=0) - np.where(questions, _NEAR_FOR_A_QUESTION, _NEAR)
    return remarks[int(best.argmax())][0] if best.max() >= 0 else None
