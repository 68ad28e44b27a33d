"""Reads a study file, and says exactly where a bad one is wrong."""

import hashlib
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from otherchair.agents.cast.prompt import FOLDER as PROMPTS
from otherchair.agents.engine.options import Options
from otherchair.agents.engine.running_study import RunningStudy
from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.library.study_design import AFTER, BEFORE, Design
from otherchair.safety.common.datafile import Place, error_at, load
from otherchair.storage.store import Store
from otherchair.storage.study_allocation import Places


async def open_study(options: Options, store: Store) -> RunningStudy | None:
    if not options.study:
        return None
    design = read_design(options.study, options.questionnaires)
    places = Places(store.connection, design.id)
    if await places.allocation() not in (None, design.allocation):
        problem = "people have joined this study under other arms, seed or block_size; put those back, or use a new id"
        raise error_at(options.study, ("id",), problem)
    prompts = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(PROMPTS.glob("*.yaml"))))
    return RunningStudy(design, partial(places.take, design.allocation), prompts.hexdigest()[:12])


def read_design(path: Path, folder: Path | None) -> Design:
    """`folder` holds the operator's own questionnaires."""
    design, known = load(path, Design), questionnaires(folder)
    for place, arm in enumerate(design.arms):
        if arm in design.arms[:place]:
            raise error_at(path, ("arms", place), "this arm is listed twice")
    if design.block_size % len(design.arms):
        raise error_at(path, ("block_size",), f"it must be a multiple of the number of arms, {len(design.arms)}")
    if design.wait_minutes >= design.finish_within_hours * 60:
        raise error_at(path, ("wait_minutes",), "the wait must end before finish_within_hours does")
    asked = design.questionnaires
    _check_forms(path, ("questionnaires", "before"), asked.before, known)
    _check_forms(path, ("questionnaires", "after"), asked.after, known)
    _check_forms(path, ("questionnaires", "after_dialogue"), asked.after_dialogue, known, asked.after)
    names, free_from = [BEFORE, AFTER], design.finish_within_hours / 24
    for place, one in enumerate(design.follow_ups):
        if one.name in names:
            raise error_at(path, ("follow_ups", place, "name"), f"it must differ from: {', '.join(names)}")
        if one.after_days < free_from:
            problem = f"it must be at least {free_from:g}, when the questionnaires before it close"
            raise error_at(path, ("follow_ups", place, "after_days"), problem)
        _check_forms(path, ("follow_ups", place, "questionnaires"), one.questionnaires, known)
        names, free_from = [*names, one.name], one.after_days + one.open_days
    return design


def _check_forms(
    path: Path, where: Place, forms: Sequence[str], known: Collection[str], already: Sequence[str] = ()
) -> None:
    for place, name in enumerate(forms):
        if name not in known:
            problem = f"it must be one of {', '.join(known)}, or a file in the OTHERCHAIR_QUESTIONNAIRES folder"
            raise error_at(path, (*where, place), problem)
        if name in (*already, *forms[:place]):
            raise error_at(path, (*where, place), "this questionnaire would be asked twice in a row")
