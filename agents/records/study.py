"""What a study keeps about a person. It holds none of their words."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from otherchair.agents.library.study_design import AFTER, Condition, Design, Wave
from otherchair.safety.verdict import Language
from otherchair.storage.records import Record, registered

STUDY_CRISIS = "study:crises"


def pseudonym(place: int) -> str:
    return f"P{place:04}"


class Sheet(BaseModel):
    """The answers to one questionnaire on one occasion."""

    at: datetime
    language: Language
    answers: dict[str, int]


class Participation(BaseModel):
    place: int
    arm: Condition
    joined_at: datetime
    language: Language
    """The one in which they read the consent text."""
    design: str
    """The version of the study file that they agreed to."""
    sheets: dict[str, dict[str, Sheet]] = {}
    """By wave, then by questionnaire."""
    done: dict[str, datetime] = {}
    """The waves that they have gone through, whatever they skipped."""
    invited: list[str] = []
    starts: int = 0
    waits_until: datetime | None = None
    ending: Literal["finished", "stopped"] | None = None
    rounds: int = 0
    model_lines: int = 0
    library_lines: int = 0
    fallbacks: int = 0
    """Library lines shown although a model was set."""
    groundings: int = 0
    models: list[str] = []
    prompts: list[str] = []
    outside_id: str = ""
    """From the link that they came by."""
    reminded: list[str] = []
    watched: bool = False
    """The consent that they read says that the next two are recorded."""
    crises: list[datetime] = []
    own_exercises: list[datetime] = []
    """Those that they began by themselves while the study lasted."""

    def waves_left(self, design: Design, now: datetime) -> list[Wave]:
        waves = design.waves(self.arm)
        return [wave for wave in waves if wave.name not in self.done and now < self.joined_at + wave.closes]

    def is_over(self, design: Design, now: datetime) -> bool:
        return now >= self.joined_at + design.waves(self.arm)[-1].closes

    def opening_of(self, wave: Wave) -> datetime:
        return self.waits_until if wave.name == AFTER and self.waits_until else self.joined_at + wave.opens


@registered
class Studies(Record):
    name = "studies"
    retention = timedelta(days=365)

    joined: dict[str, Participation] = {}
    """By the study's id."""
    ineligible: list[str] = []
    """So that the questions cannot be answered again, differently."""
