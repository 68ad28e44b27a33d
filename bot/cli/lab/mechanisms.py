"""`otherchair lab diverge` and `lab mortal`: the character's table and the Guide's learner, studied alone."""

import asyncio
from collections import Counter
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from otherchair.bot.cli.lab.output import NO_EVIDENCE, AsJson, Plot, echo_json, save_plot, table
from otherchair.bot.settings import load_settings
from otherchair.bot.settings.values import SettingsError

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from otherchair.bot.lab.mechanisms.divergence import Run

Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]

_WORDS_SECONDS = 1800


def diverge(
    steps: Annotated[int, typer.Option(min=1)] = 600,
    seeds: Annotated[int, typer.Option(min=1, help="How many runs of each condition.")] = 30,
    seed: Seed = 0,
    nearness: Annotated[float, typer.Option(min=0, max=1, help="A narrative's first cosine to each stance.")] = 0.5,
    walk: Annotated[float, typer.Option(min=0, max=10, help="How far a narrative wanders in a step.")] = 0.1,
    deliberate: Annotated[bool, typer.Option("--deliberate", help="Have them describe themselves and confer.")] = False,
    as_json: AsJson = False,
    plot: Plot = None,
    pull: Annotated[
        float, typer.Option(min=0, max=10, help="How far its own stance draws a narrative in a step.")
    ] = 0.1,
    in_words: Annotated[
        bool, typer.Option("--in-words", help="Have OTHERCHAIR_MODEL voice the first run's five.")
    ] = False,
    mapped: Annotated[
        bool, typer.Option("--map", help="Instead, map the result over the unpublished constants.")
    ] = False,
) -> None:
    """Do five identical characters grow apart when reflection edits their tables?"""
    from tqdm import tqdm

    from otherchair.bot.lab.mechanisms import divergence
    from otherchair.bot.reports.estimates import Estimate

    if mapped:
        _map(steps, range(seed * seeds, (seed + 1) * seeds), as_json, plot)
        return
    if in_words and not load_settings().otherchair_model:
        raise SettingsError("--in-words needs a model: set OTHERCHAIR_MODEL.")
    narrative = divergence.Narrative(nearness, walk, pull)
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
    if in_words:
        result["in_words"] = spoken = asyncio.run(_in_words(runs["reflection"][0]))
        for part in ("selves", "others", "views", "votes"):
            notes += [
                "",
                f"{part.capitalize()}:",
                *(f"  {who}: {said or '(no usable answer)'}" for who, said in spoken[part].items()),
            ]
        notes.append(f"The centre of agreement: {spoken['centre'] or 'nobody'}.")
    _show(result, rows, notes, as_json)
    if plot:
        axes = _axes(
            "Step",
            "Mean distance between tables",
            f"Five characters: means of {seeds} runs, with 95% intervals as bands",
        )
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
        axes = _axes("Encounter", "Share still alive", f"A mortal agent: {lives} lives in each condition")
        for condition, some in lived.items():
            alive = [sum(one.lifetime >= at for one in some) / lives for at in range(agent.ENCOUNTERS + 1)]
            axes.step(range(len(alive)), alive, label=condition)
        _save(axes, plot)


def _map(steps: int, seeds: range, as_json: bool, plot: Path | None) -> None:
    from otherchair.bot.lab.mechanisms.divergence import NEARNESSES, PULLS, WALKS, landscape

    cells = {(one["nearness"], one["walk"], one["pull"]): one for one in landscape(steps, seeds)}
    rows = [["nearness", "walk", *(f"pull {pull:g}" for pull in PULLS)]]
    for near, walk in product(NEARNESSES, WALKS):
        rows.append(
            [
                f"{near:g}",
                f"{walk:g}",
                *("{distance:.2f} ({peak:.2f})".format(**cells[near, walk, pull]) for pull in PULLS),
            ]
        )
    legend = f"Distance between tables at step {steps}, and in brackets at its highest. Means of {len(seeds)} runs."
    _show({"map": [*cells.values()]}, rows, [legend], as_json)
    if not plot:
        return
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.9), dpi=130, layout="constrained")
    figure.suptitle(f"{legend}\nThe published distance is 1.91.", fontsize=10)
    for near, axes in zip(NEARNESSES, figure.subplots(1, len(NEARNESSES)), strict=True):
        grid = [[cells[near, walk, pull] for pull in PULLS] for walk in WALKS]
        axes.imshow([[one["distance"] for one in row] for row in grid], cmap="Blues", vmin=0, vmax=2.4, aspect="auto")
        axes.set(title=f"Nearness {near:g}", xlabel="Pull of its own stance", ylabel="Walk")
        axes.set(xticks=range(len(PULLS)), xticklabels=PULLS, yticks=range(len(WALKS)), yticklabels=WALKS)
        for (down, row), across in product(enumerate(grid), range(len(PULLS))):
            one = row[across]
            colour = "white" if one["distance"] > 1.3 else "black"
            axes.text(
                across, down, "{distance:.2f}\n({peak:.2f})".format(**one), ha="center", va="center", color=colour
            )
    save_plot(figure, plot)


async def _in_words(run: "Run") -> dict[str, Any]:
    from otherchair.agents.models.port import ModelFailure
    from otherchair.bot.lab.mechanisms.deliberation import deliberate
    from otherchair.bot.lab.simulation.trials import model_named

    settings = load_settings()
    try:
        async with model_named(settings, settings.otherchair_model or "") as model, asyncio.timeout(_WORDS_SECONDS):
            return await deliberate(model, run.characters)
    except (ModelFailure, TimeoutError) as failure:
        raise SettingsError(
            f"The model cannot be asked ({str(failure) or 'timeout'}); `otherchair doctor` says why."
        ) from None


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


def _axes(across: str, up: str, title: str) -> "Axes":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 4), dpi=130, layout="constrained")
    figure.suptitle(title, fontsize=10)
    return figure.add_subplot(xlabel=across, ylabel=up)


def _save(axes: "Axes", path: Path) -> None:
    figure = axes.get_figure(root=True)
    assert figure
    figure.legend(loc="outside lower center", ncols=4, frameon=False, fontsize=9)
    save_plot(figure, path)
