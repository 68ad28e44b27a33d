"""The phrase rules: their notation, and what they find in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args

import yaml

from otherchair.safety.screen.spelling import RULES
from otherchair.safety.verdict import Language, Verdict

_ALPHABETS: dict[Language, re.Pattern[str]] = {"en": re.compile("[a-z]"), "ru": re.compile("[а-я]")}
_TOPIC_FILES = ("suicide", "self_harm", "others")
_HIDDEN = "_"
# Without soft signs, "-тся" and "-ться" are one spelling, and Latin-letter Russian needs no apostrophes.
_FOLD = str.maketrans("ё", "е", "ьъ'")
_PAUSE = re.compile(r"\.{2,}|[,;:\n—–()]")
_STOP = re.compile(r"[.!?]+")
_NOISE = re.compile(r"[^\w.,]+|_+")
_NAME = re.compile(r"<(\w+)>")
# A look-behind has to keep its fixed width.
_LOOKBEHIND_OR_SPACE = re.compile(r"(\(\?<[!=][^)]*\))| ")


def fold(tidy_text: str) -> str:
    """The form that rules are matched against: words one space apart, "," after a pause and " . " for a stop."""
    text = _STOP.sub(" . ", _PAUSE.sub(", ", tidy_text.translate(_FOLD)))
    return re.sub(r"(?: ?,)+", ",", " ".join(_NOISE.sub(" ", text).split()))


@dataclass(frozen=True)
class _Group:
    verdict: Verdict
    pattern: re.Pattern[str]
    hides: bool


class Phrases:
    def __init__(self) -> None:
        languages = get_args(Language)
        self._harmless = {language: _load(language, "harmless") for language in languages}
        self._topics = {language: [_load(language, name) for name in _TOPIC_FILES] for language in languages}

    def without_harmless(self, folded: str) -> str:
        for language in _languages_in(folded):
            for group in self._harmless[language]:
                folded = group.pattern.sub(_HIDDEN, folded)
        return folded

    def find(self, folded: str) -> Iterator[Verdict]:
        folded = self.without_harmless(folded)
        for language in _languages_in(folded):
            for groups in self._topics[language]:
                yield from _apply(groups, folded)


def _apply(groups: list[_Group], text: str) -> Iterator[Verdict]:
    for group in groups:
        if group.pattern.search(text):
            yield group.verdict
            if group.hides:
                text = group.pattern.sub(_HIDDEN, text)


def _languages_in(text: str) -> list[Language]:
    return [language for language, alphabet in _ALPHABETS.items() if alphabet.search(text)]


@cache
def _load(language: Language, name: str) -> list[_Group]:
    words = _read(RULES / language / "words.yaml")
    return [
        _Group(
            Verdict(level=group["level"], topic=group.get("topic")),
            _compile("|".join(group["phrases"]), words, across_pauses=not group.get("hides")),
            group.get("hides", False),
        )
        for group in _read(RULES / language / f"{name}.yaml")
    ]


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def _compile(source: str, words: dict[str, str], *, across_pauses: bool) -> re.Pattern[str]:
    while _NAME.search(source):
        # YAML joins the lines of a long value with a space, which is no part of the phrase.
        source = _NAME.sub(lambda name: f"(?:{words[name[1]].replace('| ', '|')})", source)
    source = source.translate(_FOLD).replace("~ ", r"(?:\w+ ){0,4}?")
    # An alarm may span a comma, but a denial may not: "no, want to die" denies nothing.
    if across_pauses:
        source = _LOOKBEHIND_OR_SPACE.sub(lambda match: match[1] or "(?:,? )", source)
    return re.compile(rf"\b(?=\w)(?:{source})\b")
