"""Characters, and fitting a written line to one."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from otherchair.agents.messages.outgoing import Written
from otherchair.safety.common.datafile import Data
from otherchair.safety.verdict import Language

Gender = Literal["female", "male"]

CASES = ("nom", "gen", "dat", "acc", "ins", "prep")
_PLACEHOLDER = re.compile(
    rf"\{{(?:name(?::(?P<case>{'|'.join(CASES)}))?|(?P<female>[^{{}}|]*)\|(?P<male>[^{{}}|]*))\}}"
)


def _known_placeholders(line: str) -> str:
    if stray := re.search(r"\{[^{}]*\}?|\}", _PLACEHOLDER.sub("", line)):
        raise ValueError(f"{stray[0][:30]} is not {{name}}, {{name:case}} or {{female|male}}")
    return " ".join(line.split())


Template = Annotated[str, Field(min_length=1), AfterValidator(_known_placeholders)]


class Character(Data, frozen=True):
    id: str
    gender: Gender
    en: str
    ru: tuple[str, str, str, str, str, str]

    def name(self, language: Language, case: str = "nom") -> str:
        return self.ru[CASES.index(case)] if language == "ru" else self.en

    def forms(self, language: Language) -> dict[str, str]:
        """What a string about the character may use: `gender`, and the name as `nom`, `gen` and so on."""
        return {"gender": self.gender} | {case: self.name(language, case) for case in CASES}

    def fill(self, template: Template, language: Language) -> Written:
        def value(found: re.Match[str]) -> str:
            chosen = found[self.gender]
            return self.name(language, found["case"] or "nom") if chosen is None else chosen

        return Written(_PLACEHOLDER.sub(value, template))


class Characters(Data, frozen=True):
    characters: tuple[Character, ...]
