"""Commands that answer each line of JSON with one line of JSON."""

import json
import sys
from collections.abc import Callable
from typing import Any

import typer

from otherchair.safety.common.text import MOST_SCREENED, clipped, plain


def answer_lines(answer: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    """A bad line is answered with {"error"}, so that answers stay in step with their lines."""
    failed = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            result = answer(_row(line))
        except ValueError as error:
            result, failed = {"error": f"Line {number}: {error}."}, True
        print(json.dumps(result), flush=True)
    if failed:
        raise typer.Exit(1)


def text_field(row: dict[str, Any], name: str) -> str:
    if not isinstance(row.get(name), str):
        raise ValueError(f'"{name}" must be a string')
    return plain(clipped(row[name], MOST_SCREENED))


def _row(line: bytes) -> dict[str, Any]:
    try:
        row = json.loads(line.decode("utf-8-sig"), strict=False)
    except (ValueError, RecursionError):
        row = None
    if not isinstance(row, dict):
        raise ValueError("not a JSON object in UTF-8")
    return row
