"""`otherchair report`: totals for operators and researchers."""

import asyncio
import csv
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict, fields
from datetime import UTC, datetime
from enum import StrEnum
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from otherchair.bot.settings import load_settings

if TYPE_CHECKING:
    from otherchair.bot.reports.usage import UsageRow

_HEADINGS = {
    "counts": "Counts",
    "completion": "Completion",
    "before": "Mean score before, where there is an after",
    "change": "Mean change, after minus before",
    "delayed change": "Mean change, delayed minus before",
    "ratings": "Experience ratings, 1 to 5",
    "feelings": "Guesses at a feeling",
    "circles": "Circles",
    "referrals": "Crisis referrals",
}
_NOTES = (
    "Groups under five are withheld. In a mean and its interval each person counts once. "
    "People choose whether to answer and there is no control group, so a change is not evidence of benefit. "
    "two-questions and the Russian panas-10 are unvalidated."
)


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"


def report(
    shape: Annotated[Format, typer.Option("--format", case_sensitive=False, help="How to print it.")] = Format.TABLE,
) -> None:
    """Print counts, completion, mean changes and ratings, with no text and no identities."""
    from otherchair.bot.app.resources import open_store
    from otherchair.bot.reports.usage import Totals, UsageRow

    async def gathered() -> list[UsageRow]:
        async with open_store(load_settings()) as store:
            return (await Totals.of(store)).rows(await store.counts(), datetime.now(UTC).year)

    rows = asyncio.run(gathered())
    if shape is Format.JSON:
        typer.echo(json.dumps({"notes": _NOTES, "rows": [asdict(row) for row in rows]}, ensure_ascii=False, indent=2))
    elif shape is Format.CSV:
        writer = csv.DictWriter(sys.stdout, [field.name for field in fields(UsageRow)], lineterminator="\n")
        writer.writeheader()
        writer.writerows(asdict(row) | {"withheld": json.dumps(row.withheld)} for row in rows)
    else:
        _print_table(rows)


def _print_table(rows: Sequence["UsageRow"]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table("", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in ("value", "95% interval", "n", "people"):
        table.add_column(heading, justify="right", no_wrap=True)
    for section, group in groupby(rows, lambda row: row.section):
        table.add_row(Text(_HEADINGS[section], "bold"))
        for row in group:
            name = f"  {row.measure}" if row.language == "all" else f"    in {row.language}"
            interval = "" if row.ci_low is None else f"{row.ci_low:.2f} to {row.ci_high:.2f}"
            sizes = ("" if size is None else str(size) for size in (row.n, row.people))
            table.add_row(Text(name), _value(row), interval, *sizes)
        table.add_section()
    Console(highlight=False).print(table, _NOTES)


def _value(row: "UsageRow") -> str:
    if row.value is None:
        return "withheld" if row.withheld else "no data"
    if row.n is None:
        return str(row.value)
    if row.section in ("completion", "feelings"):
        return f"{row.value:.0%}"
    return f"{row.value:+.2f}" if row.section.endswith("change") else f"{row.value:.2f}"
