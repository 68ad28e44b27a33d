"""Each participant's answers, gathered from the export's rows and scored by the questionnaires that they were asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean

from otherchair.agents.library.questionnaires import Questionnaire
from otherchair.agents.library.study_design import BEFORE
from otherchair.bot.reports.study_export import ExportRow, StudyData


@dataclass(frozen=True)
class Answered:
    """One questionnaire on one occasion."""

    form: Questionnaire
    language: str
    late: bool
    answers: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Scored:
    about: ExportRow
    sheets: dict[tuple[str, str], Answered] = field(default_factory=dict)
    """By wave and questionnaire."""

    def keyed(self, wave: str, form: str, scale: str) -> list[int] | None:
        """None unless the whole scale was answered in time."""
        sheet = self.sheets.get((wave, form))
        return (
            sheet.form.keyed(scale, sheet.answers) if sheet and not sheet.late and scale in sheet.form.scales else None
        )

    def mean(self, wave: str, form: str, scale: str) -> float | None:
        keyed = self.keyed(wave, form, scale)
        return fmean(keyed) if keyed else None

    def outcome(self, wave: str, form: str, scale: str, paired: bool) -> tuple[float, float] | None:
        """The baseline, which is 0 unless `paired`, and the score. A translation counts as another form."""
        before, after = self.mean(BEFORE, form, scale) if paired else 0.0, self.mean(wave, form, scale)
        if before is None or after is None:
            return None
        comparable = not paired or self.sheets[BEFORE, form].language == self.sheets[wave, form].language
        return (before, after) if comparable else None


def scored(data: StudyData) -> list[Scored]:
    people: dict[str, Scored] = {}
    for row in data.rows:
        person = people.setdefault(row.participant, Scored(row))
        if row.value is None or not (row.wave and row.questionnaire and row.item and row.language):
            continue
        if form := data.study.forms(row.design_version).get(row.questionnaire):
            sheet = Answered(form, row.language, bool(row.late))
            person.sheets.setdefault((row.wave, row.questionnaire), sheet).answers[row.item] = row.value
    return list(people.values())


def occasions(data: StudyData) -> Mapping[tuple[str, str], list[Questionnaire]]:
    """Every wave and questionnaire in order, each with its forms: the present one, and any that people had instead."""
    study, design = data.study, data.study.design
    versions = [None, *dict.fromkeys(row.design_version for row in data.rows)]
    waves = zip(*(design.waves(arm) for arm in design.arms), strict=True)
    asked = dict.fromkeys((wave.name, name) for alike in waves for wave in alike for name in wave.forms)
    return {(wave, name): [study.forms(version)[name] for version in versions] for wave, name in asked}
