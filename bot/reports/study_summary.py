"""MIND's table, with n and intervals, worked out from the export's rows and nothing else."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from otherchair.agents.library.questionnaires import Questionnaire
from otherchair.agents.library.study_design import BEFORE, Condition, Design
from otherchair.bot.reports.estimates import Estimate
from otherchair.bot.reports.study_export import ExportRow, Status

_NOTE = (
    "Means are of a scale's items, on the questionnaire's own answer scale, with 95% t intervals. A change counts "
    "those who answered the whole scale both times, in time and in one language. Dropouts are counted, not imputed."
)
_SIMULATED = "SIMULATED participants, who rate at random. This tests the procedure and is no evidence of benefit."


@dataclass(frozen=True)
class Result:
    wave: str
    questionnaire: str
    scale: str
    arm: Condition
    measure: str
    """`change` from before, or `score` for a questionnaire that was not asked before."""
    n: int
    mean: float | None
    interval: tuple[float, float] | None


@dataclass(frozen=True)
class Summary:
    study: str
    simulated: bool
    notes: list[str]
    arms: dict[Condition, dict[str, int]]
    results: list[Result]


def summarise(
    rows: Sequence[ExportRow], design: Design, forms: Mapping[str, Questionnaire], simulated: bool
) -> Summary:
    people, scores = list({row.participant: row for row in rows}.values()), _scores(rows, forms)
    arms, results = {}, []
    for arm in design.arms:
        members = [one for one in people if one.arm is arm]
        statuses = Counter(one.status for one in members)
        arms[arm] = {"allocated": len(members)} | {status: statuses[status] for status in get_args(Status)}
        arms[arm]["had_fallbacks"] = sum(bool(one.fallbacks) for one in members)
        asked = [(wave.name, name) for wave in design.waves(arm)[1:] for name in wave.forms]
        for wave, name in asked:
            paired = name in design.questionnaires.before
            for scale in forms[name].scales:
                values = []
                for one in members:
                    for language, score in scores[one.participant, wave, name, scale].items():
                        base = scores[one.participant, BEFORE, name, scale].get(language) if paired else 0.0
                        values += [] if base is None else [score - base]
                found = Estimate.of(values) if values else None
                mean = round(found.mean, 4) if found else None
                interval = (round(found.low, 4), round(found.high, 4)) if found and found.n > 1 else None
                measure = "change" if paired else "score"
                results.append(Result(wave, name, scale, arm, measure, len(values), mean, interval))
    return Summary(design.id, simulated, [_SIMULATED, _NOTE] if simulated else [_NOTE], arms, results)


def _scores(rows: Sequence[ExportRow], forms: Mapping[str, Questionnaire]) -> dict[tuple[str, ...], dict[str, float]]:
    """By participant, wave, questionnaire and scale: the mean item, under the language that it was answered in."""
    sheets: dict[tuple[str, str, str, str], dict[str, int]] = defaultdict(dict)
    for row in rows:
        if row.value is not None and not row.late and row.questionnaire in forms:
            assert row.wave and row.questionnaire and row.language and row.item  # noqa: PT018
            sheets[row.participant, row.wave, row.questionnaire, row.language][row.item] = row.value
    scores: dict[tuple[str, ...], dict[str, float]] = defaultdict(dict)
    for (participant, wave, name, language), answers in sheets.items():
        form = forms[name]
        for scale, score in form.scores(answers).items():
            items = len(form.items_of(scale)) if form.scales[scale].score == "sum" else 1
            scores[participant, wave, name, scale][language] = score / items
    return scores
