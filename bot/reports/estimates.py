"""A mean with its interval."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from scipy import stats


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float
    high: float
    """With `low`, the 95% t interval. One value gives none, and both are then the mean."""
    sd: float
    n: int

    @classmethod
    def of(cls, values: Sequence[float]) -> "Estimate":
        mean, n = statistics.fmean(values), len(values)
        sd = statistics.stdev(values) if n > 1 else 0.0
        margin = float(stats.t.ppf(0.975, n - 1)) * sd / n**0.5 if n > 1 else 0.0
        return cls(mean, mean - margin, mean + margin, sd, n)

    def __format__(self, spec: str) -> str:
        return f"{self.mean:{spec}} ({self.low:{spec}} to {self.high:{spec}})"

    def fields(self, name: str) -> dict[str, float | list[float]]:
        """For JSON: the mean under the name itself."""
        return {name: self.mean, f"{name}_sd": self.sd, f"{name}_interval": [self.low, self.high]}
