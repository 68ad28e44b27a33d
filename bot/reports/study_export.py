"""A study's data as rows: one for each item put, or still to be put, to each participant."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import UTC, datetime, timedelta
from typing import Literal, TextIO

from otherchair.agents.engine.running_study import RunningStudy
from otherchair.agents.library.questionnaires import Questionnaire
from otherchair.agents.library.study_design import AFTER, INELIGIBLE, Condition, Design
from otherchair.agents.records.person import Profile
from otherchair.agents.records.study import Participation, Studies, pseudonym
from otherchair.storage.store import Store

Status = Literal["completed", "skipped_closing", "in_progress", "dropped_out", "withdrawn"]
_OPENS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class ExportRow:
    study: str
    simulated: bool
    participant: str
    arm: Condition
    status: Status
    joined_on: str | None = None
    consent_language: str | None = None
    design_version: str | None = None
    conversation: str | None = None
    starts: int | None = None
    rounds: int | None = None
    model_lines: int | None = None
    library_lines: int | None = None
    fallbacks: int | None = None
    model: str | None = None
    prompt_version: str | None = None
    wave: str | None = None
    questionnaire: str | None = None
    language: str | None = None
    minutes: int | None = None
    late: bool | None = None
    item: str | None = None
    scale: str | None = None
    reversed: bool | None = None
    value: int | None = None
    groundings: int | None = None
    crises: int | None = None
    crisis_at: str | None = None
    own_exercises: int | None = None
    own_exercise_at: str | None = None


@dataclass(frozen=True)
class StudyData:
    study: RunningStudy
    simulated: bool
    rows: list[ExportRow]
    turned_away: Mapping[str, int] = field(default_factory=dict)
    """How often someone read the consent text and got no place, by the reason."""
    outside_ids: list[dict[str, object]] = field(default_factory=list)


async def gather(store: Store, study: RunningStudy, now: datetime, simulated: bool = False) -> StudyData:
    # Counted first, or someone who joins during the scan could look withdrawn.
    design, taken = study.design, await study.places_taken()
    present = {
        own.place: own
        async for records in store.everyone(Studies.name)
        if (own := records[Studies].joined.get(design.id)) and not records[Profile].under_age
    }
    rows: list[ExportRow] = []
    for place in sorted({*range(1, taken + 1), *present}):
        gone = ExportRow(design.id, simulated, pseudonym(place), design.arm_at(place), "withdrawn")
        own = present.get(place)
        rows += _items(_described(gone, own, design, now), own, design, study.forms(own.design)) if own else [gone]
    counts = await store.counts()
    turned_away = {why: counts.get(f"study:{design.id}:{why}", 0) for why in ("declined", INELIGIBLE, "over_cap")}
    ids: list[dict[str, object]] = [
        {
            "participant": pseudonym(place),
            "outside_id": own.outside_id,
            "waves_done": " | ".join(wave for wave in own.done if own.sheets.get(wave)),
            "accounts": sum(other.outside_id == own.outside_id for other in present.values()),
        }
        for place, own in sorted(present.items())
        if own.outside_id
    ]
    return StudyData(study, simulated, rows, turned_away, ids)


def write_csv(rows: Sequence[ExportRow], file: TextIO) -> None:
    write_table([one.name for one in fields(ExportRow)], map(asdict, rows), file)


def write_table(columns: Sequence[str], rows: Iterable[Mapping[str, object]], file: TextIO) -> None:
    writer = csv.DictWriter(file, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}" if isinstance(value, str) and value.startswith(_OPENS_A_FORMULA) else value


def _described(row: ExportRow, own: Participation, design: Design, now: datetime) -> ExportRow:
    deadline = own.joined_at + timedelta(hours=design.finish_within_hours)
    status: Status = "in_progress" if now < deadline else "dropped_out"
    if AFTER in own.done and own.done[AFTER] <= deadline:
        status = "completed" if any(one.answers for one in own.sheets.get(AFTER, {}).values()) else "skipped_closing"
    unended = "none" if own.arm is Condition.NO_DIALOGUE else "unfinished" if own.starts else "not_started"
    return replace(
        row,
        arm=own.arm,
        status=status,
        joined_on=own.joined_at.date().isoformat(),
        consent_language=own.language,
        design_version=own.design,
        conversation=own.ending or unended,
        starts=own.starts,
        rounds=own.rounds,
        model_lines=own.model_lines,
        library_lines=own.library_lines,
        fallbacks=own.fallbacks,
        model=" | ".join(own.models) or None,
        prompt_version=" | ".join(own.prompts) or None,
        groundings=own.groundings,
        crises=len(own.crises) if own.watched else None,
        crisis_at=_times(own.crises),
        own_exercises=len(own.own_exercises) if own.watched else None,
        own_exercise_at=_times(own.own_exercises),
    )


def _times(moments: Sequence[datetime]) -> str | None:
    return " | ".join(f"{moment.astimezone(UTC):%Y-%m-%dT%H:%MZ}" for moment in moments) or None


def _items(
    row: ExportRow, own: Participation, design: Design, forms: Mapping[str, Questionnaire]
) -> Iterator[ExportRow]:
    """Answers to a wave, form or item that has since left the file are kept too."""
    planned = {wave.name: wave for wave in design.waves(own.arm)}
    for wave in dict.fromkeys([*planned, *own.sheets]):
        sheets = own.sheets.get(wave, {})
        for name in dict.fromkeys([*(planned[wave].forms if wave in planned else ()), *sheets]):
            asked, answers = replace(row, wave=wave, questionnaire=name), {}
            if sheet := sheets.get(name):
                since, answers = sheet.at - own.joined_at, sheet.answers
                late = wave in planned and since > planned[wave].closes
                asked = replace(asked, language=sheet.language, minutes=since // timedelta(minutes=1), late=late)
            items = {item.id: item for item in forms[name].items} if name in forms else {}
            for key in dict.fromkeys([*items, *answers]):
                scales = items[key].scale if key in items else ()
                mirrored = items[key].is_reversed_in(scales[0]) if scales else None
                yield replace(
                    asked, item=key, scale=" | ".join(scales) or None, reversed=mirrored, value=answers.get(key)
                )
