"""Finds a time zone from a place, an offset, or what a person's clock shows."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from functools import cache
from pathlib import Path

from babel.core import get_global
from babel.dates import get_timezone_location

from otherchair.agents.flows.reminders.parse_time import LONGEST
from otherchair.agents.library.morphology import morphology
from otherchair.agents.records.reminder import is_fixed, rules
from otherchair.safety.common import countries
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.common.text import folded, words
from otherchair.safety.verdict import Language

CITIES = Path(__file__).with_name("cities.tsv")

_OFFSET = re.compile(r"(?P<base>.*?)(?P<sign>[+−–-]) ?(?P<hours>[0-9]{1,2}?)(?:[:.,]?(?P<minutes>00|30|45)|[.,](5))?")
_RUSSIAN_ENDING = re.compile(r"(?<=[а-я]{2})(?:ого|его|ому|ему|ое|ом|ем|ий|ый|ой|ая|ах|ам|ью|[аяиыеуюьйо])$")
_CLOCK_ERROR_MINUTES = 14
# A city shares its name only with one that is at most this many times larger.
_TIMES_LARGER = 10
# In thousands. In the middle of a sentence, a smaller city's name is more often a person's or a slip.
_KNOWN_IN_PASSING = 250
_DAY_MINUTES = 24 * 60
_Name = tuple[str, ...]


class _Places(Data, frozen=True):
    likely: dict[Language, list[str]]
    changing: list[str]
    bases: dict[int, str]
    fillers: str
    names: dict[str, str]


def label(zone: str, language: Language) -> str:
    if is_fixed(zone):
        return re.sub(r"(?<=[+-])0|:00", "", zone).removesuffix("+0")
    return get_timezone_location(rules(zone), language, return_city=True)


def likely(language: Language) -> list[str]:
    return _places().likely[language]


def named(text: str, now: datetime) -> list[str]:
    """The zones that a place or an offset may mean, one for each that keeps a different time."""
    if len(text) > LONGEST:
        return []
    if offset := _OFFSET.fullmatch(folded(text).rstrip(".! ")):
        base = _bases().get(name_of(offset["base"]))
        minutes = int(offset["hours"]) * 60 + int(offset["minutes"] or (30 if offset[5] else 0))
        total = None if base is None else base * 60 + (minutes if offset["sign"] == "+" else -minutes)
        return [_fixed(total)] if total is not None and -12 * 60 <= total <= 14 * 60 else []
    name = name_of(text)
    if found := _zones_of(name):
        return _distinct(found, now)
    if name and name in _bases():
        return [_fixed(_bases()[name] * 60)]
    for cut in range(1, len(name)):
        # "Portland, Maine" narrows a name, and "Paris, Texas" overrules it.
        if region := _zones_of(name[cut:]):
            kept = {_year_of(zone, now) for zone in region}
            both = [zone for zone in _zones_of(name[:cut]) if _year_of(zone, now) in kept]
            if both or ("," in text and _zones_of(name[:cut])):
                return _distinct(both or region, now)
    # A town that is not listed may be followed by a region that is.
    return named(text.partition(",")[2], now) if "," in text else []


def countries_of(place: str) -> set[str]:
    """The countries that have a place of just this name, in any Russian case."""
    name = name_of(place)
    if len(name) < len(words(place.replace("'", ""))) or (name not in _index(True)[0] and _is_another_word(place)):
        return set()
    zones = set(_zones_of(name, in_passing=True))
    return {code for code, own in _by_country().items() if not zones.isdisjoint(own)}


def showing(clocks: Iterable[time], now: datetime) -> list[str]:
    """The fixed offsets, among those in use somewhere, at which a clock shows one of these times."""
    in_use = {_minutes_ahead(zone, now) for zone in _every_zone()}
    found = []
    for clock in clocks:
        ahead = (clock.hour - now.hour) * 60 + clock.minute - now.minute
        errors = {one: min((ahead - one) % _DAY_MINUTES, (one - ahead) % _DAY_MINUTES) for one in in_use}
        least = min(*errors.values(), _CLOCK_ERROR_MINUTES)
        found += [offset for offset, error in errors.items() if error == least]
    return [_fixed(offset) for offset in sorted(found)]


def changing_like(fixed: str, now: datetime) -> list[str]:
    """Zones that are at this offset now, and will leave it within a year."""
    alike = [zone for zone in _places().changing if _minutes_ahead(zone, now) == _minutes_ahead(fixed, now)]
    return _distinct([zone for zone in alike if len(set(_year_of(zone, now))) > 1], now)


def _is_another_word(place: str) -> bool:
    """«Себе» has the stem of «Себу», and is no case of it."""
    likeliest = morphology().parse(place)[0]
    return " " not in place and likeliest.is_known and not {"Geox", "Surn"} & likeliest.tag.grammemes


def _fixed(minutes: int) -> str:
    return f"UTC{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"


def _minutes_ahead(zone: str, moment: datetime) -> int:
    return (moment.astimezone(rules(zone)).utcoffset() or timedelta()) // timedelta(minutes=1)


def _year_of(zone: str, now: datetime) -> tuple[int, ...]:
    return tuple(_minutes_ahead(zone, now + timedelta(days=ahead)) for ahead in range(366))


def _distinct(zones: Iterable[str], now: datetime) -> list[str]:
    """From west to east. Of those that keep the same time, the best known stands for the rest."""
    ranks = {zone: rank for rank, zone in enumerate(_places().names)}
    kept: dict[tuple[int, ...], str] = {}
    for zone in sorted(zones, key=lambda zone: ranks.get(zone, len(ranks))):
        kept.setdefault(_year_of(zone, now), zone)
    return [kept[year] for year in sorted(kept)]


def _zones_of(name: _Name, in_passing: bool = False) -> list[str]:
    exact, by_stems = _index(in_passing)
    return exact.get(name) or by_stems.get(stems_of(name), [])


def name_of(text: str) -> _Name:
    # Accents go from Latin letters only: й is a letter of its own.
    bare = re.sub(r"(?<=[a-z])[\u0300-\u036f]+|'", "", unicodedata.normalize("NFD", folded(text)))
    return tuple(word for word in words(unicodedata.normalize("NFC", bare)) if word not in _fillers())


def stems_of(name: _Name) -> _Name:
    return tuple(_RUSSIAN_ENDING.sub("", word) for word in name)


@cache
def _places() -> _Places:
    return load(Path(__file__).with_suffix(".yaml"), _Places)


@cache
def _fillers() -> frozenset[str]:
    return frozenset(words(_places().fillers.replace("'", "")))


@cache
def _bases() -> dict[_Name, int]:
    return {(): 0} | {name_of(form): hours for hours, forms in _places().bases.items() for form in forms.split(",")}


@cache
def _by_country() -> dict[str, list[str]]:
    return {code: zones for code, zones in get_global("territory_zones").items() if code.isalpha() and code != "ZZ"}


def _every_zone() -> list[str]:
    return [zone for zones in _by_country().values() for zone in zones]


@cache
def _cities(in_passing: bool) -> dict[_Name, list[str]]:
    found: defaultdict[_Name, list[tuple[int, str]]] = defaultdict(list)
    for line in CITIES.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            zone, country, size, names = line.split("\t")
            known = int(size) >= _KNOWN_IN_PASSING or country in ("RU", "UA", "BY", "KZ")
            for name in names.split(";"):
                if not in_passing or (known and name[0] != "?" and len(name) > 3):
                    found[name_of(name)].append((int(size), zone))
    return {
        name: [zone for size, zone in cities if size * _TIMES_LARGER >= max(cities)[0]]
        for name, cities in found.items()
    }


@cache
def _index(in_passing: bool) -> tuple[dict[_Name, list[str]], dict[_Name, list[str]]]:
    """Zones by name, and by the stems of a name. A standard name replaces a city's, and a listed one joins it."""
    standard: defaultdict[_Name, list[str]] = defaultdict(list)
    listed: defaultdict[_Name, list[str]] = defaultdict(list)
    for code, zones in _by_country().items():
        for language in LANGUAGES:
            standard[name_of(countries.name_of(code, language))] += zones
        for zone in zones:
            for form in (zone, zone.rpartition("/")[2], *(label(zone, language) for language in LANGUAGES)):
                standard[name_of(form)].append(zone)
    for place, forms in _places().names.items():
        for form in forms.split(","):
            listed[name_of(form)] += _by_country().get(place, [place])
    cities = _cities(in_passing)
    both = {name: [*zones, *cities.get(name, ())] for name, zones in listed.items()}
    exact = {name: [*dict.fromkeys(zones)] for name, zones in (cities | standard | both).items() if name}
    by_stems: defaultdict[_Name, list[str]] = defaultdict(list)
    for name, zones in exact.items():
        by_stems[stems_of(name)] += zones
    return exact, dict(by_stems)
