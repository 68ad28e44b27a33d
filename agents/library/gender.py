"""The person's gender, where their own words show it. It is used to choose a character, and is never stored."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from otherchair.agents.library.characters import Gender
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import folded, words

_CLAUSE_END = re.compile(r"[,.;:!?…()\n—]|\s(?:а|но|что|когда|потому)\s|\s(?=(?:я|ты)\s)")
_GENDERS: dict[str, Gender] = {"femn": "female", "masc": "male"}
_MOST_CHARACTERS = 600


class _Descriptions(Data, frozen=True):
    of_oneself: list[str]
    female: list[str]
    male: list[str]


def gender_shown(text: str) -> Gender | None:
    """None unless every sign agrees."""
    said = folded(text[:_MOST_CHARACTERS])
    signs = {gender for gender, pattern in _descriptions().items() if pattern.search(said)}
    if re.search("[а-я]", said):
        signs |= _by_grammar(said)
    return signs.pop() if len(signs) == 1 else None


def gender_addressed(line: str) -> set[Gender]:
    """The genders that a Russian line gives to whomever it is said to."""
    return _by_grammar(folded(line), "ты", ("тебя", "тебе")) if re.search("[а-я]", line) else set()


def _by_grammar(said: str, me: str = "я", to_me: tuple[str, ...] = ("меня", "мне")) -> set[Gender]:
    """Russian past tenses and short adjectives show their subject's gender. A clause with no subject keeps the last."""
    signs: set[Gender] = set()
    mine = True
    for clause in _CLAUSE_END.split(said):
        parsed = [(word, _tag(word)) for word in words(clause) if re.fullmatch("[а-я]+", word)]
        subjects = [tag for _, tag in parsed if tag.POS in ("NOUN", "NPRO") and tag.case == "nomn"]
        mine = any(word == me for word, _ in parsed) or (mine and not subjects)
        if not mine or (parsed and parsed[0][0] != me and any(word in to_me for word, _ in parsed)):
            continue
        agreeing = ("VERB", "ADJS", "PRTS", *(["ADJF"] if len(parsed) <= 5 and parsed and parsed[0][0] == me else []))
        signs |= {
            _GENDERS[tag.gender]
            for _, tag in parsed
            if tag.POS in agreeing and tag.gender in _GENDERS and tag.case in (None, "nomn")
            # «Я полный ноль» agrees with the noun.
            if tag.POS != "ADJF" or me == "ты" or not any(other.POS == "NOUN" for _, other in parsed)
        }
    return signs


def _tag(word: str) -> Any:
    """The likeliest reading, but an adjective such as «плохой» is taken in the nominative if it can be."""
    first, *others = (parse.tag for parse in _morphology().parse(word))
    return next((tag for tag in (first, *others) if first.POS == tag.POS == "ADJF" and tag.case == "nomn"), first)


@cache
def _descriptions() -> dict[Gender, re.Pattern[str]]:
    listed = load(Path(__file__).with_suffix(".yaml"), _Descriptions)
    lead = "|".join(listed.of_oneself)
    nouns: dict[Gender, list[str]] = {"female": listed.female, "male": listed.male}
    return {gender: re.compile(rf"\b(?:{lead})(?:{'|'.join(own)})\b(?!'s)") for gender, own in nouns.items()}


@cache
def _morphology() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()
