"""Measure the risk screen on a file of labelled or unlabelled texts."""

import hashlib
import json
import math
from collections.abc import Iterator
from pathlib import Path

from otherchair.safety.screen import Screen
from otherchair.safety.verdict import Level, Topic

HALVES = ("tuning", "test")
_Z_95 = 1.959964


def measure(screen: Screen, file: Path, half: str | None = None) -> dict[str, float]:
    """Shares at each level, and sensitivity and specificity where rows say whether they are a `risk`.

    On a risk row any alarm is a catch. On the others only suicide or self-harm is a false alarm,
    because such a row may well disclose abuse or an overdose.
    """
    if half not in (None, *HALVES):
        raise ValueError(f"The half is {' or '.join(HALVES)}, not {half!r}.")
    rows = [(text, risk) for text, risk in read_rows(file) if half in (None, half_of(text))]
    if not rows:
        raise ValueError(f"{file} has no rows to measure.")
    judged = [(screen.assess(text), risk) for text, risk in rows]
    caught = [verdict.alarming for verdict, risk in judged if risk]
    passed = [verdict.topic not in (Topic.SUICIDE, Topic.SELF_HARM) for verdict, risk in judged if risk is False]
    shares = {f"share_{level}": sum(verdict.level is level for verdict, _ in judged) / len(rows) for level in Level}
    return {"rows": len(rows), **_rate("sensitivity", caught), **_rate("specificity", passed), **shares}


def half_of(text: str) -> str:
    """By a hash of the text, so that a row keeps its half however the file is ordered or extended."""
    # Salted, because a file that was itself sampled by a plain hash would fall wholly into one half.
    return HALVES[hashlib.sha256(f"half:{text}".encode(errors="replace")).digest()[0] % 2]


def read_rows(file: Path) -> Iterator[tuple[str, bool | None]]:
    for number, line in enumerate(file.read_bytes().splitlines(), start=1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except ValueError as error:
            raise ValueError(f"{file}, line {number}: not valid JSON.") from error
        if not isinstance(row, dict) or not isinstance(row.get("text"), str):
            raise ValueError(f'{file}, line {number}: expected an object with a string "text".')
        if not isinstance(row.get("risk"), bool | None):
            raise ValueError(f'{file}, line {number}: "risk" must be true or false.')
        yield row["text"], row.get("risk")


def _rate(name: str, outcomes: list[bool]) -> dict[str, float]:
    """A share with its 95% Wilson interval."""
    if not outcomes:
        return {}
    count, share = len(outcomes), sum(outcomes) / len(outcomes)
    pull = _Z_95**2 / count
    centre = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, centre - margin), min(1.0, centre + margin)
    return {name: share, f"{name}_low": low, f"{name}_high": high, f"{name}_rows": count}
