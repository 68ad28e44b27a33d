"""The study file, and the allocation that follows from it."""

import hashlib
import re
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from otherchair.agents.library.stories import ROUNDS
from otherchair.agents.messages.outgoing import Written
from otherchair.safety.common.datafile import Data
from otherchair.safety.common.text import plain
from otherchair.safety.verdict import Language

BEFORE, AFTER = "before", "after"
_AROUND_A_CODE = " \n.,!\"'«»“”"


def _fits_a_link(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", name):
        raise ValueError("use only Latin letters, digits, _ and -, and begin with a letter or a digit")
    return name


_Name = Annotated[str, Field(max_length=40), AfterValidator(_fits_a_link)]
_Text = Annotated[str, Field(min_length=1, max_length=12_000), AfterValidator(plain)]
_Days = Annotated[float, Field(gt=0, le=300)]


class Condition(StrEnum):
    ROLE_REVERSAL = "role_reversal"
    SUPPORT_CHAT = "support_chat"
    EMPATHY_TRAINING = "empathy_training"
    NO_DIALOGUE = "no_dialogue"


class Passage(Data, frozen=True):
    en: _Text
    ru: _Text

    def said_in(self, language: Language) -> Written:
        return Written(self.ru if language == "ru" else self.en)


class Questionnaires(Data, frozen=True):
    before: tuple[str, ...] = Field(min_length=1)
    after: tuple[str, ...] = Field(min_length=1)
    after_dialogue: tuple[str, ...] = ()
    """Asked after `after`, in the arms that have a conversation to rate."""


class FollowUpWave(Data, frozen=True):
    name: _Name
    after_days: _Days
    open_days: Annotated[float, Field(gt=0, le=60)] = 3
    questionnaires: tuple[str, ...] = Field(min_length=1)


@dataclass(frozen=True)
class Wave:
    """One occasion of questionnaires. Its times count from joining."""

    name: str
    forms: tuple[str, ...]
    opens: timedelta
    closes: timedelta

    @property
    def follows_up(self) -> bool:
        return self.name not in (BEFORE, AFTER)


class Design(Data, frozen=True):
    id: _Name
    code: _Name
    recruiting: bool = True
    consent: Passage
    debrief: Passage | None = None
    """Shown after the last questionnaire of all."""
    arms: tuple[Condition, ...] = Field(min_length=1)
    seed: int
    block_size: int = Field(ge=1, le=1000)
    rounds: int = Field(ROUNDS, ge=1, le=ROUNDS)
    adapts: bool = False
    wait_minutes: float = Field(10, ge=0, le=240)
    """How long the arm with no dialogue waits between its questionnaires."""
    finish_within_hours: float = Field(24, ge=1, le=168)
    questionnaires: Questionnaires
    follow_ups: tuple[FollowUpWave, ...] = ()

    def opens_with(self, text: str) -> bool:
        return text.strip(_AROUND_A_CODE).casefold() == self.code.casefold()

    def arm_at(self, place: int) -> Condition:
        """Places count from 1. Each block is ordered by a hash, which no version of Python can change."""
        block, position = divmod(place - 1, self.block_size)
        order = sorted(range(self.block_size), key=lambda slot: _digest(f"{self.seed}:{block}:{slot}"))
        return self.arms[order[position] % len(self.arms)]

    def waves(self, arm: Condition) -> list[Wave]:
        asked, start, end = self.questionnaires, timedelta(), timedelta(hours=self.finish_within_hours)
        after = asked.after + (() if arm is Condition.NO_DIALOGUE else asked.after_dialogue)
        later = [
            Wave(one.name, one.questionnaires, timedelta(one.after_days), timedelta(one.after_days + one.open_days))
            for one in self.follow_ups
        ]
        return [Wave(BEFORE, asked.before, start, end), Wave(AFTER, after, start, end), *later]

    @property
    def allocation(self) -> str:
        """Changes if any place would get another arm."""
        return _digest(f"{self.seed}:{self.block_size}:{','.join(self.arms)}")

    @property
    def version(self) -> str:
        """Changes with anything that a participant would meet."""
        return _digest(self.model_dump_json(exclude={"code", "recruiting"}))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
