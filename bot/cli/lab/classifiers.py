"""`otherchair lab`: reading, checking, training and measuring."""

import json
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import typer

from otherchair.bot.cli.json_lines import answer_lines, text_field
from otherchair.bot.settings import Settings, load_settings
from otherchair.safety.common.datafile import DataError
from otherchair.safety.common.embeddings import Embedder

lab = typer.Typer(help="Tools for operators and researchers.", no_args_is_help=True)

Rows = Annotated[Path | None, typer.Option(exists=True, dir_okay=False, help="A labelled JSON Lines file.")]
Public = Annotated[Path | None, typer.Option(exists=True, file_okay=False, help="A folder of the public sets.")]
Out = Annotated[Path | None, typer.Option(file_okay=False, help="Write the weights to this folder instead.")]
_Result = TypeVar("_Result")


@lab.command()
def read() -> None:
    """Lines of {"thought"} give {"trap"}; lines of {"thought", "reply"} and perhaps "scene" give {"moves"}."""
    from otherchair.agents.reader.reader import Reader

    reader = Reader(_encoder())

    def reading(row: dict[str, Any]) -> dict[str, Any]:
        thought = text_field(row, "thought")
        if row.get("reply") is None:
            return {"trap": reader.trap(thought)}
        scene = "" if row.get("scene") is None else text_field(row, "scene")
        return {"moves": reader.read(thought, text_field(row, "reply"), scene).moves}

    answer_lines(reading)


@lab.command()
def vet() -> None:
    """Lines of {"text", "voice", "lang"} give {"refused"}: null, or why the bot would not show that line."""
    from otherchair.safety import output_filter
    from otherchair.safety.harm import HarmReader
    from otherchair.safety.screen import Screen

    screen, harm = Screen(), HarmReader(_encoder())

    def verdict(row: dict[str, Any]) -> dict[str, Any]:
        if row.get("voice") not in ("character", "guide", "narrator") or row.get("lang") not in ("en", "ru"):
            raise ValueError('"voice" must be "character", "guide" or "narrator", and "lang" must be "en" or "ru"')
        voice, setting = output_filter.Voice(row["voice"]), output_filter.Setting(row["lang"])
        line = output_filter.vet(text_field(row, "text"), voice, setting, screen, harm)
        return {"refused": line.reason if isinstance(line, output_filter.Refusal) else None}

    answer_lines(verdict)


@lab.command()
def stories(folder: Path) -> None:
    """Check a folder of stories."""
    from otherchair.agents.library.library import Library
    from otherchair.bot.app.own_files import slips_in_files

    for name, (story, _) in Library().checked(folder).items():
        typer.echo(f"{name}: {story.theme}, {story.trap}")
    for slip in slips_in_files(Settings.model_construct(otherchair_stories=folder)):
        typer.echo(slip, err=True)


@lab.command()
def train_reader(
    head: Annotated[
        Literal["trap", "opener", "feeling", "answer", "need", "uptake", "story", "subject", "reply", "library"] | None,
        typer.Argument(),
    ] = None,
    out: Out = None,
) -> None:
    """Retrain the reader's heads, or one of them."""
    from otherchair.bot.lab.classifiers import train_reader

    _explained(lambda: train_reader.train(_encoder(), head, out))


@lab.command()
def measure_reader(thoughts: Rows = None, replies: Rows = None) -> None:
    """Measure the reader on its held-out sets, and on any labelled files given."""
    from otherchair.agents.library.finder import StoryFinder
    from otherchair.agents.library.library import Library
    from otherchair.agents.library.likeness import Likeness
    from otherchair.agents.reader.reader import Reader
    from otherchair.bot.lab.classifiers import measure_reader

    encoder, stories = _encoder(), Library().stories
    reader, finder = Reader(encoder), StoryFinder(stories, Likeness(encoder))
    _report(
        lambda: (
            measure_reader.measure(reader, thoughts, replies) | measure_reader.measure_finder(reader, finder, stories)
        )
    )


@lab.command()
def train_screen(
    head: Annotated[Literal["risk", "crisis", "harm"] | None, typer.Argument()] = None,
    public: Public = None,
    out: Out = None,
) -> None:
    """Retrain the heads of the risk screen, the crisis conversation and the output filter, or one of them."""
    from otherchair.bot.lab.classifiers import train_screen

    _explained(lambda: train_screen.train(_encoder(), public, out, head))


@lab.command()
def tune_encoder(
    steps: Annotated[int, typer.Option(min=1)] = 3000,
    resume: Annotated[bool, typer.Option(help="Go on from the present tuning.")] = False,
    public: Public = None,
    out: Out = None,
) -> None:
    """Tune the encoder that every head reads. Needs PyTorch, and every head must be retrained afterwards."""
    from otherchair.agents.models.encoder_files import TUNING, published
    from otherchair.bot.lab.classifiers.fit_head import keep
    from otherchair.bot.lab.classifiers.tuning_mix import mix

    if not find_spec("torch"):
        raise DataError('Tuning needs PyTorch. Install it with: pip install ".[tune]"')
    from otherchair.bot.lab.classifiers.tune_encoder import tune

    source = published(load_settings().otherchair_encoder_dir)
    tasks, alike = _explained(lambda: mix(public, _encoder() if resume else None))
    change = tune(source, tasks, alike, steps, TUNING if resume else None, typer.echo)
    keep(change, out / TUNING.name if out else TUNING)


@lab.command()
def measure_screen(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help='Lines of {"text", "risk"}.')],
    half: Annotated[Literal["tuning", "test"] | None, typer.Option(help="Use only this half of the file.")] = None,
) -> None:
    """Print the risk screen's sensitivity and specificity, with their intervals."""
    from otherchair.bot.lab.classifiers import measure_screen
    from otherchair.safety.screen import Screen

    _report(lambda: measure_screen.measure(Screen(_encoder()), file, half))


@lab.command()
def measure_gate(half: Literal["tuning", "test"] = "test") -> None:
    """Measure the crisis conversation's listener and the output filter on their held-out sets."""
    from otherchair.bot.lab.classifiers import measure_gate

    _report(lambda: measure_gate.measure(_encoder(), half))


def _encoder() -> Embedder:
    from otherchair.bot.app.resources import open_encoder

    return open_encoder(load_settings())


def _explained(work: Callable[[], _Result]) -> _Result:
    """A fault in the data ends the command with its sentence, and no traceback."""
    try:
        return work()
    except ValueError as error:
        raise DataError(str(error)) from None


def _report(measure: Callable[[], dict[str, float]]) -> None:
    typer.echo(json.dumps({name: round(value, 3) for name, value in _explained(measure).items()}, indent=2))
