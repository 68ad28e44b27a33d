"""`otherchair lab`: reading, checking, training and measuring."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from otherchair.bot.cli.json_lines import answer_lines, text_field
from otherchair.bot.settings import load_settings
from otherchair.safety.common.datafile import DataError
from otherchair.safety.common.embeddings import Embedder

lab = typer.Typer(help="Tools for operators and researchers.", no_args_is_help=True)

Rows = Annotated[Path | None, typer.Option(exists=True, dir_okay=False, help="A labelled JSON Lines file.")]


@lab.command()
def read() -> None:
    """Lines of {"thought"} give {"trap"}; lines of {"thought", "reply"} give {"moves"}."""
    from otherchair.agents.reader.reader import Reader

    reader = Reader(_encoder())

    def reading(row: dict[str, Any]) -> dict[str, Any]:
        thought = text_field(row, "thought")
        if row.get("reply") is None:
            return {"trap": reader.trap(thought)}
        return {"moves": reader.read(thought, text_field(row, "reply")).moves}

    answer_lines(reading)


@lab.command()
def stories(folder: Path) -> None:
    """Check a folder of stories."""
    from otherchair.agents.library.library import Library

    for name, story in Library().checked(folder).items():
        typer.echo(f"{name}: {story.theme}, {story.trap}")


@lab.command()
def train_reader(
    head: Annotated[Literal["trap", "opener", "feeling", "reply"] | None, typer.Argument()] = None,
) -> None:
    """Retrain the reader's heads, or one of them."""
    from otherchair.bot.lab.classifiers import train_reader

    train_reader.train(_encoder(), head)


@lab.command()
def measure_reader(thoughts: Rows = None, replies: Rows = None) -> None:
    """Measure the reader on its held-out sets, and on any labelled files given."""
    from otherchair.agents.reader.reader import Reader
    from otherchair.bot.lab.classifiers import measure_reader

    _report(lambda: measure_reader.measure(Reader(_encoder()), thoughts, replies))


@lab.command()
def train_screen(
    public: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="A folder of the public sets.")
    ] = None,
) -> None:
    """Retrain the risk classifier."""
    from otherchair.bot.lab.classifiers import train_screen

    train_screen.train(_encoder(), public)


@lab.command()
def measure_screen(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help='Lines of {"text", "risk"}.')],
    half: Annotated[Literal["tuning", "test"] | None, typer.Option(help="Use only this half of the file.")] = None,
) -> None:
    """Print the risk screen's sensitivity and specificity, with their intervals."""
    from otherchair.bot.lab.classifiers import measure_screen
    from otherchair.safety.screen import Screen

    _report(lambda: measure_screen.measure(Screen(_encoder()), file, half))


def _encoder() -> Embedder:
    from otherchair.bot.app.resources import open_encoder

    return open_encoder(load_settings())


def _report(measure: Callable[[], dict[str, float]]) -> None:
    try:
        figures = measure()
    except ValueError as error:
        raise DataError(str(error)) from None
    typer.echo(json.dumps({name: round(value, 3) for name, value in figures.items()}, indent=2))
