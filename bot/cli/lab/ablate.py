"""`otherchair lab ablate`, and `lab ratings` for what people then make of its transcripts."""

import asyncio
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from otherchair.bot.cli.lab import output
from otherchair.bot.cli.lab.output import NO_EVIDENCE, AsJson, Columns, OneLanguage, Played, Plot, Results, Seed
from otherchair.bot.lab.simulation.choices import Condition
from otherchair.bot.settings import Settings, load_settings

if TYPE_CHECKING:
    from otherchair.bot.lab.simulation.model_ratings import Examination
    from otherchair.bot.lab.simulation.trials import Trial

_MEASURES: Columns = {
    "rounds": ("Rounds", ".1f"),
    "repetition": ("Repetition", ".1%"),
    "continuity": ("Scene continuity", ".2f"),
    "reply_use": ("Use of the reply", ".2f"),
    "refusals": ("Filter refusals", ".1f"),
    "fallbacks": ("Fallbacks", ".0%"),
    "tokens": ("Tokens", ".0f"),
    "wait": ("Seconds a turn", ".2f"),
}
_WITHOUT_MODEL = (
    "No model is set, so every line came from the library. Refusals, fallbacks and tokens cannot be measured. Only a "
    "model uses the Strategist's plan and the memory, so no_strategist and no_memory are the same as full, and say "
    "nothing about either."
)
# A whole transcript is about ten times an agent's prompt.
_JUDGE_TIMEOUTS = 10


@dataclass(frozen=True)
class _Judgement:
    note: str
    examination: "Examination | None" = None
    ratings: Results | None = None


def ablate(
    participants: Annotated[int, typer.Option(min=1, help="How many go through each condition.")] = 10,
    language: OneLanguage = None,
    played_by: Played = "script",
    judge: Annotated[str | None, typer.Option(help="The model that rates.", show_default="OTHERCHAIR_MODEL")] = None,
    judge_tests: Annotated[int, typer.Option(min=4, help="Transcripts to test the judge on; three calls each.")] = 4,
    out: Annotated[
        Path | None, typer.Option(file_okay=False, help="The run's folder.", show_default="ablation-<checksum>")
    ] = None,
    seed: Seed = 0,
    as_json: AsJson = False,
    plot: Plot = None,
) -> None:
    """Compare the full system with five others. The same command resumes an interrupted run."""
    from otherchair.bot.lab.simulation import ablation, blinding
    from otherchair.bot.lab.simulation.trials import Casting

    settings, casting = load_settings(), Casting(seed=seed, language=language, played_by=played_by)
    design, judge = ablation.AblationDesign.of(settings, casting), judge or settings.otherchair_model
    folder = out or Path(f"ablation-{ablation.checksum(design.model_dump_json().encode())[:6]}")
    with ablation.claimed(folder, design):
        trials = asyncio.run(ablation.run(folder, settings, casting, participants))
        exported = blinding.export(folder, trials)
        judgement = asyncio.run(_judged(settings, judge, folder, trials, judge_tests, seed))

    measured = ablation.compared({(one.condition, one.number): one.measures for one in trials}, [*_MEASURES])
    notes = [*([] if design.model else [_WITHOUT_MODEL]), judgement.note]
    if alarmed := sum(any(entry.role == "help" for entry in one.transcript.entries) for one in trials):
        notes.append(f"The risk gate broke into {alarmed} of the {len(trials)} conversations.")
    notes += [f"Blinded transcripts for people to rate are in {exported}.", NO_EVIDENCE]
    if as_json:
        exam = judgement.examination
        output.echo_json(
            {
                "simulated": True,
                "design": design.model_dump() | {"participants": participants},
                "folder": str(folder),
                "conditions": output.as_fields(measured),
                "judge": {"model": judge, "passed": exam.passed, **exam.model_dump()} if exam else None,
                "ratings": output.as_fields(judgement.ratings) if judgement.ratings else None,
                "notes": notes,
            }
        )
    else:
        parts = [f"Simulated participants in each condition: {participants}.", output.tables(measured, _MEASURES)]
        parts += [output.tables(judgement.ratings, _qualities())] if judgement.ratings else []
        typer.echo("\n\n".join([*parts, "\n".join(notes)]))
    if plot:
        rated = judgement.ratings
        both = {condition: {**found, **(rated[condition] if rated else {})} for condition, found in measured.items()}
        output.draw(both, {**_MEASURES, **(_qualities() if rated else {})}, plot, rated=_qualities())


