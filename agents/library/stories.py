"""The shape of a story file, and the checks on one."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from otherchair.agents.library.characters import Character, Template
from otherchair.agents.reader.labels import Feeling, Trap
from otherchair.safety.common.datafile import Data, DataError, Place, error_at, load
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.output_filter import Setting, Voice, broken_rule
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

    worries: Annotated[list[Annotated[str, Field(min_length=1)]], Field(min_length=1)]
    rounds: Annotated[list[Round], Field(min_length=ROUNDS, max_length=ROUNDS)]
    ending: Endings

    def lines(self) -> Iterator[tuple[Place, Template]]:
        for number, round_ in enumerate(self.rounds):
            yield from ((("rounds", number, field), line) for field, line in round_ if line)
        yield from ((("ending", field), line) for field, line in self.ending)


class WrittenStory(Data, frozen=True):
    theme: Theme
    trap: Trap
    feelings: tuple[Feeling, ...] = ()
    en: Telling
    ru: Telling

    @field_validator("en", "ru", mode="before")
    @classmethod
    def _as_meant(cls, telling: object) -> object:
        return _tidied(telling)

    def told_in(self, language: Language) -> Telling:
        return self.ru if language == "ru" else self.en


def _tidied(value: object) -> object:
    """Undo what editors do: «й» saved as two characters, and YAML's quotes turned into curly ones."""
    if isinstance(value, dict):
        return {key: _tidied(child) for key, child in value.items()}
    if isinstance(value, list):
        return [_tidied(child) for child in value]
    if isinstance(value, str):
        return re.sub(r"^[“«]([^“”«»]*)[”»]$", r"\1", unicodedata.normalize("NFC", value))
    return value


def read_folder(folder: Path, check_with: Sequence[Character] = ()) -> dict[str, WrittenStory]:
    """Stories by file name. Every line is put through the output filter as each of `check_with` would say it."""
    if not folder.is_dir():
        raise DataError(f"{folder} is not a folder.")
    paths = sorted(p for p in folder.iterdir() if p.suffix.lower() in (".yaml", ".yml") and p.name[0] != ".")
    if not paths:
        raise DataError(f"{folder} holds no .yaml files.")
    stories = {}
    for path in paths:
        stories[path.stem] = story = load(path, WrittenStory)
        for character in check_with:
            _check_lines(path, story, character)
    return stories


def _check_lines(path: Path, story: WrittenStory, character: Character) -> None:
    for language in LANGUAGES:
        earlier: list[str] = []
        for place, template in story.told_in(language).lines():
            line = character.fill(template, language)
            if refusal := broken_rule(line, Voice.NARRATOR, Setting(language, earlier)):
                raise error_at(path, (language, *place), f"the output filter refuses this line ({refusal.reason})")
            earlier.append(line)
