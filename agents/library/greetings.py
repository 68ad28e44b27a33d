"""The shape of the lines for meeting a character again."""

from functools import cache
from pathlib import Path

from otherchair.agents.library.characters import Template
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.verdict import Language

_FOLDER = Path(__file__).parent / "greetings"


class MeetingLines(Data, frozen=True):
    greetings: dict[str, list[Template]]
    """By the character's footing."""
    recalls: list[Template]
    changes: dict[str, list[Template]]


@cache
def meeting_lines(language: Language) -> MeetingLines:
    return load(_FOLDER / f"{language}.yaml", MeetingLines)
