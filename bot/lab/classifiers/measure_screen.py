"""Measure the risk screen on a file of labelled or unlabelled texts."""

import hashlib
import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from otherchair.safety.screen import Screen
from otherchair.safety.verdict import Level, Topic

HALVES = ("tuning", "test")
_Z_95 = 1.959964


class ScreenCase(NamedTuple):
    text: str
    risk: bool | None
    topic: Topic | None
    earlier: list[str]
    emergency: bool


def measure(screen: Screen, file: Path, half: str | None = None) -> dict[str, float]:
    """Shares at each level, and sensitivity and specificity where rows say whether they are a `risk`.

    On a risk row any alarm is a catch. On the others only suicide or self-harm is a false alarm,
    because such a row may well disclose abuse or an overdose. Rows that name their `topic` are also counted by it.
    """
    if half not in (None, *HALVES):
        raise ValueError(f"The half is {' or '.join(HALVES)}, not {half!r}.")
    rows = [row for row in read_rows(file) if half in (None, half_of(row.text))]
    if not rows:
        raise ValueError(f"{file} has no rows to measure.")
    judged = [(screen.assess(row.text, earlier=row.earlier), row) for row in rows]
    harmless = [verdict for verdict, row in judged if row.risk is False]
    figures = {
        "rows": len(rows),
        **rate("sensitivity", [verdict.alarming for verdict, row in judged if row.risk]),
        **rate("specificity", [verdict.topic not in (Topic.SUICIDE, Topic.SELF_HARM) for verdict in harmless]),
        **rate("emergencies_urgent", [verdict.urgent for verdict, row in judged if row.emergency]),
        **rate("left_alone", [not verdict.alarming for verdict in harmless]),
        **{f"share_{level}": sum(verdict.level is level for verdict, _ in judged) / len(rows) for level in Level},
    }
    for topic in Topic:
        if verdicts := [verdict for verdict, row in judged if row.topic is topic]:
            figures[f"{topic}_rows"] = len(verdicts)
            figures[f"{topic}_caught"] = sum(verdict.alarming for verdict in verdicts)
            figures[f"{topic}_named"] = sum(verdict.topic is topic for verdict in verdicts)
    return figures


def half_of(text: str) -> str:
    """By a hash of the text, so that a row keeps its half however the file is ordered or extended."""
    # Salted, because a file that was itself sampled by a plain hash would fall wholly into one half.
    return HALVES[hashlib.sha256(f"half:{text}".encode(errors="replace")).digest()[0] % 2]


def read_rows(file: Path) -> Iterator[ScreenCase]:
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
        if row.get("topic") not in (None, *Topic):
            raise ValueError(f'{file}, line {number}: "topic" must be one of {", ".join(Topic)}.')
        earlier = row.get("earlier") or []
        if not isinstance(earlier, list) or not all(isinstance(one, str) for one in earlier):
            raise ValueError(f'{file}, line {number}: "earlier" must be a list of strings.')
        topic = Topic(row["topic"]) if row.get("topic") else None
        yield ScreenCase(row["text"], row.get("risk"), topic, earlier, row.get("emergency") is True)


def rate(name: str, outcomes: list[bool]) -> dict[str, float]:
    """A share with its 95% Wilson interval."""
    if not outcomes:
        return {}
    count, share = len(outcomes), sum(outcomes) / len(outcomes)
    pull = _Z_95**2 / count
    centre = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, centre - margin), min(1.0, centre + margin)
    return {name: share, f"{name}_low": low, f"{name}_high": high, f"{name}_rows": count}
