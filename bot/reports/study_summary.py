"""A study's results, worked out from the export's rows: the flow of people, changes, contrasts and reliability."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, get_args

from otherchair.agents.library.study_design import BEFORE, Condition
from otherchair.bot.reports.estimates import Estimate
from otherchair.bot.reports.study_export import Status, StudyData
from otherchair.bot.reports.study_scores import Scored, occasions, scored
from otherchair.bot.reports.trial_statistics import Pair, contrasts, cronbach_alpha

_NOTE = (
    "Means are of a scale's items, on the questionnaire's own answer scale, with 95% t intervals. A change counts "
    "those who answered the whole scale both times, in time and in one language. Dropouts are counted, not imputed."
)
_CONTRASTS = (
    "Contrasts come from one linear model per scale and wave, on the arm and the baseline (ANCOVA), with people in the "
    "arms to which they were allocated. The effect size is Hedges' g. Holm's correction is within a scale and wave."
)
_VERSIONS = "People joined under {} versions of the study. Each is scored by the questionnaires of their own."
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
    consort: dict[str, Any]
    contrasts: list[dict[str, Any]]
    reliability: list[dict[str, Any]]


def summarise(data: StudyData) -> Summary:
    design, people = data.study.design, scored(data)
    members = {arm: [one for one in people if one.about.arm is arm] for arm in design.arms}
    results, compared, reliability = [], [], []
    for (wave, name), forms in occasions(data).items():
        paired = name in design.questionnaires.before
        asked = [arm for arm in design.arms if any(one.name == wave and name in one.forms for one in design.waves(arm))]
        for scale in dict.fromkeys(scale for form in forms for scale in form.scales):
            where = {"wave": wave, "questionnaire": name, "scale": scale}
            reliability += [where | found for found in _reliability(people, wave, name, scale)]
            if wave == BEFORE:
                continue
            outcomes = {
                arm: [pair for one in members[arm] if (pair := one.outcome(wave, name, scale, paired))] for arm in asked
            }
            results += [_result(wave, name, scale, arm, paired, pairs) for arm, pairs in outcomes.items()]
            by_name = {str(arm): pairs for arm, pairs in outcomes.items()}
            compared += [where | {"adjusted": paired} | _rounded(asdict(one)) for one in contrasts(by_name)]
    results.sort(key=lambda one: design.arms.index(one.arm))
    versions = {one.about.design_version for one in people} - {None}
    notes = [*([_SIMULATED] if data.simulated else []), _NOTE, _CONTRASTS]
    notes += [_VERSIONS.format(len(versions))] if len(versions) > 1 else []
    arms = {arm: _statuses(some) for arm, some in members.items()}
    return Summary(design.id, data.simulated, notes, arms, results, _consort(data, members), compared, reliability)


def _result(wave: str, name: str, scale: str, arm: Condition, paired: bool, pairs: Sequence[Pair]) -> Result:
    found = Estimate.of([after - before for before, after in pairs]) if pairs else None
    mean = round(found.mean, 4) if found else None
    interval = (round(found.low, 4), round(found.high, 4)) if found and found.n > 1 else None
    return Result(wave, name, scale, arm, "change" if paired else "score", len(pairs), mean, interval)


def _statuses(members: Sequence[Scored]) -> dict[str, int]:
    statuses = Counter(one.about.status for one in members)
    return {
        "allocated": len(members),
        **{status: statuses[status] for status in get_args(Status)},
        "had_fallbacks": sum(bool(one.about.fallbacks) for one in members),
        "had_a_crisis": sum(bool(one.about.crises) for one in members),
        "did_own_exercises": sum(bool(one.about.own_exercises) for one in members),
    }


def _consort(data: StudyData, members: Mapping[Condition, Sequence[Scored]]) -> dict[str, Any]:
    arms = {}
    for arm, some in members.items():
        counts = {"allocated": len(some), "withdrawn": sum(one.about.status == "withdrawn" for one in some)}
        counts["received"] = sum(
            one.about.conversation == "finished"
            or (one.about.conversation == "none" and one.about.status in ("completed", "skipped_closing"))
            for one in some
        )
        for wave in data.study.design.waves(arm):
            answered = [[sheet for (at, _), sheet in one.sheets.items() if at == wave.name] for one in some]
            counts[f"{wave.name}_in_time"] = in_time = sum(any(not one.late for one in sheets) for sheets in answered)
            counts[f"{wave.name}_late"] = sum(map(bool, answered)) - in_time
            counts[f"{wave.name}_missing"] = len(some) - counts["withdrawn"] - sum(map(bool, answered))
        arms[arm] = counts
    randomised = sum(map(len, members.values()))
    return {
        "assessed": randomised + sum(data.turned_away.values()),
        **data.turned_away,
        "randomised": randomised,
        "arms": arms,
    }


def _reliability(people: Sequence[Scored], wave: str, name: str, scale: str) -> Iterator[dict[str, Any]]:
    """Apart for each language and each length that the scale has had."""
    groups = defaultdict(list)
    for one in people:
        if (keyed := one.keyed(wave, name, scale)) and len(keyed) > 1:
            groups[one.sheets[wave, name].language, len(keyed)].append(keyed)
    for (language, items), answers in sorted(groups.items()):
        alpha, interval = cronbach_alpha(answers) or (None, None)
        yield _rounded({"language": language, "items": items, "n": len(answers), "alpha": alpha, "interval": interval})


def _rounded(figures: Mapping[str, Any]) -> dict[str, Any]:
    def short(value: Any) -> Any:
        return (
            [*map(short, value)]
            if isinstance(value, tuple)
            else float(f"{value:.5g}")
            if type(value) is float
            else value
        )

    return {name: short(value) for name, value in figures.items()}
