"""Prints figures beside their targets, and remembers the misses."""

import os
from collections.abc import Iterable

import numpy as np


def percentile(values: Iterable[float], rank: float) -> float:
    return float(np.percentile(list(values), rank))


def median(values: Iterable[float]) -> float:
    return percentile(values, 50)


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def section(self, title: str) -> None:
        print(f"\n{title} (load average at the start {os.getloadavg()[0]:.2f})", flush=True)

    def figure(self, name: str, value: float, at_most: float | None = None, at_least: float | None = None) -> None:
        line = f"  {name}: {value:,.0f}" if value >= 1000 or value == int(value) else f"  {name}: {value:.4g}"
        if at_most is not None or at_least is not None:
            met = (at_most is None or value <= at_most) and (at_least is None or value >= at_least)
            target = f"at most {at_most:g}" if at_least is None else f"at least {at_least:g}"
            line += f" ({target}: {'met' if met else 'MISSED'})"
            if not met:
                self.missed.append(name)
        print(line, flush=True)
