"""Reads ratings that were typed: one or many, as numbers or as words."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from otherchair.safety.common.text import clipped, folded, words

# A minus sign counts only at the start of a number, so "3-2-4" is three ratings and "-2" is none.
_TOKEN = re.compile(
    r"(?<![\w-])-[0-9]+|(?<![0-9.])[0-9]+\.[0-9]+(?![0-9]|\.[0-9])|[0-9]+|[^\W\d_]+(?:'[^\W\d_]+)*|[,;\n]"
)
_BETWEEN = re.compile(r"[0-9]+ ?[-–—/] ?[0-9]+")
_NUMBERED = re.compile(r"^ *([0-9]+)[.):] +(?=\S)", re.MULTILINE)
_WHOLE = re.compile("0|[1-9][0-9]{0,6}")
_BREAKS = (",", ";", "\n", "and", "и")


@dataclass(frozen=True)
class Misread:
    problem: Literal["words", "range", "count"]
    detail: str | int = ""


def read_ratings(
    text: str, ratings: Sequence[int], meanings: Mapping[str, int], counts: set[int], fillers: Collection[str] = ()
) -> list[int] | Misread:
    """`counts` are the numbers of ratings that would make sense now. Any other might be out of step with the items."""
    text = folded(unicodedata.normalize("NFKC", text)).replace("−", "-").strip()
    text = re.sub(rf"^([0-9]+) ?(?:/|out of|of|из) ?{ratings[-1]}$", r"\1", text)
    if len(places := _NUMBERED.findall(text)) > 1 and places == [str(n) for n in range(1, len(places) + 1)]:
        text = _NUMBERED.sub("", text)
    if _BETWEEN.fullmatch(text):
        return Misread("range", clipped(text, 20))
    if re.fullmatch("[0-9]{3,}", text) and ratings[-1] < 10 and len(text) in counts:
        text = " ".join(text)
    found = _as_numbers(_TOKEN.findall(text), meanings)
    if len(found) == 2 and found[0] == found[1] and re.fullmatch(r"[0-9]+[ (–—-]+\D+", text):
        # The number with its words, copied from the legend.
        found.pop()
    if not found and len(alone := _as_numbers(_TOKEN.findall(text), meanings, fillers)) == 1:
        # "Probably a 4". With two numbers it would be a doubt between them, not two answers.
        found = alone
    if not found:
        return Misread("words")
    if wrong := next((one for one in found if not (_WHOLE.fullmatch(one) and int(one) in ratings)), None):
        return Misread("range", clipped(wrong, 20))
    return [int(number) for number in found] if len(found) in counts else Misread("count", len(found))


def _as_numbers(tokens: list[str], meanings: Mapping[str, int], fillers: Collection[str] = ()) -> list[str]:
    """Empty if any word is no answer. The longest wording wins: "very slightly or not at all" is one answer."""
    wordings = sorted(((words(said), value) for said, value in meanings.items()), key=lambda one: -len(one[0]))
    numbers, at = [], 0
    while at < len(tokens):
        if meant := next((one for one in wordings if one[0] and tokens[at : at + len(one[0])] == one[0]), None):
            numbers.append(str(meant[1]))
            at += len(meant[0])
        elif tokens[at] in fillers:
            at += 1
        elif tokens[at][0].isalpha() and tokens[at] not in _BREAKS:
            return []
        else:
            numbers += [] if tokens[at] in _BREAKS else [tokens[at]]
            at += 1
    return numbers
