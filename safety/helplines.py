"""Help lines by country, from a dated table and never from a model."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from otherchair.safety.common import countries
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.verdict import Language, Topic

Wording = Annotated[
    dict[Language, str], BeforeValidator(lambda given: {"en": given} if isinstance(given, str) else given)
]
"""One text serves both languages."""
_Number = Annotated[str, Field(min_length=2)]


def worded(wording: Wording, language: Language) -> str:
    return wording.get(language) or next(iter(wording.values()), "")


def _country_code(code: str) -> str:
    """Lines under any other name, such as UK, would never be shown to anyone."""
    meant = countries.named(code, or_code=True)
    if meant != code:
        raise ValueError(f"write it as {meant}" if meant else "it should be a country's two-letter code, such as GB")
    return code


class Helpline(Data, frozen=True):
    name: Wording
    number: _Number
    hours: str = ""
    audience: Literal["all", "adults", "youth"] = "all"
    topic: Literal["general", "abuse", "eating"] = "general"
    by: Literal["call", "call_or_text", "text", "chat"] = "call"
    """For a chat, `number` is its address."""
    note: Wording = {}


class Country(Data, frozen=True):
    emergency: _Number
    ambulance: _Number | None = None
    """Where an ambulance has a number of its own."""
    lines: list[Helpline]


class Table(Data, frozen=True):
    checked: date
    countries: dict[Annotated[str, AfterValidator(_country_code)], Country]


class Helplines:
    def __init__(self, override: Path | None = None) -> None:
        self._countries = dict(load(Path(__file__).parent / "data" / "helplines.yaml", Table).countries)
        if override:
            self._countries |= load(override, Table).countries

    def emergency(self, country: str | None, medical: bool = False) -> str | None:
        known = self._countries.get(country or "")
        return ((medical and known.ambulance) or known.emergency) if known else None

    def lines(self, country: str | None, topic: Topic | None, under_age: bool) -> list[Helpline]:
        """The most fitting first. An adult is never given a children's line, nor a child an adults' one."""
        listed = self._countries[country].lines if country in self._countries else []
        excluded = "adults" if under_age else "youth"
        fitting = [line for line in listed if line.audience != excluded and line.topic in ("general", topic)]
        return sorted(fitting, key=lambda line: (line.topic == "general", line.audience != "youth", line.by == "chat"))
