"""Every speed measurement. Run on an idle Linux machine: `.venv/bin/python -m benchmarks.speed`."""

import asyncio
from enum import StrEnum
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from benchmarks import cost, latency, load, stored
from benchmarks.report import Report
from benchmarks.texts import Texts
from otherchair.agents.library.library import Library
from otherchair.agents.models.encoder_files import prepare
from otherchair.bot import logs
from otherchair.bot.settings import load_settings
from otherchair.safety.common.language import LANGUAGES

_PATIENCE_SECONDS = 1800


class Part(StrEnum):
    MODEL = "model"
    LIBRARY = "library"
    COST = "cost"
    LOAD = "load"
    STORED = "stored"


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="All of them, if none is named.")] = None,
    scale: Annotated[float, typer.Option(min=0.05, help="Below 1, a rough look with fewer people.")] = 1,
    rate: Annotated[list[float] | None, typer.Option(min=1, help="Rounds a second under load; repeatable.")] = None,
    against: Annotated[
        Path | None, typer.Option(exists=True, resolve_path=True, help="Another checkout, for `cost`.")
    ] = None,
) -> None:
    """Measure Otherchair's speed. Exits with 1 if a target is missed."""
    logs.configure("warning")
    prepare(load_settings().otherchair_encoder_dir)
    library, report = Library(), Report()
    texts = {language: Texts(library, language, Random(0)) for language in LANGUAGES}
    measurements = {
        Part.MODEL: ("With a model that takes L = 1 s", latency.with_a_model),
        Part.LIBRARY: ("From the library", latency.from_the_library),
        Part.COST: ("Processor time", partial(cost.side_by_side, against=against)),
        Part.LOAD: ("Under load", partial(load.under_load, rates=rate or [])),
        Part.STORED: ("With many people stored", stored.with_many_stored),
    }
    for part in parts or Part:
        title, measure = measurements[part]
        report.section(title)
        asyncio.run(asyncio.wait_for(measure(report, texts, scale), _PATIENCE_SECONDS))
    raise typer.Exit(bool(report.missed))


if __name__ == "__main__":
    typer.run(main)
