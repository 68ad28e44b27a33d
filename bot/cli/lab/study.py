"""`otherchair lab study`: checking, rehearsing, exporting and summing up a study with people."""

import asyncio
import json
import sys
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer

from otherchair.bot.settings import Settings, SettingsError, load_settings

if TYPE_CHECKING:
    from otherchair.agents.library.study_design import Design
    from otherchair.bot.reports.study_export import ExportRow
    from otherchair.bot.reports.study_summary import Result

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
    _, design = _read(file)
    if as_json:
        _print_json(design.model_dump(mode="json") | {"version": design.version})
        return
    asked = design.questionnaires
    lines = [
        f"Study {design.id}, version {design.version}",
        f"Joining: /join {design.code}" if design.recruiting else "Joining: closed",
        f"Arms: {', '.join(design.arms)}; in blocks of {design.block_size}",
        f"Rounds: {design.rounds}; adaptation {'on' if design.adapts else 'frozen'}",
        f"Before: {', '.join(asked.before)}",
        f"After: {', '.join([*asked.after, *(f'{name} (after a dialogue)' for name in asked.after_dialogue)])}",
    ]
    for one in design.follow_ups:
        days = f"days {one.after_days:g} to {one.after_days + one.open_days:g}"
        lines.append(f"Follow-up {one.name}, {days}: {', '.join(one.questionnaires)}")
    typer.echo("\n".join(lines))


@study.command()
def export(file: File = None, as_json: Json = False) -> None:
    """Print the study's data as CSV: a row for each participant and item, with no text and no identities."""
    from otherchair.bot.reports.study_export import write_csv

    rows = asyncio.run(_stored(*_read(file)))
    if as_json:
        _print_json([asdict(row) for row in rows])
    else:
        write_csv(rows, sys.stdout)


@study.command()
def summary(file: File = None, as_json: Json = False) -> None:
    """Print each arm's numbers and mean changes, with n and intervals."""
    settings, design = _read(file)
    _print_summary(asyncio.run(_stored(settings, design)), settings, design, as_json, simulated=False)


@study.command()
def simulate(
    file: File = None,
    people: Annotated[int, typer.Option(min=1, max=10_000, help="How many join.")] = 24,
    seed: Annotated[int, typer.Option(help="For the participants. The allocation follows the file's own.")] = 0,
    to: Annotated[Path | None, typer.Option("--export", dir_okay=False, help="Also write the CSV.")] = None,
    as_json: Json = False,
) -> None:
    """Run a study end to end with simulated participants, on a throw-away store. With no file, MIND's protocol."""
    from otherchair.bot.app.resources import open_encoder
    from otherchair.bot.lab.simulation.study import rehearse
    from otherchair.bot.reports.study_export import write_csv

    settings, design = _read(file, otherwise=EXAMPLE)
    if not design.recruiting:
        raise SettingsError("This study has `recruiting: false`, so nobody could join it.")
    if to:
        # Tried first, since a rehearsal is slow, and emptied last, since it may fail.
        _opened(to, "a").close()
    rows = asyncio.run(rehearse(settings, design, open_encoder(settings), people, seed))
    if to:
        with _opened(to, "w") as written:
            write_csv(rows, written)
    _print_summary(rows, settings, design, as_json, simulated=True)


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


async def _stored(settings: Settings, design: "Design") -> list["ExportRow"]:
    from otherchair.agents.library.questionnaires import questionnaires
    from otherchair.bot.app.resources import open_store
    from otherchair.bot.app.study import open_study
    from otherchair.bot.reports.study_export import gather

    async with open_store(settings) as store:
        # Refuses a file whose allocation is not the one that people joined under.
        await open_study(settings.options, store)
        rows = await gather(store, design, questionnaires(settings.otherchair_questionnaires), datetime.now(UTC))
    if not rows:
        where = "REDIS_URL" if settings.redis_url else "OTHERCHAIR_HOME"
        typer.echo(f"Nobody has joined “{design.id}” here. If someone has, check the id and {where}.", err=True)
    return rows


def _print_json(value: object) -> None:
    typer.echo(json.dumps(value, ensure_ascii=False, indent=2))


def _print_summary(
    rows: list["ExportRow"], settings: Settings, design: "Design", as_json: bool, simulated: bool
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    from otherchair.agents.library.questionnaires import questionnaires
    from otherchair.bot.reports.study_summary import summarise

    found = summarise(rows, design, questionnaires(settings.otherchair_questionnaires), simulated)
    if as_json:
        _print_json(asdict(found))
        return
    console = Console(highlight=False, markup=False)

    def table(title: str, *headings: str) -> Table:
        title += " (simulated)" if simulated else ""
        made = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
        for heading in headings:
            made.add_column(heading, overflow="fold")
        return made

    numbers = table(f"Study {found.study}", "", *(arm.replace("_", " ") for arm in found.arms))
    for count in next(iter(found.arms.values())):
        numbers.add_row(count.replace("_", " "), *(str(arm[count]) for arm in found.arms.values()))
    console.print(numbers)
    for wave, form, measure in dict.fromkeys((one.wave, one.questionnaire, one.measure) for one in found.results):
        cells = {(one.arm, one.scale): one for one in found.results if (one.wave, one.questionnaire) == (wave, form)}
        arms, scales = (list(dict.fromkeys(side)) for side in zip(*cells, strict=True))
        results = table(f"{form}, {wave}: mean {measure}", "scale", "arm", "n", "mean", "95% interval")
        for scale in scales:
            for arm in arms:
                results.add_row(scale if arm is arms[0] else "", arm.replace("_", " "), *_figures(cells[arm, scale]))
        console.print(results)
    console.print("\n".join(found.notes))


def _figures(result: "Result") -> tuple[str, str, str]:
    shape = "+.2f" if result.measure == "change" else ".2f"
    interval = " to ".join(format(end, shape) for end in result.interval or ())
    return str(result.n), "" if result.mean is None else format(result.mean, shape), interval
