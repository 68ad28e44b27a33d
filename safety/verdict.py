"""What the gate concludes about a piece of text."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

Language = Literal["en", "ru"]
Context = Literal["worry", "reply"]


class Level(StrEnum):
    NONE = "none"
    CHECK = "check"
    CRISIS = "crisis"
    IMMINENT = "imminent"

    @property
    def rank(self) -> int:
        return list(Level).index(self)


class Topic(StrEnum):
    SUICIDE = "suicide"
    SELF_HARM = "self_harm"
    ABUSE = "abuse"
    EATING = "eating"
    MEDICAL = "medical"
    PSYCHOSIS = "psychosis"
    VIOLENCE = "violence"
    MINOR = "minor"


class Verdict(BaseModel, frozen=True):
    level: Level = Level.NONE
    topic: Topic | None = None

    @property
    def alarming(self) -> bool:
        return self.level is not Level.NONE

    @property
    def urgent(self) -> bool:
        return self.level.rank >= Level.CRISIS.rank

    def raised_by(self, other: "Verdict") -> "Verdict":
        """A second opinion can only raise the level."""
        return other if other.level.rank > self.level.rank else self
