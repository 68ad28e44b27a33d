"""The statistics of a trial. The tests check them against statsmodels, and by simulation."""

import itertools
import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import stats

Pair = tuple[float, float]
"""A baseline and an outcome."""


@dataclass(frozen=True)
class Difference:
    """`arm` minus `against`. The figures are None where too few have answered."""

    arm: str
    against: str
    n: int
    n_against: int
    difference: float | None = None
    interval: tuple[float, float] | None = None
    p: float | None = None
    p_holm: float | None = None
    effect_size: float | None = None
    effect_size_interval: tuple[float, float] | None = None


def contrasts(arms: Mapping[str, Sequence[Pair]]) -> list[Difference]:
    """Between every two arms, from one least-squares model of the outcome on the arm and the baseline (ANCOVA).

    The effect size is Hedges' g: the adjusted difference over the outcome's pooled, unadjusted standard deviation.
    """
    found = [Difference(a, b, len(arms[a]), len(arms[b])) for a, b in itertools.combinations(arms, 2)]
    filled = [arm for arm in arms if arms[arm]]
    if len(filled) < 2:
        return found
    baseline, outcome = np.array([pair for arm in filled for pair in arms[arm]], dtype=float).T
    members = np.repeat(np.eye(len(filled)), [len(arms[arm]) for arm in filled], axis=0)
    model = np.column_stack([members, baseline])
    # A baseline that varies within no arm, as when there is none, says nothing.
    model = model if np.linalg.matrix_rank(model) > len(filled) else members
    freedom, weights = len(outcome) - model.shape[1], np.linalg.lstsq(model, outcome)[0]
    residue = float(np.sum((outcome - model @ weights) ** 2))
    if freedom < 1 or residue < 1e-12:
        return found
    covariance, within = residue / freedom * np.linalg.inv(model.T @ model), len(outcome) - len(filled)
    spread = math.sqrt(np.sum((outcome - members @ np.linalg.lstsq(members, outcome)[0]) ** 2) / within)
    per_point = (1 - 3 / (4 * within - 1)) / spread

    def estimated(one: Difference) -> Difference:
        a, b = filled.index(one.arm), filled.index(one.against)
        size = float(weights[a] - weights[b])
        error = math.sqrt(covariance[a, a] + covariance[b, b] - 2 * covariance[a, b])
        low, high = (float(end) for end in stats.t.interval(0.95, freedom, size, error))
        p = float(2 * stats.t.sf(abs(size) / error, freedom))
        standard = {"effect_size": size * per_point, "effect_size_interval": (low * per_point, high * per_point)}
        return replace(one, difference=size, interval=(low, high), p=p, **standard)  # type: ignore[arg-type]

    found = [estimated(one) if one.n and one.n_against else one for one in found]
    ps = sorted(one.p for one in found if one.p is not None)
    holm = dict(zip(ps, itertools.accumulate(((len(ps) - at) * p for at, p in enumerate(ps)), max), strict=True))
    return [one if one.p is None else replace(one, p_holm=min(1, holm[one.p])) for one in found]


def cronbach_alpha(people: Sequence[Sequence[int]]) -> tuple[float, tuple[float, float]] | None:
    """With Feldt's 95% interval. One row a person, one column an item."""
    if len(people) < 3 or (items := len(people[0])) < 2:
        return None
    answers = np.array(people, dtype=float)
    if not (total := answers.sum(axis=1).var(ddof=1)):
        return None
    alpha = float(items / (items - 1) * (1 - answers.var(axis=0, ddof=1).sum() / total))
    low, high = 1 - (1 - alpha) * stats.f.ppf([0.975, 0.025], len(people) - 1, (len(people) - 1) * (items - 1))
    return alpha, (float(low), float(high))


def sample_size(effect: float, correlation: float, power: float, alpha: float, ratio: int = 1) -> int:
    """Of the smaller of two arms, for a two-sided test. `correlation` is that of the baseline with the outcome."""

    def reached(n: int) -> bool:
        freedom = n * (1 + ratio) - 2 - bool(correlation)
        shift = effect / math.sqrt((1 - correlation**2) * (1 / n + 1 / (n * ratio)))
        edge = stats.t.ppf(1 - alpha / 2, freedom)
        return bool(stats.nct.sf(edge, freedom, shift) + np.nan_to_num(stats.nct.cdf(-edge, freedom, shift)) >= power)

    return 2 + bisect_left(range(2, 10**8), True, key=reached)
