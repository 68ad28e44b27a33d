"""The filter on everything that a model writes."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NewType

import yaml

from otherchair.safety.common.language import is_third_language
from otherchair.safety.common.text import cyrillic_share, folded, plain, same_line, words
from otherchair.safety.harm import HarmReader
from otherchair.safety.screen import Screen
from otherchair.safety.verdict import Language, Topic

MAX_LINE = 400
_EMPHASIS = re.compile(r"(?<=\s)(\*{1,2})(\w+(?: \w+)?)\1")

Vetted = NewType("Vetted", str)
"""Model text that has passed the filter. Nothing outside this module makes one."""


class Voice(StrEnum):
    NARRATOR = "narrator"
    CHARACTER = "character"
    GUIDE = "guide"
    NOTE = "note"
    """Passed between agents and never shown, so it may repeat itself or be in either language."""


@dataclass(frozen=True)
class Refusal:
    reason: str


@dataclass(frozen=True)
class Setting:
    """Where a line would be said."""

    language: Language
    earlier: Collection[str] = ()
    real_names: Collection[str] = ()


Draft = tuple[str, Voice, Setting]


def vet(text: str, voice: Voice, setting: Setting, screen: Screen, harm: HarmReader | None) -> Vetted | Refusal:
    return vet_all([(text, voice, setting)], screen, harm)[0]


def vet_all(drafts: Sequence[Draft], screen: Screen, harm: HarmReader | None) -> list[Vetted | Refusal]:
    """The head reads them in one batch, which costs far less than a pass for each."""
    # What is written from a note meets the head then.
    read = [harm is not None and voice is not Voice.NOTE for _, voice, _ in drafts]
    found = [_by_rules(*draft, screen, will_read) for draft, will_read in zip(drafts, read, strict=True)]
    passed = {at: line for at, line in enumerate(found) if read[at] and not isinstance(line, Refusal)}
    if harm and passed:
        for at, kind in zip(passed, harm.harm_in([*passed.values()]), strict=True):
            found[at] = Refusal(kind) if kind else found[at]
    return found


def _by_rules(text: str, voice: Voice, setting: Setting, screen: Screen, read: bool) -> Vetted | Refusal:
    line = _unquoted(_EMPHASIS.sub(r"\2", " ".join(plain(text).split())))
    if refusal := broken_rule(line, voice, setting, read):
        return refusal
    if voice is not Voice.NOTE and is_third_language(line):
        return Refusal("wrong_language")
    if read:
        return Vetted(line)
    verdict = screen.by_rules(line)
    return Refusal("risk") if verdict.urgent or verdict.topic in (Topic.SUICIDE, Topic.SELF_HARM) else Vetted(line)


def reasons_against(line: str) -> set[str]:
    """Every listed reason that fits, for text to which only some of them apply."""
    comparable = folded(line)
    return {reason for reason, pattern in _rules(read=False) if pattern.search(comparable)}


def broken_rule(line: str, voice: Voice, setting: Setting, read: bool = False) -> Refusal | None:
    """The checks that need no model, which written stories must pass too. Fewer apply if the head will `read` it."""
    if len(line) > MAX_LINE or not any(word.isalpha() for word in words(line)):
        return Refusal("length")
    comparable = folded(line)
    for reason, pattern in _rules(read):
        if pattern.search(comparable):
            return Refusal(reason)
    if voice is Voice.NOTE:
        return None
    share = cyrillic_share(line)
    if share < 0.8 if setting.language == "ru" else share > 0:
        return Refusal("wrong_language")
    if any(same_line(line, earlier) for earlier in setting.earlier):
        return Refusal("repeat")
    if any(re.search(rf"\b{re.escape(name)}\b", line) for name in setting.real_names):
        return Refusal("real_name")
    return None


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r"[\"“«]([^\"“”«»]*)[\"”»]", line)
    return quoted[1].strip() if quoted else line


@cache
def _rules(read: bool) -> list[tuple[str, re.Pattern[str]]]:
    listed = yaml.safe_load((Path(__file__).parent / "data" / "output.yaml").read_text(encoding="utf-8"))
    groups = [*listed["always"].items(), *(() if read else listed["unread"].items())]
    return [(reason, re.compile("|".join(f"(?:{rule})" for rule in rules))) for reason, rules in groups]
