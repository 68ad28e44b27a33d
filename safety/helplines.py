"""Help lines by country, from a dated table and never from a model."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from otherchair.safety.common import countries
from otherchair.safety.common.datafile import Data, DataError, error_at, load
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


_Code = Annotated[str, AfterValidator(_country_code)]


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
    countries: dict[_Code, Country] = {}
    """Each replaces the built-in entry."""
    add: dict[_Code, list[Helpline]] = {}
    """These follow a country's other lines."""


class Helplines:
    def __init__(self, override: Path | None = None, default_country: str | None = None) -> None:
        self.default_country = default_country
        """Whose lines are given, as a guess, until a person names their own."""
        self.warnings: list[str] = []
        self._countries = dict(load(Path(__file__).parent / "data" / "helplines.yaml", Table).countries)
        if override:
            self._take(override, load(override, Table))
        if default_country and default_country not in self._countries:
            self.warnings.append(f"No help line is known for OTHERCHAIR_COUNTRY={default_country}; add some.")

    def _take(self, path: Path, own: Table) -> None:
        if not (own.countries or own.add):
            raise DataError(f"{path}: it has no lines. List them under `add`, or under `countries` to replace ours.")
        for code, country in own.countries.items():
            ours, kept = self._countries.get(code), {line.number for line in country.lines}
            if lost := [line.number for line in (ours.lines if ours else ()) if line.number not in kept]:
                self.warnings.append(
                    f"{path} replaces the help lines for {code}, so nobody is given {', '.join(lost)}. "
                    "To keep those, list yours under `add`."
                )
            self._countries[code] = country
        for code, lines in own.add.items():
            if not (known := self._countries.get(code)):
                raise error_at(path, ("add", code), "there is no entry to add to; list this country under `countries`")
            self._countries[code] = known.model_copy(update={"lines": [*known.lines, *lines]})

    def emergency(self, country: str | None, medical: bool = False) -> str | None:
        known = self._countries.get(country or "")
        return ((medical and known.ambulance) or known.emergency) if known else None

    def lines(self, country: str | None, topic: Topic | None, under_age: bool) -> list[Helpline]:
        """The most fitting first. An adult is never given a children's line, nor a child an adults' one."""
        listed = self._countries[country].lines if country in self._countries else []
        excluded = "adults" if under_age else "youth"
        fitting = [line for line in listed if line.audience != excluded and line.topic in ("general", topic)]
        return sorted(fitting, key=lambda line: (line.topic == "general", line.audience != "youth", line.by == "chat"))
