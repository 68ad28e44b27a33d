"""`otherchair lab study`: checking, rehearsing, exporting and summing up a study with people."""

import asyncio
import json
import math
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer

from otherchair.bot.cli.lab.output import Plot, save_plot
from otherchair.bot.settings import Settings, SettingsError, load_settings

if TYPE_CHECKING:
    from otherchair.agents.library.study_design import Design
    from otherchair.bot.reports.study_export import StudyData

study = typer.Typer(help="Run a study with people.", no_args_is_help=True)

EXAMPLE = Path(__file__).parents[2] / "lab" / "data" / "mind.yaml"

File = Annotated[Path | None, typer.Argument(help="The study file.", show_default="OTHERCHAIR_STUDY")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@study.command()
def example() -> None:
    """Print MIND's protocol as a study file, to start your own from."""
    typer.echo(EXAMPLE.read_text(encoding="utf-8"), nl=False)


@study.command()
def check(file: File = None, as_json: Json = False) -> None:
    """Check a study file, and print what it says."""
    from otherchair.bot.app.own_files import slips_in_files
    from otherchair.bot.app.study import version_of

    settings, design = _read(file)
    version = version_of(design, settings.otherchair_questionnaires)
    for slip in slips_in_files(Settings.model_construct(otherchair_study=settings.otherchair_study)):
        typer.echo(slip, err=True)
    if as_json:
        _print_json(design.model_dump(mode="json") | {"version": version})
        return
    asked = design.questionnaires
    lines = [
        f"Study {design.id}, version {version}, in {' and '.join(design.languages)}",
        f"Joining: /join {design.code}" if design.recruiting else "Joining: closed",
        f"Arms: {', '.join(design.arms)}; in blocks of {' or '.join(map(str, design.block_sizes))}",
        *([f"Ratio: {':'.join(map(str, design.ratio))}"] if design.ratio else []),
        *([f"Cap: {design.cap} people"] if design.cap else []),
        *([f"Eligibility questions: {len(design.eligibility)}"] if design.eligibility else []),
        *([f"Completion codes: {', '.join(design.completion_codes)}"] if design.completion_codes else []),
        f"Rounds: {design.rounds}; adaptation {'on' if design.adapts else 'frozen'}",
        f"Before: {', '.join(asked.before)}",
        f"After: {', '.join([*asked.after, *(f'{name} (after a dialogue)' for name in asked.after_dialogue)])}",
    ]
    for one in design.follow_ups:
        days = f"days {one.after_days:g} to {one.after_days + one.open_days:g}"
        lines.append(f"Follow-up {one.name}, {days}: {', '.join(one.questionnaires)}")
    typer.echo("\n".join(lines))


@study.command()
def export(
    file: File = None,
    as_json: Json = False,
    wide: Annotated[bool, typer.Option("--wide", help="One row per participant, with scores.")] = False,
) -> None:
    """Print the study's data as CSV: a row for each participant and item, with no text and no identities."""
    from otherchair.bot.reports import study_wide
    from otherchair.bot.reports.study_export import ExportRow

    data = _stored(file)
    long = [one.name for one in fields(ExportRow)], [asdict(row) for row in data.rows]
    columns, rows = study_wide.wide(data) if wide else long
    _print_rows(columns, rows, as_json)


@study.command()
def codebook(file: File = None, as_json: Json = False) -> None:
    """Print what each column of `export --wide` means, as CSV."""
    from otherchair.bot.reports import study_wide

    _print_rows(study_wide.CODEBOOK_COLUMNS, study_wide.codebook(_stored(file)), as_json)


@study.command()
def ids(file: File = None, as_json: Json = False) -> None:
    """Print the outside ids that people's links carried, with the waves that each has done. Keep it apart."""
    _print_rows(("participant", "outside_id", "waves_done", "accounts"), _stored(file).outside_ids, as_json)


@study.command()
def summary(file: File = None, as_json: Json = False, plot: Plot = None) -> None:
    """Print the flow of people, each arm's mean changes, the contrasts between arms, and reliability."""
    _report(_stored(file), as_json, plot)


@study.command()
def power(
    effect: Annotated[float, typer.Option(min=0.01, max=5, help="The difference to detect, in standard deviations.")],
    correlation: Annotated[float, typer.Option(min=0, max=0.99, help="Of the baseline with the outcome.")] = 0,
    wanted: Annotated[float, typer.Option("--power", min=0.5, max=0.999)] = 0.8,
    alpha: Annotated[float, typer.Option(min=0.0001, max=0.5, help="Two-sided.")] = 0.05,
    ratio: Annotated[int, typer.Option(min=1, max=20, help="How many times larger one arm is.")] = 1,
    dropout: Annotated[float, typer.Option(min=0, max=0.95, help="The share who will give no outcome.")] = 0,
    as_json: Json = False,
) -> None:
    """Print the sample size that a contrast between two arms needs."""
    from otherchair.bot.reports.trial_statistics import sample_size

    smaller = sample_size(effect, correlation, wanted, alpha, ratio)
    analysed = [smaller * ratio, smaller]
    recruited = [math.ceil(round(n / (1 - dropout), 6)) for n in analysed]
    if as_json:
        _print_json({"analysed": analysed, "recruited": recruited})
    else:
        typer.echo(
            "The two arms need {} and {} people with an outcome, so recruit {} and {}.".format(*analysed, *recruited)
        )


@study.command()
def simulate(
    file: File = None,
    people: Annotated[int, typer.Option(min=1, max=10_000, help="How many join.")] = 24,
    seed: Annotated[int, typer.Option(help="For the participants. The allocation follows the file's own.")] = 0,
    to: Annotated[Path | None, typer.Option("--export", dir_okay=False, help="Also write the CSV.")] = None,
    as_json: Json = False,
    wide: Annotated[Path | None, typer.Option(dir_okay=False, help="Also write the scored wide CSV.")] = None,
    plot: Plot = None,
) -> None:
    """Run a study end to end with simulated participants, on a throw-away store. With no file, MIND's protocol."""
    from otherchair.bot.app.resources import open_encoder
    from otherchair.bot.lab.simulation.study import rehearse
    from otherchair.bot.reports import study_wide
    from otherchair.bot.reports.study_export import write_csv, write_table

    settings, design = _read(file, otherwise=EXAMPLE)
    if not design.recruiting:
        raise SettingsError("This study has `recruiting: false`, so nobody could join it.")
    for path in filter(None, (to, wide)):
        # Tried first, since a rehearsal is slow, and emptied last, since it may fail.
        _opened(path, "a").close()
    data = asyncio.run(rehearse(settings, design, open_encoder(settings), people, seed))
    if to:
        with _opened(to, "w") as written:
            write_csv(data.rows, written)
    if wide:
        with _opened(wide, "w") as written:
            write_table(*study_wide.wide(data), written)
    _report(data, as_json, plot)


def _opened(path: Path, mode: Literal["a", "w"]) -> TextIO:
    try:
        return path.open(mode, encoding="utf-8", newline="")
    except OSError as error:
        raise SettingsError(f"Cannot write {path} ({error.strerror}).") from None


def _read(file: Path | None, otherwise: Path | None = None) -> tuple[Settings, "Design"]:
    from otherchair.bot.app.study import read_design

    settings = load_settings()
    settings.otherchair_study = file or settings.otherchair_study or otherwise
    if not settings.otherchair_study:
        raise SettingsError("Name a study file, or set OTHERCHAIR_STUDY; `otherchair lab study example` prints one.")
    return settings, read_design(settings.otherchair_study, settings.otherchair_questionnaires)


def _stored(file: Path | None) -> "StudyData":
    from otherchair.bot.app.resources import open_store
    from otherchair.bot.app.study import open_study
    from otherchair.bot.reports.study_export import gather

    settings, design = _read(file)

    async def gathered() -> "StudyData":
        async with open_store(settings) as store:
            running = await open_study(settings.options, store)
            assert running
            return await gather(store, running, datetime.now(UTC))

    if not (data := asyncio.run(gathered())).rows:
        where = "REDIS_URL" if settings.redis_url else "OTHERCHAIR_HOME"
        typer.echo(f"Nobody has joined “{design.id}” here. If someone has, check the id and {where}.", err=True)
    return data


def _print_json(value: object) -> None:
    typer.echo(json.dumps(value, ensure_ascii=False, indent=2))


def _print_rows(columns: Sequence[str], rows: Sequence[Mapping[str, object]], as_json: bool) -> None:
    from otherchair.bot.reports.study_export import write_table

    if as_json:
        _print_json(rows)
    else:
        write_table(columns, rows, sys.stdout)


def _report(data: "StudyData", as_json: bool, plot: Path | None) -> None:
    from otherchair.bot.cli.lab.study_tables import print_summary
    from otherchair.bot.reports.study_summary import summarise

    if as_json:
        _print_json(asdict(summarise(data)))
    else:
        print_summary(summarise(data))
    if plot:
        from otherchair.bot.reports.study_plot import study_figure

        save_plot(study_figure(data), plot)
