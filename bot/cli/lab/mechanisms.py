"""`otherchair lab diverge` and `lab mortal`: the character's table and the Guide's learner, studied alone."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from otherchair.bot.cli.lab.output import NO_EVIDENCE, echo_json, save_plot, table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from otherchair.bot.lab.mechanisms.divergence import Run

Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Plot = Annotated[Path | None, typer.Option(dir_okay=False, help="Also draw the result in this PNG, PDF or SVG file.")]


def diverge(
    steps: Annotated[int, typer.Option(min=1)] = 600,
    seeds: Annotated[int, typer.Option(min=1, help="How many runs of each condition.")] = 30,
    seed: Seed = 0,
    nearness: Annotated[float, typer.Option(min=0, max=1, help="A narrative's first cosine to each stance.")] = 0.5,
    walk: Annotated[float, typer.Option(min=0, max=10, help="How far a narrative wanders in a step.")] = 0.1,
    deliberate: Annotated[bool, typer.Option("--deliberate", help="Have them describe themselves and confer.")] = False,
    as_json: AsJson = False,
    plot: Plot = None,
) -> None:
    """Do five identical characters grow apart when reflection edits their tables?"""
    from tqdm import tqdm

    from otherchair.bot.lab.mechanisms import divergence
    from otherchair.bot.reports.estimates import Estimate

    narrative = divergence.Narrative(nearness, walk)
    runs = {
        condition: [
            divergence.run(condition, steps, seed * seeds + n, narrative)
            for n in tqdm(range(seeds), condition, disable=None)
        ]
        for condition in divergence.CONDITIONS
    }
    result: dict[str, Any] = {condition: {} for condition in runs}
    rows = [["", "Table distance", "Determinism", "Self-model distance"]]
    for condition, some in runs.items():
        estimates = {name: Estimate.of([one.measures[name] for one in some]) for name in divergence.PUBLISHED}
        for name, estimate in estimates.items():
            result[condition] |= estimate.fields(name)
        rows.append([condition, *(f"{one.mean:.2f} ± {one.sd:.2f}" for one in estimates.values())])
    result["published"] = {name: mean for name, (mean, _) in divergence.PUBLISHED.items()}
    rows.append(["published", *(f"{mean:.2f} ± {sd:.2f}" for mean, sd in divergence.PUBLISHED.values())])
    notes = [f"Mean ± SD over {seeds} runs of {steps} steps."]
    if deliberate:
        result["deliberation"] = _deliberation(runs["reflection"], notes)
    _show(result, rows, notes, as_json)
    if plot:
        axes = _axes("Step", "Mean distance between tables")
        for condition, some in runs.items():
            points = [Estimate.of(at) for at in zip(*(one.distances for one in some), strict=True)]
            along = range(0, 10 * len(points), 10)
            axes.plot(along, [point.mean for point in points], label=condition)
            axes.fill_between(along, [point.low for point in points], [point.high for point in points], alpha=0.2)
        axes.axhline(result["published"]["distance"], color="grey", linestyle=":", label="published, at step 600")
        _save(axes, plot)


def mortal(
    lives: Annotated[int, typer.Option(min=2)] = 100, seed: Seed = 0, as_json: AsJson = False, plot: Plot = None
) -> None:
    """Does learning how to speak to scripted partners lengthen a mortal agent's life?"""
    from tqdm import tqdm

    from otherchair.bot.lab.mechanisms import mortal as agent
    from otherchair.bot.reports.estimates import Estimate

    lived = {
        condition: [agent.live(condition, seed * lives + n) for n in tqdm(range(lives), condition, disable=None)]
        for condition in agent.CONDITIONS
    }
    result: dict[str, Any] = {}
    rows = [["", f"Lifetime, of {agent.ENCOUNTERS} encounters", "Protected"]]
    for condition, some in lived.items():
        lifetime, protected = Estimate.of([one.lifetime for one in some]), Estimate.of([one.protected for one in some])
        result[condition] = lifetime.fields("lifetime") | protected.fields("protected")
        rows.append([condition, f"{lifetime:.1f}", f"{protected:.0%}"])
    pairs, without = zip(lived["learning"], lived["no_learning"], strict=True), result["no_learning"]["lifetime"]
    gain = Estimate.of([(learnt.lifetime - naive.lifetime) / without for learnt, naive in pairs])
    result |= gain.fields("gain") | {"published_gain": [0.05, 0.06]}
    notes = [f"Means over {lives} lives, with 95% intervals.", f"Learning adds {gain:.1%}; published: 5% to 6%."]
    _show(result, rows, notes, as_json)
    if plot:
        axes = _axes("Encounter", "Share still alive")
        for condition, some in lived.items():
            alive = [sum(one.lifetime >= at for one in some) / lives for at in range(agent.ENCOUNTERS + 1)]
            axes.step(range(len(alive)), alive, label=condition)
        _save(axes, plot)


def _deliberation(runs: "list[Run]", notes: list[str]) -> dict[str, Any]:
    weights = [one.influence() for one in runs]
    centres = [one.index(max(one)) + 1 for one in weights]
    described = [character.description for character in runs[0].characters]
    notes += ["", "In the first run:"]
    notes += [f"  {n}: “{said}” Weight {weights[0][n - 1]:.0%}." for n, said in enumerate(described, 1)]
    tally = ", ".join(f"{n} in {count}" for n, count in sorted(Counter(centres).items()))
    notes.append(f"Character {centres[0]} became the centre. Over all runs, it was {tally}.")
    return {"descriptions": described, "centre": centres[0], "centres": centres, "weights": weights}


def _show(result: dict[str, Any], rows: list[list[str]], notes: list[str], as_json: bool) -> None:
    if as_json:
        echo_json(result)
    else:
        typer.echo("\n".join([table(rows), "", *notes, NO_EVIDENCE]))


def _axes(across: str, up: str) -> "Axes":
    from matplotlib.figure import Figure

    return Figure(figsize=(6, 3.6), dpi=130, layout="constrained").add_subplot(xlabel=across, ylabel=up)


def _save(axes: "Axes", path: Path) -> None:
    axes.legend()
    figure = axes.get_figure(root=True)
    assert figure
    save_plot(figure, path)
