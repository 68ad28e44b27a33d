"""Reads a study file, and says exactly where a bad one is wrong."""

import hashlib
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from otherchair.agents.cast.prompt import FOLDER as PROMPTS
from otherchair.agents.engine.options import Options
from otherchair.agents.engine.running_study import EARLIEST, RunningStudy
from otherchair.agents.library.questionnaires import Questionnaire, questionnaires
from otherchair.agents.library.study_design import AFTER, BEFORE, INELIGIBLE, Design
from otherchair.safety.common.datafile import Place, error_at, load
from otherchair.storage.records import Versioned
from otherchair.storage.store import Store
from otherchair.storage.study_allocation import Places


class _Frozen(Versioned):
    forms: dict[str, Questionnaire]


async def open_study(options: Options, store: Store, serving: bool = False) -> RunningStudy | None:
    if not options.study:
        return None
    design, known = read_design(options.study, options.questionnaires), questionnaires(options.questionnaires)
    places, version = Places(store.connection, design.id), version_of(design, options.questionnaires)
    if (allocation := await places.allocation()) not in (None, design.allocation):
        problem = "people have joined under other arms, ratio, seed or block_size; put those back, or use a new id"
        raise error_at(options.study, ("id",), problem)
    present = {name: known[name] for name in design.form_names}
    # Those who joined before questionnaires were frozen are scored by the earliest that we have seen.
    keys = [*([version] if serving else []), *([EARLIEST] if allocation else [])]
    stored = await places.frozen(dict.fromkeys(keys, _Frozen(forms=present).dumped().decode()))
    frozen = {version: present} | {name: _Frozen.loaded(raw).forms for name, raw in stored.items()}
    prompts = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(PROMPTS.glob("*.yaml"))))
    take_place = partial(places.take, design.allocation, cap=design.cap)
    return RunningStudy(design, version, frozen, take_place, places.taken, prompts.hexdigest()[:12])


def version_of(design: Design, folder: Path | None) -> str:
    return design.version({name: form for name, form in questionnaires(folder).items() if name not in questionnaires()})


def read_design(path: Path, folder: Path | None) -> Design:
    """`folder` holds the operator's own questionnaires."""
    design, known = load(path, Design), questionnaires(folder)
    for place, arm in enumerate(design.arms):
        if arm in design.arms[:place]:
            raise error_at(path, ("arms", place), "this arm is listed twice")
    if design.ratio is not None and len(design.ratio) != len(design.arms):
        raise error_at(path, ("ratio",), f"it needs one number for each of the {len(design.arms)} arms")
    if any(size % len(design.shares) for size in design.block_sizes):
        whole = "the ratio's sum" if design.ratio else "the number of arms"
        raise error_at(path, ("block_size",), f"it must be a multiple of {whole}, {len(design.shares)}")
    for place, criterion in enumerate(design.eligibility or ()):
        if criterion.languages != design.languages:
            raise error_at(
                path, ("eligibility", place), f"it must be in {' and '.join(design.languages)}, as the consent is"
            )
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
        if one.remind_after_hours and one.remind_after_hours >= one.open_days * 24:
            raise error_at(
                path, ("follow_ups", place, "remind_after_hours"), "it must come before the follow-up closes"
            )
        names, free_from = [*names, one.name], one.after_days + one.open_days
    for name in design.completion_codes or ():
        if name not in (*names, INELIGIBLE):
            raise error_at(path, ("completion_codes", name), f"it must be one of {', '.join(names)} or {INELIGIBLE}")
    for name in design.form_names:
        if missing := set(design.languages) - set(known[name].languages):
            raise error_at(
                path, ("consent", min(missing)), f"{name} is not in this language; translate it, or remove this"
            )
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
