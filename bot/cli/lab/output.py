"""What the lab's commands share: options, tables and plots."""

import json
import math
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from otherchair.bot.lab.simulation.choices import Condition, PlayedBy
from otherchair.safety.common.datafile import DataError
from otherchair.safety.verdict import Language

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from otherchair.bot.lab.simulation.ablation import AblationResult
    from otherchair.bot.reports.estimates import Estimate

Results = Mapping[Condition, Mapping[str, "AblationResult | None"]]
Columns = Mapping[str, tuple[str, str]]
"""Each measure's heading and number format."""

Seed = Annotated[int, typer.Option(help="The same seed gives the same run, except for times and a model's words.")]
OneLanguage = Annotated[Language | None, typer.Option(help="Only this language.", show_default="both")]
Played = Annotated[PlayedBy, typer.Option(help="Who writes the participants' lines.")]

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Plot = Annotated[Path | None, typer.Option(dir_okay=False, help="Also draw the result in this PNG, PDF or SVG file.")]

NO_EVIDENCE = "A simulation is no evidence of benefit to people."
_ACROSS = 4


def echo_json(result: Any) -> None:
    typer.echo(json.dumps(result, indent=2, ensure_ascii=False))


def table(rows: Sequence[Sequence[str]]) -> str:
    from rich.console import Console
    from rich.table import Table

    grid, console = Table.grid(padding=(0, 3)), Console(width=1000, markup=False, emoji=False, highlight=False)
    for row in rows:
        grid.add_row(*row)
    with console.capture() as printed:
        console.print(grid)
    return "\n".join(line.rstrip() for line in printed.get().splitlines())


def tables(results: Results, columns: Columns) -> str:
    """A few measures at a time, to fit a terminal."""
    names = _measured(results, columns)
    parts = []
    for some in (names[at : at + _ACROSS] for at in range(0, len(names), _ACROSS)):
        rows = [["", *(columns[name][0] for name in some)]]
        rows += [
            [one, *(_cell(found[name], f"z{columns[name][1]}") for name in some)] for one, found in results.items()
        ]
        parts.append(table(rows))
    legend = "Means with 95% intervals. * The paired difference from full has an interval that excludes zero."
    return "\n\n".join([*parts, legend])


def as_fields(results: Results) -> dict[str, dict[str, Any]]:
    """For JSON: each mean under its name, or null."""
    fields: dict[str, dict[str, Any]] = {condition: {} for condition in results}
    for condition, found in results.items():
        for name, result in found.items():
            fields[condition] |= _fields(result.value, name) if result else {name: None}
            if result and result.difference:
                fields[condition] |= _fields(result.difference, f"{name}_difference")
    return fields


def draw(results: Results, columns: Columns, path: Path, rated: Collection[str] = ()) -> None:
    from matplotlib.figure import Figure

    names = _measured(results, columns)
    across = min(len(names), 3)
    down = -(-len(names) // across)
    figure = Figure(figsize=(1.4 + 2.6 * across, 0.6 + 2.1 * down), dpi=130, layout="constrained")
    figure.suptitle(
        "Simulated participants: means with 95% intervals.\nThe dotted line is the mean of full.", fontsize=10
    )
    for place, name in enumerate(names):
        axes = figure.add_subplot(down, across, place + 1, ylim=(len(results) - 0.5, -0.5))
        axes.set_title(columns[name][0], fontsize=10)
        axes.set_yticks(range(len(results)), [*results] if place % across == 0 else [""] * len(results))
        axes.locator_params(axis="x", nbins=4)
        if columns[name][1].endswith("%"):
            axes.xaxis.set_major_formatter("{x:.1%}")
        # An interval is cut where the measure itself ends.
        lowest, highest = (
            (1, 5) if name in rated else (0, 1) if columns[name][1].endswith("%") else (-math.inf, math.inf)
        )
        if name in rated:
            axes.set(xlim=(lowest, highest), xticks=range(1, 6), xlabel="Rating, 1 to 5")
        for row, (condition, found) in enumerate(results.items()):
            if result := found[name]:
                mean = result.value.mean
                ends = [[mean - max(result.value.low, lowest)], [min(result.value.high, highest) - mean]]
                axes.errorbar(mean, row, xerr=ends, fmt="o", color="tab:blue", capsize=3, clip_on=False)
                axes.annotate(
                    f"n = {result.value.n}", (mean, row), (0, 5), textcoords="offset points", size=7, ha="center"
                )
                if condition == "full":
                    axes.axvline(mean, color="grey", linestyle=":")
    save_plot(figure, path)


def save_plot(figure: "Figure", path: Path) -> None:
    ending = path.suffix[1:].lower()
    try:
        figure.savefig(path, format=ending if ending in ("pdf", "svg") else "png")
    except OSError as error:
        raise DataError(f"The plot cannot be written to {path}: {error.strerror}.") from None


def _measured(results: Results, columns: Columns) -> list[str]:
    return [name for name in columns if any(found[name] for found in results.values())]


def _fields(estimate: "Estimate", name: str) -> dict[str, Any]:
    lone = {f"{name}_sd": None, f"{name}_interval": None} if estimate.n == 1 else {}
    return {**estimate.fields(name), **lone, f"{name}_n": estimate.n}


def _cell(result: "AblationResult | None", spec: str) -> str:
    if result is None:
        return "-"
    if result.value.n == 1:
        return f"{result.value.mean:{spec}} (only one)"
    apart = result.difference
    return f"{result.value:{spec}}" + (" *" if apart and apart.n > 1 and apart.low * apart.high > 0 else "")
