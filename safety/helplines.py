"""Help lines by country, from a dated table and never from a model."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from otherchair.safety.datafile import Data, load
from otherchair.safety.verdict import Language, Topic

Wording = str | dict[Language, str]


def worded(wording: Wording, language: Language) -> str:
    return wording if isinstance(wording, str) else wording.get(language) or next(iter(wording.values()), "")


class Helpline(Data, frozen=True):
    name: Wording
    # Strict, because YAML would read an unquoted 024 as the number 20.
    number: Annotated[str, Field(strict=True, min_length=2)]
    hours: str = ""
    audience: Literal["all", "adults", "youth"] = "all"
    topic: Literal["general", "abuse", "eating"] = "general"
    note: Wording = ""


class Country(Data, frozen=True):
    emergency: Annotated[str, Field(strict=True, min_length=2)]
    lines: list[Helpline]


class Table(Data, frozen=True):
    checked: date
    countries: dict[Annotated[str, Field(pattern="^[A-Z]{2}$")], Country]


class Helplines:
    def __init__(self, override: Path | None = None) -> None:
        self._countries = dict(load(Path(__file__).parent / "data" / "helplines.yaml", Table).countries)
        if override:
            self._countries |= load(override, Table).countries

    def emergency(self, country: str | None) -> str | None:
        return self._countries[country].emergency if country in self._countries else None

    def lines(self, country: str | None, topic: Topic | None, under_age: bool) -> list[Helpline]:
        """The most fitting first. An adult is never given a children's line, nor a child an adults' one."""
        listed = self._countries[country].lines if country in self._countries else []
        excluded = "adults" if under_age else "youth"
        fitting = [line for line in listed if line.audience != excluded and line.topic in ("general", topic)]
        return sorted(fitting, key=lambda line: (line.topic == "general", line.audience != "youth"))