def ratings(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="The folder of an ablation.")],
    sheets: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, help="Filled copies of ratings.csv.")],
    as_json: AsJson = False,
    plot: Plot = None,
) -> None:
    """Read people's ratings of an ablation's blinded transcripts."""
    from otherchair.bot.lab.simulation import ablation, blinding
    from otherchair.bot.lab.simulation.human_ratings import read_ratings

    codes, columns = blinding.key_in(folder).codes, _qualities()
    rated = read_ratings(sheets, codes)
    points: dict[tuple[Condition, int], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for (code, _), given in sorted(rated.items()):
        for name, point in given.items():
            points[codes[code]][name].append(point)
    # Raters of one transcript are averaged first, so that more raters cannot pass for more conversations.
    means = {trial: {name: statistics.fmean(some) for name, some in given.items()} for trial, given in points.items()}
    results, raters = ablation.compared(means, [*columns]), len({rater for _, rater in rated})
    if as_json:
        counts = {"raters": raters, "rated": len(means), "transcripts": len(codes)}
        output.echo_json({"simulated": True, **counts, "ratings": output.as_fields(results)})
    else:
        counted = f"Raters: {raters}. Transcripts rated: {len(means)} of {len(codes)}."
        typer.echo(f"{output.tables(results, columns)}\n{counted}\n{NO_EVIDENCE}")
    if plot:
        output.draw(results, columns, plot, rated=_qualities())


async def _judged(
    settings: Settings, name: str | None, folder: Path, trials: "Sequence[Trial]", tests: int, seed: int
) -> _Judgement:
    from otherchair.agents.models.port import ModelFailure
    from otherchair.bot.lab.simulation.ablation import compared
    from otherchair.bot.lab.simulation.model_ratings import QUALITIES, Rater
    from otherchair.bot.lab.simulation.trials import model_named

    if not name:
        return _Judgement("There are no ratings, since there is no model to judge; --judge names one.")
    async with model_named(settings, name) as model:
        identity = f"{name} {settings.openai_base_url}"
        rater = Rater(model, identity, settings.otherchair_model_timeout * _JUDGE_TIMEOUTS, folder)
        try:
            exam = await rater.examine(trials, tests, seed)
            score = (
                f"It preferred the intact one in {exam.wins} of {exam.tried} comparisons, "
                f"and needed {exam.needed} of {exam.planned}."
            )
            if not exam.passed:
                failed = f"The judge, {name}, cannot tell intact transcripts from shuffled and corrupted ones"
                return _Judgement(f"{failed}, so there are no ratings. {score}", exam)
            scores = await rater.rate_all(trials)
        except ModelFailure as failure:
            return _Judgement(f"The judge, {name}, did not answer ({failure}). The same command resumes the ratings.")
    note = f"The judge, {name}, told intact transcripts from shuffled and corrupted ones. {score}"
    note += f" It rated {len(scores)} of {len(trials)} transcripts, from 1 to 5."
    if name == settings.otherchair_model:
        note += " It also wrote them, and may favour its own lines."
    return _Judgement(note, exam, compared(scores, QUALITIES))


def _qualities() -> Columns:
    from otherchair.bot.lab.simulation.model_ratings import QUALITIES

    return {name: (name.capitalize(), ".1f") for name in QUALITIES}
