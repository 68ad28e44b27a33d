"""An operator's text, in one language or both."""

from collections.abc import Collection
from typing import Generic, Self, TypeVar

from pydantic import model_validator

from otherchair.agents.messages.outgoing import Written
from otherchair.safety.common.datafile import Data
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.verdict import Language

_Text = TypeVar("_Text", bound=str)


def need_a_language(given: Collection[Language]) -> None:
    if not given:
        raise ValueError("it needs `en`, `ru` or both")


class InLanguages(Data, Generic[_Text], frozen=True):
    en: _Text | None = None
    ru: _Text | None = None

    @model_validator(mode="after")
    def _in_some_language(self) -> Self:
        need_a_language(self.languages)
        return self

    @property
    def languages(self) -> tuple[Language, ...]:
        return tuple(language for language in LANGUAGES if getattr(self, language))

    def said_in(self, language: Language) -> Written:
        """Or else in the one language that it has."""
        return Written(getattr(self, language) or getattr(self, self.languages[0]))
