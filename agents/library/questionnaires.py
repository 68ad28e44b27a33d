"""Questionnaires as data files, and their scoring."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from otherchair.agents.library.in_languages import InLanguages
from otherchair.safety.common.datafile import Data, DataError, Place, error_at, load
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


class QuestionnaireText(InLanguages[_Line], frozen=True):
    pass


class Anchor(QuestionnaireText, frozen=True):
    value: int = Field(ge=0, le=99)
    typed: tuple[_Line, ...] = ()
    """Other words that mean this answer."""

    @property
    def wordings(self) -> tuple[str, ...]:
        return *map(self.said_in, self.languages), *self.typed


class Limits(Data, frozen=True):
    min: int = Field(ge=0)
    max: int = Field(le=1_000_000)


class Item(QuestionnaireText, frozen=True):
    """Rated on the questionnaire's answers, unless it has `number` or `choices`."""

    id: _Name
    scale: Annotated[
        tuple[_Name, ...], BeforeValidator(lambda one: one if isinstance(one, list | tuple) else [one])
    ] = ()
    reversed: bool | tuple[_Name, ...] = False
    """In all its scales, or in those listed."""
    number: Limits | None = None
    choices: Annotated[tuple[Anchor, ...], Field(max_length=_MOST_ANSWERS)] = ()

    @property
    def is_rated(self) -> bool:
        return not (self.number or self.choices)

    def is_reversed_in(self, scale: str) -> bool:
        return self.reversed if isinstance(self.reversed, bool) else scale in self.reversed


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
    answers: tuple[Anchor, ...] = ()
    """The two ends, and any points between them that have words."""
    scales: dict[_Name, Scale] = {}
    items: tuple[Item, ...] = Field(min_length=1, max_length=100)

    @property
    def ratings(self) -> range:
        return range(self.answers[0].value, self.answers[-1].value + 1)

    @property
    def languages(self) -> tuple[Language, ...]:
        return self.title.languages

    def values_of(self, item: Item) -> Sequence[int]:
        if item.number:
            return range(item.number.min, item.number.max + 1)
        return [choice.value for choice in item.choices] or self.ratings

    def anchors_of(self, item: Item) -> Sequence[Anchor]:
        return self.answers if item.is_rated else item.choices

    def items_of(self, scale: str) -> list[Item]:
        return [item for item in self.items if scale in item.scale]

    def bounds(self, scale: str) -> tuple[int, int]:
        times = len(self.items_of(scale)) if self.scales[scale].score == "sum" else 1
        return self.ratings[0] * times, self.ratings[-1] * times

    def small_below(self, scale: str) -> float:
        lowest, highest = self.bounds(scale)
        return self.scales[scale].small_below or (highest - lowest) / 5

    def keyed(self, scale: str, answers: Mapping[str, int]) -> list[int] | None:
        """The answers to a scale's items, reversed where they should be. None if any is missing."""
        mirror, items = self.ratings[0] + self.ratings[-1], self.items_of(scale)
        if not all(item.id in answers for item in items):
            return None
        return [mirror - answers[item.id] if item.is_reversed_in(scale) else answers[item.id] for item in items]

    def scores(self, answers: Mapping[str, int]) -> dict[str, float]:
        """A scale with any item unanswered has no score."""
        return {
            name: round(sum(keyed) / len(keyed), 4) if scale.score == "mean" else float(sum(keyed))
            for name, scale in self.scales.items()
            if (keyed := self.keyed(name, answers))
        }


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
    for place, problem in _problems(form):
        raise error_at(path, place, problem)
    return form


def _problems(form: Questionnaire) -> Iterator[tuple[Place, str]]:
    if len(form.answers) < 2 and any(item.is_rated for item in form.items):
        yield ("answers",), "list at least the two ends of the answer scale"
    yield from _problems_of_answers(("answers",), form.answers)
    if form.answers and len(form.ratings) > _MOST_ANSWERS:
        yield ("answers",), f"there is room for {_MOST_ANSWERS} answers at most, such as 0 to 10"
    for at, item in enumerate(form.items):
        if any(item.id == earlier.id for earlier in form.items[:at]):
            yield ("items", at, "id"), "another item has this id"
        yield from ((("items", at, field), problem) for field, problem in _problems_of_item(form, item))
        yield from _problems_of_answers(("items", at, "choices"), item.choices)
    for name, scale in form.scales.items():
        if not form.items_of(name):
            yield ("scales", name), "no item belongs to this scale"
        lowest, highest = form.bounds(name)
        if scale.concern is not None and not lowest <= scale.concern <= highest:
            yield ("scales", name, "concern"), f"this scale runs from {lowest} to {highest}"
    texts: dict[Place, QuestionnaireText | None] = {("question",): form.question, ("note",): form.note}
    texts |= {("answers", at): one for at, one in enumerate(form.answers)}
    texts |= {("scales", name): one for name, one in form.scales.items()}
    for at, item in enumerate(form.items):
        texts |= {("items", at): item} | {("items", at, "choices", n): one for n, one in enumerate(item.choices)}
    for place, text in texts.items():
        if text and text.languages != form.languages:
            yield place, f"it must be in the title's languages: {', '.join(form.languages)}"


def _problems_of_item(form: Questionnaire, item: Item) -> Iterator[tuple[str, str]]:
    if item.is_rated and not (item.scale and form.scales.keys() >= set(item.scale)):
        yield "scale", f"it must be one of the scales: {', '.join(form.scales)}"
    if not item.is_rated and (item.scale or item.reversed):
        yield "scale", "a number or a choice belongs to no scale"
    if not isinstance(item.reversed, bool) and not set(item.reversed) <= set(item.scale):
        yield "reversed", "it should be true, false, or a list of this item's own scales"
    if item.number and (item.choices or item.number.min >= item.number.max):
        yield "number", "give a min below the max, and no choices"
    if len(item.choices) == 1:
        yield "choices", "list at least two"


def _problems_of_answers(where: Place, anchors: Sequence[Anchor]) -> Iterator[tuple[Place, str]]:
    meanings: dict[str, int] = {}
    for at, anchor in enumerate(anchors):
        if at and anchor.value <= anchors[at - 1].value:
            yield (*where, at, "value"), "list the answers from the lowest value to the highest"
        for said in anchor.wordings:
            if meanings.setdefault(" ".join(words(said)) or said, anchor.value) != anchor.value:
                yield (*where, at), f"“{said}” already means another answer"
