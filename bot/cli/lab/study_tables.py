"""A study's summary, for a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from otherchair.bot.reports.study_summary import Summary


def print_summary(found: Summary) -> None:
    console = Console(highlight=False, markup=False)

    def show(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
        title += " (simulated)" if found.simulated else ""
        table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        for heading in headings:
            table.add_column(heading.replace("_", " "), overflow="fold")
        for row in rows:
            table.add_row(*(str(cell).replace("_", " ") for cell in row))
        if rows:
            console.print(table)

    flow = {arm: counts | found.consort["arms"][arm] for arm, counts in found.arms.items()}
    console.print(", ".join(f"{name.replace('_', ' ')} {n}" for name, n in found.consort.items() if name != "arms"))
    counts = [[count, *(arm[count] for arm in flow.values())] for count in next(iter(flow.values()))]
    show(f"Study {found.study}", ["", *flow], counts)
    for wave, form in dict.fromkeys((one.wave, one.questionnaire) for one in found.results):
        some = [one for one in found.contrasts if (one["wave"], one["questionnaire"]) == (wave, form)]
        results = sorted(
            (one for one in found.results if (one.wave, one.questionnaire) == (wave, form)), key=lambda one: one.scale
        )
        shape = "+.2f" if results[0].measure == "change" else ".2f"
        rows = [[one.scale, one.arm, one.n, _figure(one.mean, shape), _ends(one.interval, shape)] for one in results]
        show(f"{form}, {wave}: mean {results[0].measure}", ["scale", "arm", "n", "mean", "95% interval"], rows)
        headings = ["scale", "arms", "difference", "95% interval", "g", "p", "Holm"]
        show(f"{form}, {wave}: contrasts", headings, [_contrast(one) for one in some])
    names = ("questionnaire", "scale", "wave", "language", "n")
    alphas = [[*map(one.get, names), _figure(one["alpha"]), _ends(one["interval"])] for one in found.reliability]
    show("Reliability: Cronbach's alpha", [*names, "alpha", "95% interval"], alphas)
    console.print("\n".join(found.notes))


def _contrast(one: Mapping[str, Any]) -> list[str]:
    sizes = [_figure(one["difference"], "+.2f"), _ends(one["interval"], "+.2f"), _figure(one["effect_size"], "+.2f")]
    ps = ["<.001" if p is not None and p < 0.001 else _figure(p, ".3f") for p in (one["p"], one["p_holm"])]
    return [one["scale"], f"{one['arm']} − {one['against']}", *sizes, *ps]


def _figure(value: float | None, shape: str = ".2f") -> str:
    return "" if value is None else format(value, shape)


def _ends(interval: Sequence[float] | None, shape: str = ".2f") -> str:
    return " to ".join(format(end, shape) for end in interval or ())
