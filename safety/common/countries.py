"""Countries by name, as people type them in either language."""

from functools import cache
from itertools import dropwhile
from pathlib import Path

from babel import Locale

from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.common.text import words
from otherchair.safety.verdict import Language

_NOT_COUNTRIES = ("EU", "EZ", "UN", "QO", "XA", "XB", "ZZ")


class _Names(Data, frozen=True):
    likely: dict[Language, list[str]]
    aliases: dict[str, list[str]]
    lead_ins: list[str]
    words_too: list[str]
    prepositions: list[str]


def likely(language: Language) -> list[str]:
    return _names().likely[language]


def name_of(country: str, language: Language) -> str:
    return str(Locale(language).territories[country])


def named(text: str, or_code: bool = False) -> str | None:
    """The country, if the text is nothing more than one. Codes are opt-in, since "no" and "it" are words."""
    if len(text) > 60:
        return None
    # First, because IN and AM are also words that may stand before a name.
    if or_code and text.upper() in _by_name().values():
        return text.upper()
    said = words(text)
    name = tuple(dropwhile(_names().lead_ins.__contains__, said))
    if country := _by_name().get(name):
        return country
    if len(name) < len(said):
        # After a preposition Russian changes the ending: «в Германии» is «Германия».
        return next((code for known, code in _by_name().items() if _stems(known) == _stems(name)), None)
    return None


def is_a_word_too(name: str, after: str) -> bool:
    """Such a name is a place in "in Nice" and "the US", and not in "that's nice" or "help us"."""
    return name in _names().words_too and after not in _names().prepositions


def _stems(name: tuple[str, ...]) -> list[str]:
    return [word.rstrip("аяиыеуюьй") if len(word) > 4 else word for word in name]


@cache
def _names() -> _Names:
    return load(Path(__file__).with_suffix(".yaml"), _Names)


@cache
def _by_name() -> dict[tuple[str, ...], str]:
    names = [
        (name, code)
        for language in LANGUAGES
        for code, name in Locale(language).territories.items()
        if code.isalpha() and code not in _NOT_COUNTRIES
    ]
    names += [(alias, code) for code, aliases in _names().aliases.items() for alias in aliases]
    return {tuple(words(name)): code for name, code in names}
