"""The scored file with one row a participant, and its codebook."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path

from otherchair.agents.library.questionnaires import Item, Questionnaire
from otherchair.bot.reports.study_export import StudyData
from otherchair.bot.reports.study_scores import Scored, occasions, scored
from otherchair.safety.common.datafile import Data, load

CODEBOOK_COLUMNS = ("variable", "label", "values")
# SPSS takes 64 bytes, and a number may have to be added.
_LONGEST_NAME = 60


class _Described(Data, frozen=True):
    label: str
    values: str = ""


class _Facts(Data, frozen=True):
    columns: dict[str, _Described]


@dataclass(frozen=True)
class _Column:
    name: str
    label: str
    values: str
    cell: Callable[[Scored], object]


def wide(data: StudyData) -> tuple[list[str], list[dict[str, object]]]:
    """The columns, and the rows. Yes and no are 1 and 0, which every package reads as numbers."""
    columns = _named(data)
    rows = [{name: column.cell(one) for name, column in columns.items()} for one in scored(data)]
    return [*columns], [{name: int(cell) if type(cell) is bool else cell for name, cell in row.items()} for row in rows]


def codebook(data: StudyData) -> list[dict[str, str]]:
    return [{"variable": name, "label": one.label, "values": one.values} for name, one in _named(data).items()]


def _named(data: StudyData) -> dict[str, _Column]:
    named: dict[str, _Column] = {}
    for column in _columns(data):
        stem = re.sub(r"[\W_]+", "_", column.name.lower())
        stem = (stem if stem[0].isalpha() else f"v{stem}").encode()[:_LONGEST_NAME].decode(errors="ignore").rstrip("_")
        named[next(name for n in range(1, 1000) if (name := stem if n == 1 else f"{stem}_{n}") not in named)] = column
    return named


def _columns(data: StudyData) -> Iterator[_Column]:
    for name, fact in load(Path(__file__).with_suffix(".yaml"), _Facts).columns.items():
        yield _Column(name, fact.label, fact.values, attrgetter(f"about.{name}"))
    for occasion, forms in occasions(data).items():
        stem, about = "_".join(occasion), f"{forms[0].title.said_in('en')}, {occasion[0]}"
        yield _Column(f"{stem}_language", f"{about}: language", "en, ru", partial(_of_sheet, occasion, "language"))
        late = f"{about}: answered after the wave closed, and so left out of the summary"
        yield _Column(f"{stem}_late", late, "0 = no, 1 = yes", partial(_of_sheet, occasion, "late"))
        for scale in dict.fromkeys(scale for form in forms for scale in form.scales):
            having = [form for form in forms if scale in form.scales]
            label = f"{about}: {having[0].scales[scale].said_in('en')}; empty unless every item was answered"
            yield _Column(
                f"{stem}_{scale}",
                label,
                _either([_scoring(one, scale) for one in having]),
                partial(_score, occasion, scale),
            )
        for key in dict.fromkeys(item.id for form in forms for item in form.items):
            items = [(form, item) for form in forms for item in form.items if item.id == key]
            label = f"{about}: {items[0][1].said_in('en')} (as answered, not reversed)"
            yield _Column(
                f"{stem}_item_{key}", label, _either([_answers(*one) for one in items]), partial(_answer, occasion, key)
            )


def _of_sheet(occasion: tuple[str, str], field: str, person: Scored) -> object:
    return getattr(person.sheets.get(occasion), field, None)


def _score(occasion: tuple[str, str], scale: str, person: Scored) -> object:
    sheet = person.sheets.get(occasion)
    return sheet.form.scores(sheet.answers).get(scale) if sheet else None


def _answer(occasion: tuple[str, str], item: str, person: Scored) -> object:
    return person.sheets[occasion].answers.get(item) if occasion in person.sheets else None


def _scoring(form: Questionnaire, scale: str) -> str:
    items = ", ".join(item.id + " (reversed)" * item.is_reversed_in(scale) for item in form.items_of(scale))
    return "{} to {}: the {} of {}".format(*form.bounds(scale), form.scales[scale].score, items)


def _answers(form: Questionnaire, item: Item) -> str:
    values, anchors = form.values_of(item), [f"{one.value} = {one.said_in('en')}" for one in form.anchors_of(item)]
    return "; ".join([f"{values[0]} to {values[-1]}", *anchors])


def _either(descriptions: Sequence[str]) -> str:
    return ". In another version of the study: ".join(dict.fromkeys(descriptions))
