"""Questionnaires as data files, and their scoring."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from otherchair.agents.messages.outgoing import Written
from otherchair.safety.common.datafile import Data, DataError, error_at, load
from otherchair.safety.common.text import plain, words
from otherchair.safety.verdict import Language

SHORT_MOOD, LONG_MOOD, TWO_QUESTIONS, EXPERIENCE = "panas-10", "panas-20", "two-questions", "experience"
MOOD_FORMS = (SHORT_MOOD, LONG_MOOD)

_BUILT_IN = Path(__file__).parent / "questionnaires"
_MOST_ANSWERS = 11

_Line = Annotated[
    str,
    Field(min_length=1, max_length=400, coerce_numbers_to_str=True),
    AfterValidator(lambda text: " ".join(plain(text).split())),
]


def _one_word(name: str) -> str:
    if not re.fullmatch(r"\w[\w-]*", name):
        raise ValueError("use only letters, digits, _ and -")
    return name


_Name = Annotated[str, Field(max_length=40, coerce_numbers_to_str=True), AfterValidator(_one_word)]


class QuestionnaireText(Data, frozen=True):
    en: _Line
    ru: _Line

    def said_in(self, language: Language) -> Written:
        return Written(self.ru if language == "ru" else self.en)


class Anchor(QuestionnaireText, frozen=True):
    value: int = Field(ge=0, le=99)
    typed: tuple[_Line, ...] = ()
    """Other words that mean this answer."""


class Item(QuestionnaireText, frozen=True):
    id: _Name
    scale: _Name
    reversed: bool = False


class Scale(QuestionnaireText, frozen=True):
    score: Literal["sum", "mean"] = "sum"
    better: Literal["higher", "lower"] = "higher"
    small_below: float | None = Field(None, gt=0, allow_inf_nan=False)
    """A change under this is called small."""
    concern: float | None = Field(None, allow_inf_nan=False)
    """A score this bad or worse counts toward the suggestion to talk to someone."""

    def gain(self, change: float) -> float:
        return change if self.better == "higher" else -change


class Questionnaire(Data, frozen=True):
    title: QuestionnaireText
    question: QuestionnaireText | None = None
    note: QuestionnaireText | None = None
    """Shown with the scores."""
    offered: Literal["on_request", "with_exercises", "never"] = "on_request"
    answers: tuple[Anchor, ...] = Field(min_length=2)
    """The two ends, and any points between them that have words."""
    scales: dict[_Name, Scale] = Field(min_length=1)
    items: tuple[Item, ...] = Field(min_length=1, max_length=100)

    @property
    def ratings(self) -> range:
        return range(self.answers[0].value, self.answers[-1].value + 1)

    def items_of(self, scale: str) -> list[Item]:
        return [item for item in self.items if item.scale == scale]

    def bounds(self, scale: str) -> tuple[int, int]:
        times = len(self.items_of(scale)) if self.scales[scale].score == "sum" else 1
        return self.ratings[0] * times, self.ratings[-1] * times

    def small_below(self, scale: str) -> float:
        lowest, highest = self.bounds(scale)
        return self.scales[scale].small_below or (highest - lowest) / 5

    def scores(self, answers: Mapping[str, int]) -> dict[str, float]:
        """A scale with any item unanswered has no score."""
        mirror, scores = self.ratings[0] + self.ratings[-1], {}
        for name, scale in self.scales.items():
            items = self.items_of(name)
            if all(item.id in answers for item in items):
                total = sum(mirror - answers[item.id] if item.reversed else answers[item.id] for item in items)
                scores[name] = round(total / len(items), 4) if scale.score == "mean" else float(total)
        return scores


@cache
def questionnaires(folder: Path | None = None) -> Mapping[str, Questionnaire]:
    """The built-in ones and the operator's, each named after its file. Raises `DataError` for a bad one."""
    found = dict(questionnaires(None)) if folder else {}
    for path in _files_in(folder or _BUILT_IN):
        name = form_name(path.stem)
        if not name or name in found:
            raise DataError(f"{path}: rename the file, because each questionnaire needs a name of its own.")
        found[name] = _checked(path)
    return found


def form_name(text: str) -> str:
    return "-".join(words(text))


def _files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise DataError(f"{folder}: cannot be read as a folder of questionnaires ({error.strerror}).") from None
    if found := [path for path in paths if path.suffix.lower() in (".yaml", ".yml")]:
        return found
    raise DataError(f"{folder}: there is no questionnaire here. Each is a file whose name ends in .yaml.")


def _checked(path: Path) -> Questionnaire:
    form = load(path, Questionnaire)
    meanings: dict[str, int] = {}
    for place, anchor in enumerate(form.answers):
        if place and anchor.value <= form.answers[place - 1].value:
            raise error_at(path, ("answers", place, "value"), "list the answers from the lowest value to the highest")
        for said in (anchor.en, anchor.ru, *anchor.typed):
            if meanings.setdefault(" ".join(words(said)) or said, anchor.value) != anchor.value:
                raise error_at(path, ("answers", place), f"“{said}” already means another answer")
    if len(form.ratings) > _MOST_ANSWERS:
        raise error_at(path, ("answers",), f"there is room for {_MOST_ANSWERS} answers at most, such as 0 to 10")
    for place, item in enumerate(form.items):
        if item.scale not in form.scales:
            raise error_at(path, ("items", place, "scale"), f"it must be one of the scales: {', '.join(form.scales)}")
        if any(item.id == earlier.id for earlier in form.items[:place]):
            raise error_at(path, ("items", place, "id"), "another item has this id")
    for name, scale in form.scales.items():
        lowest, highest = form.bounds(name)
        if not form.items_of(name):
            raise error_at(path, ("scales", name), "no item belongs to this scale")
        if scale.concern is not None and not lowest <= scale.concern <= highest:
            raise error_at(path, ("scales", name, "concern"), f"this scale runs from {lowest} to {highest}")
    return form
