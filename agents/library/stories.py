"""The shape of a story file."""

import re
import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from otherchair.agents.library.characters import Gender, Template
from otherchair.agents.library.in_languages import need_a_language
from otherchair.agents.reader.labels import Feeling, Trap
from otherchair.safety.common.datafile import Data, Place
from otherchair.safety.verdict import Language

ROUNDS = 5


class Theme(StrEnum):
    WORK = "work"
    RELATIONSHIPS = "relationships"
    MONEY = "money"
    BAD_LUCK = "bad_luck"
    FAMILY = "family"
    HEALTH = "health"
    IDEALS = "ideals"


class Heavy(StrEnum):
    """A subject that is offered only to someone who brought it."""

    DEATH = "death"
    PET_DEATH = "pet_death"
    PREGNANCY_LOSS = "pregnancy_loss"
    AFFAIR = "affair"
    ILLNESS = "illness"
    WAR = "war"


Life = dict[Literal["work", "partner", "children", "mother", "father", "age"], str]
"""What stories have said of a character. Two that differ in any of these cannot be about one person."""


class Beat(Data, frozen=True):
    thought: Template
    softer: Template | None = None
    example: Template


class Round(Beat, frozen=True):
    scene: Template
    hint: Template
    admits: Template


class Endings(Data, frozen=True):
    eased: Template
    held: Template


class Telling(Data, frozen=True):
    """A story in one language."""

    premise: Template | None = None
    worries: Annotated[list[Annotated[str, Field(min_length=1)]], Field(min_length=1)]
    rounds: Annotated[list[Round], Field(min_length=ROUNDS, max_length=ROUNDS)]
    ending: Endings

    def lines(self) -> Iterator[tuple[Place, Template]]:
        if self.premise:
            yield ("premise",), self.premise
        for number, round_ in enumerate(self.rounds):
            yield from ((("rounds", number, field), line) for field, line in round_ if line)
        yield from ((("ending", field), line) for field, line in self.ending)


class WrittenStory(Data, frozen=True):
    theme: Theme
    trap: Trap
    feelings: tuple[Feeling, ...] = ()
    heavy: Heavy | None = None
    gender: Gender | None = None
    """For a story that cannot be told of both."""
    life: Life = {}
    en: Telling | None = None
    ru: Telling | None = None

    @field_validator("en", "ru", mode="before")
    @classmethod
    def _as_meant(cls, telling: object) -> object:
        return _tidied(telling)

    @model_validator(mode="after")
    def _told_at_all(self) -> Self:
        need_a_language(self.tellings)
        return self

    @property
    def tellings(self) -> dict[Language, Telling]:
        both: dict[Language, Telling | None] = {"en": self.en, "ru": self.ru}
        return {language: telling for language, telling in both.items() if telling}

    @property
    def worries(self) -> tuple[str, ...]:
        return tuple(worry for telling in self.tellings.values() for worry in telling.worries)

    def told_in(self, language: Language) -> Telling:
        """For a story from `Library.stories_in` that language."""
        return self.tellings[language]


def _tidied(value: object) -> object:
    """Undo what editors do: «й» saved as two characters, and YAML's quotes turned into curly ones."""
    if isinstance(value, dict):
        return {key: _tidied(child) for key, child in value.items()}
    if isinstance(value, list):
        return [_tidied(child) for child in value]
    if isinstance(value, str):
        return re.sub(r"^[“«]([^“”«»]*)[”»]$", r"\1", unicodedata.normalize("NFC", value))
    return value
