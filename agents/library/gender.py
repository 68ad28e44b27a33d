"""Gender as words show it: the person's own, and the one that a line gives its hearer. It is never stored."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from otherchair.agents.library.characters import Gender
from otherchair.agents.library.morphology import morphology
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import folded

_CLAUSE = re.compile(r"[,.;:!?…()\n—]|\s(?:а|но|что|когда|потому)\s|\s(?=(?:я|ты)\s)|$")
_WORD = re.compile(r"[а-яё]+")
_GENDERS: dict[str, Gender] = {"femn": "female", "masc": "male"}
_GRAMMEMES = {gender: grammeme for grammeme, gender in _GENDERS.items()}
_MOST_CHARACTERS = 600
_A_SHORT_CLAUSE = 5

_Word = tuple[re.Match[str], Any]
"""Where a word stands, and its likeliest parse."""


class _Descriptions(Data, frozen=True):
    of_oneself: list[str]
    of_another: list[str]
    nouns: list[tuple[str, str]]
    womens_nouns: list[tuple[str, str]]
    calls: list[str]


def gender_shown(*texts: str, in_replies: bool = False) -> Gender | None:
    """None unless every sign agrees. In a reply, a clause with no subject is about the character."""
    signs: set[Gender] = set()
    for text in texts:
        said = folded(text[:_MOST_CHARACTERS])
        signs |= {gender for _, gender in _nouns(said, _listed().of_oneself) if not in_replies}
        agreeing = _agreeing(said, "я", ("меня", "мне"), assumed=not in_replies)
        signs |= {_GENDERS[parse.tag.gender] for _, parse in agreeing}
    return signs.pop() if len(signs) == 1 else None


def readdressed(line: str, gender: Gender | None) -> str | None:
    """The line as said to someone of this gender, or of either. None if it cannot be put so."""
    calls = "|".join(_listed().calls)
    line = re.sub(rf"(?i)^(?:{calls}),? +|(?:, *| +(?=bro|bruv|dude|sis|hun|бро))(?:{calls})(?=\W*$)", "", line)
    said, changes = line.lower(), dict[tuple[int, int], str | None]()
    pairs = [*_listed().nouns, *_listed().womens_nouns]
    for noun, has in _nouns(said, _listed().of_another, pairs):
        if has != gender:
            female, male = next(pair for pair in pairs if noun[1] in pair)
            changes[noun.span(1)] = gender and (female if gender == "female" else male)
            for word, parse in _adjectives_before(said, noun.start(1)):
                changes[word.span()] = gender and _inflected(parse, gender)
    for word, parse in _agreeing(said, "ты", ("тебя", "тебе"), assumed=True):
        if _GENDERS[parse.tag.gender] != gender:
            changes[word.span()] = _inflected(parse, gender)
    for (start, end), form in sorted(changes.items(), reverse=True):
        if not form:
            return None
        line = line[:start] + (form.capitalize() if line[start].isupper() else form) + line[end:]
    return line


def _nouns(
    said: str, leads: list[str], pairs: list[tuple[str, str]] | None = None
) -> Iterator[tuple[re.Match[str], Gender]]:
    listed = _listed()
    nouns: dict[Gender, list[str]] = {
        "female": [female for female, _ in (*listed.nouns, *listed.womens_nouns)],
        "male": [male for _, male in pairs or listed.nouns if male not in ("друг", "другом")],
    }
    for gender, own in nouns.items():
        for found in re.finditer(rf"\b(?:{'|'.join(leads)})({'|'.join(own)})\b(?!['’]s)", said):
            yield found, gender


def _agreeing(said: str, subject: str, objects: tuple[str, ...], assumed: bool) -> Iterator[_Word]:
    """Russian past tenses and adjectives show their subject's gender. A clause with no subject keeps the last."""
    start, theirs = 0, assumed
    for end in _CLAUSE.finditer(said):
        clause = [(word, _parsed(word[0])) for word in _WORD.finditer(said, start, end.start())]
        start, spelt = end.end(), [word[0] for word, _ in clause]
        others = any(parse.tag.POS in ("NOUN", "NPRO") and parse.tag.case == "nomn" for _, parse in clause)
        theirs = subject in spelt or (theirs and not others and "это" not in spelt)
        if not theirs or (spelt[:1] != [subject] and set(objects) & set(spelt)):
            # «Это не делает тебя плохим».
            if subject == "ты" and objects[0] in spelt:
                yield from _standing_alone(clause[spelt.index(objects[0]) + 1 :], "ablt")
            continue
        yield from (
            one for one in clause if one[1].tag.POS in ("VERB", "ADJS", "PRTS") and one[1].tag.gender in _GENDERS
        )
        if subject == "ты" or (spelt[:1] == [subject] and len(clause) <= _A_SHORT_CLAUSE):
            yield from _standing_alone(clause, "nomn")


def _standing_alone(clause: list[_Word], case: str) -> Iterator[_Word]:
    """Full adjectives in that case with no noun after them: in «ты хороший человек» it agrees with the noun."""
    for at, (word, parse) in enumerate(clause):
        following = next((one.tag for _, one in clause[at + 1 :] if one.tag.POS != "ADJF"), None)
        if (parse.tag.POS == "ADJF" or case == "ablt") and not (following and following.POS == "NOUN"):
            fitting = (one for one in morphology().parse(word[0]) if one.tag.POS == "ADJF" and one.tag.case == case)
            if found := next((one for one in fitting if one.tag.gender in _GENDERS), None):
                yield word, found


def _adjectives_before(said: str, place: int) -> Iterator[_Word]:
    case = "ablt" if said[place:].split()[0].rstrip(".,!").endswith(("ом", "ем", "ой", "ей", "ью")) else "nomn"
    for word in reversed(list(_WORD.finditer(said, 0, place))):
        parses = morphology().parse(word[0])
        if not (fitting := [one for one in parses if one.tag.POS == "ADJF" and one.tag.case == case]):
            return
        yield word, fitting[0]


def _inflected(parse: Any, gender: Gender | None) -> str | None:
    """For either gender, only where Russian has a usual way to write both: «устал(а)»."""
    forms = {one: form.word for one, grammeme in _GRAMMEMES.items() if (form := parse.inflect({grammeme}))}
    if gender:
        return forms.get(gender)
    return f"{forms['male']}(а)" if len(forms) == 2 and forms["female"] == forms["male"] + "а" else None


def _parsed(word: str) -> Any:
    return morphology().parse(word)[0]


@cache
def _listed() -> _Descriptions:
    return load(Path(__file__).with_suffix(".yaml"), _Descriptions)
