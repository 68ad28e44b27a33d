"""The shape of the lines for meeting a character again, and of the phrases that mean "you misunderstood me"."""

import re
from functools import cache
from pathlib import Path

from otherchair.agents.library.characters import Template
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import words
from otherchair.safety.verdict import Language

_FOLDER = Path(__file__).parent / "greetings"


class MeetingLines(Data, frozen=True):
    greetings: dict[str, list[Template]]
    """By the character's footing."""
    recalls: list[Template]
    changes: dict[str, list[Template]]
    objections: list[str]


@cache
def meeting_lines(language: Language) -> MeetingLines:
    return load(_FOLDER / f"{language}.yaml", MeetingLines)


def is_objection(text: str) -> bool:
    """Whether the text opens by saying that the bot has got the person wrong."""
    said = " ".join(words(text[:200]))
    return any(
        re.match(rf"(?:{one})\b", said) for one in (*meeting_lines("en").objections, *meeting_lines("ru").objections)
    )
