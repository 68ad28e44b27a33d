"""Read Russian that was typed in Latin letters."""

import re
from functools import cache

from otherchair.safety.screen.spelling import spelling_tables, tidy

# Longer spellings come first. People mix several conventions, so this takes the likeliest reading of each.
_SPELLINGS = (
    "shch щ|sch щ|tsya тся|tsja тся|tsa тся|zh ж|kh х|ch ч|sh ш|ts ц|ya я|ja я|yu ю|ju ю|yo ё|jo ё|ye е|je е|"
    "a а|b б|c ц|d д|e е|f ф|g г|h х|i и|j й|k к|l л|m м|n н|o о|p п|"
    "q я|r р|s с|t т|u у|v в|w ш|x х|y ы|z з|' ь|4 ч|6 ш"
)
_LETTERS = dict(pair.split() for pair in _SPELLINGS.split("|"))
_LETTER = re.compile("|".join(_LETTERS))
_LATIN_WORD = re.compile(r"\b[46]?[a-z][a-z46']*")
_SHORT_I = re.compile("(?<=[аеиоуыяю])ы|(?<=[аео])и$")
_CLAUSE = re.compile(r"[^.!?\n]+")


def to_cyrillic(tidy_text: str) -> str:
    """The same text, with each sentence that looks like Russian in Latin letters rewritten."""
    return _CLAUSE.sub(lambda match: _rewrite(match[0]), tidy_text)


def _rewrite(sentence: str) -> str:
    words = _LATIN_WORD.findall(sentence)
    if _count(words, "russian_in_latin") <= _count(words, "english"):
        return sentence
    return tidy(_LATIN_WORD.sub(lambda match: _word(match[0]), sentence))


def _word(latin: str) -> str:
    return _SHORT_I.sub("й", _LETTER.sub(lambda match: _LETTERS[match[0]], latin))


def _count(words: list[str], kind: str) -> int:
    marker = _marker(kind)
    return sum(1 for word in words if marker.fullmatch(word[:30]))


@cache
def _marker(kind: str) -> re.Pattern[str]:
    return re.compile(spelling_tables()[kind].replace(" ", ""))
