"""What one flow can hand to the flow beneath it."""

from dataclasses import dataclass

from otherchair.agents.reader.labels import Feeling
from otherchair.agents.records.exercise import Story


@dataclass(frozen=True)
class FeelingNamed:
    """The person's own word on a guess at their feeling."""

    feeling: Feeling | None
    corrected: bool


@dataclass(frozen=True)
class StoryAccepted:
    story: Story
    corrected: bool
    """They corrected the guess at their feeling."""


@dataclass(frozen=True)
class RepairChosen:
    how: str
    worry: str = ""


@dataclass(frozen=True)
class MoreContext:
    """More about the worry, which is no answer to the open question."""

    text: str


Result = FeelingNamed | StoryAccepted | RepairChosen | MoreContext
