"""Reads a time of day, and the days it repeats on, as people type them in either language."""

import re
from dataclasses import dataclass
from datetime import time
from functools import cache
from itertools import product
from pathlib import Path
from typing import Literal

from otherchair.agents.records.reminder import WEEK, Day
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import folded, words
from otherchair.safety.verdict import Language

LONGEST = 200
Request = Literal["stop", "resume", "snooze"]

# A signed number is one token, so that an offset is never taken for an hour.
_TOKEN = re.compile(r"(?<!\w)-[0-9]+|[0-9]+(?:[:.-][0-9]+)?|[^\W\d_]+(?:'[^\W\d_]+)?|[^\s,.!?;\"“”«»]")
_DASHES = str.maketrans("–—−", "---")
_LONGEST_PHRASE = 3
# For each part of the day, the hours that it can hold.
_HOURS = {
    "am": range(12),
    "pm": range(12, 24),
    "morning": range(1, 12),
    "afternoon": range(11, 19),
    "evening": (*range(15, 24), 0),
    "night": (*range(19, 24), *range(6)),
}
_FRACTIONS = {"half": "30", "quarter": "15"}
_HOUR = "(?P<hour>[0-9]{1,2})"
_MINUTES = "(?P<minutes>half|quarter|5|10|15|20|25)"


@dataclass(frozen=True)
class When:
    times: tuple[time, ...] = ()
    """Two when it could be morning or evening."""
    days: tuple[Day, ...] = ()


class _Words(Data, frozen=True):
    requests: dict[Request, str]
    days: dict[str, str]
    signs: dict[str, str]
    fillers: str
    intervals: list[str]
    numbers: dict[int, str]
    ordinals: dict[int, str]


def request(text: str) -> Request | None:
    said = words(text)
    return next((name for name, forms in _words().requests.items() if said in map(words, forms.split(","))), None)


def is_interval(text: str) -> bool:
    """A length of time, such as "every 15 minutes", as opposed to a time of day."""
    return any(re.search(pattern, folded(text[:LONGEST])) for pattern in _words().intervals)


def read(text: str, language: Language) -> When | None:
    """None unless every word is understood."""
    if len(text) > LONGEST or is_interval(text) or (signs := _signs(_tokens(text))) is None:
        return None
    days, parts = _days(signs), {sign for sign in signs if sign in _HOURS}
    rest = [sign for sign in signs if sign not in (*WEEK, *_HOURS, "except", "-", "")]
    if days is None:
        return None
    if not (clock := re.sub(r"^(?:to\b ?)+|(?: to)+$", "", " ".join(rest))):
        return When(days=days) if days or parts else None
    times = _times(clock, parts, language)
    return When(times, days) if times else None


def _days(signs: list[str]) -> tuple[Day, ...] | None:
    """None when every day has been ruled out, or something other than a day has."""
    named: set[Day] = set()
    excepted: set[Day] = set()
    into = named
    for place, sign in enumerate(signs):
        if sign == "except":
            into = excepted
        elif sign in WEEK:
            into.add(Day(sign))
            if place >= 2 and signs[place - 1] in ("to", "-") and signs[place - 2] in WEEK:
                first, last = WEEK.index(Day(signs[place - 2])), WEEK.index(Day(sign))
                into.update((WEEK * 2)[first : first + (last - first) % 7])
    if into is named:
        return tuple(day for day in WEEK if day in named)
    left = tuple(day for day in WEEK if day in (named or WEEK) and day not in excepted)
    return left if left and excepted else None


def _times(clock: str, parts: set[str], language: Language) -> tuple[time, ...]:
    found = _clock(clock.replace("noon", "12").replace("midnight", "00"))
    if found is None:
        return ()
    written, minutes, in_figures = found
    hour = int(written)
    # Russian writes 8:30 on a 24-hour clock, but hardly means 2:30 at night.
    by_custom = in_figures and language == "ru" and hour > 5 and not parts
    certain = "noon" in clock or by_custom or not 1 <= hour <= 12 or (written.startswith("0") and not parts)
    hours = [hour % 24] if certain else [hour % 12, hour % 12 + 12]
    fitting = [one for one in hours if all(one in _HOURS[part] for part in parts)]
    if not fitting and not certain and len(parts) == 1:
        # "12 in the morning" is said of both.
        fitting = hours
    return tuple(sorted(time(*divmod((one * 60 + minutes) % (24 * 60), 60)) for one in fitting))


def _clock(clock: str) -> tuple[str, int, bool] | None:
    """The hour as written, the minutes from it, and whether it was written as a clock shows it."""
    if found := re.fullmatch(f"{_HOUR}[:. -]?(?P<minutes>[0-5][0-9])", clock):
        hour, minutes, in_figures = found["hour"], int(found["minutes"]), " " not in clock
    elif re.fullmatch(_HOUR, clock):
        hour, minutes, in_figures = clock, 0, False
    else:
        shifts = {f"{_MINUTES} past {_HOUR}": (1, 0), f"{_MINUTES} to {_HOUR}": (-1, 0)}
        shifts |= {f"less {_MINUTES} {_HOUR}": (-1, 0), f"{_MINUTES} {_HOUR}th": (1, -60)}
        for pattern, (direction, start) in shifts.items():
            if found := re.fullmatch(pattern, clock):
                minutes = start + direction * int(_FRACTIONS.get(found["minutes"], found["minutes"]))
                hour, in_figures = found["hour"], False
                break
        else:
            return None
    return (hour, minutes, in_figures) if int(hour) < 24 or (hour == "24" and minutes <= 0) else None


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(folded(text).translate(_DASHES)))


def _signs(tokens: tuple[str, ...]) -> list[str] | None:
    """What each word stands for, whichever language it is in. A filler leaves an empty sign."""
    signs: list[str] = []
    while tokens:
        size = next((size for size in range(_LONGEST_PHRASE, 0, -1) if tokens[:size] in _meanings()), 0)
        if size:
            signs += _meanings()[tokens[:size]].split(" ")
        elif tokens[0][0] in "0123456789" or tokens[0] == "-":
            signs.append(tokens[0])
        else:
            return None
        tokens = tokens[size or 1 :]
    return signs


@cache
def _words() -> _Words:
    return load(Path(__file__).with_suffix(".yaml"), _Words)


@cache
def _meanings() -> dict[tuple[str, ...], str]:
    known = _words()
    lists = {**known.days, **known.signs, "": known.fillers}
    lists |= {str(number): forms for number, forms in known.numbers.items()}
    lists |= {f"{number}th": forms for number, forms in known.ordinals.items()}
    meanings = {_tokens(form): sign for sign, forms in lists.items() for form in forms.split(",")}
    for tens, unit in product(range(20, 60, 10), range(1, 10)):
        for first, gap, second in product(known.numbers[tens].split(","), " -", known.numbers[unit].split(",")):
            meanings[_tokens(f"{first}{gap}{second.strip()}")] = str(tens + unit)
    for half, (number, ordinal) in product(known.signs["half"].split(","), known.ordinals.items()):
        meanings[_tokens(half + ordinal)] = f"half {number}th"
    return meanings
