"""The study file, and the allocation that follows from it."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from itertools import count, repeat
from typing import Annotated

from pydantic import AfterValidator, Field

from otherchair.agents.library.in_languages import InLanguages
from otherchair.agents.library.questionnaires import Questionnaire
from otherchair.agents.library.stories import ROUNDS
from otherchair.safety.common.datafile import Data
from otherchair.safety.common.text import plain
from otherchair.safety.verdict import Language

BEFORE, AFTER, INELIGIBLE = "before", "after", "ineligible"
_AROUND_A_CODE = " \n.,!\"'«»“”"


def _fits_a_link(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", name):
        raise ValueError("use only Latin letters, digits, _ and -, and begin with a letter or a digit")
    return name


_Name = Annotated[str, Field(max_length=40), AfterValidator(_fits_a_link)]
_Text = Annotated[str, Field(min_length=1, max_length=12_000), AfterValidator(plain)]
_Size = Annotated[int, Field(ge=1, le=1000)]
_Days = Annotated[float, Field(gt=0, le=300)]


class Condition(StrEnum):
    ROLE_REVERSAL = "role_reversal"
    SUPPORT_CHAT = "support_chat"
    EMPATHY_TRAINING = "empathy_training"
    NO_DIALOGUE = "no_dialogue"


class Passage(InLanguages[_Text], frozen=True):
    pass


class Criterion(Passage, frozen=True):
    """A yes-or-no question."""

    eligible: bool = True
    """The answer that lets a person in."""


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
    remind_after_hours: float | None = Field(None, ge=1)
    """From its opening. One reminder goes then to those who have not answered."""


@dataclass(frozen=True)
class Wave:
    """One occasion of questionnaires. Its times count from joining."""

    name: str
    forms: tuple[str, ...]
    opens: timedelta
    closes: timedelta
    reminds: timedelta | None = None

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
    block_size: _Size | Annotated[tuple[_Size, ...], Field(min_length=1)]
    """With several, each block takes one at random."""
    ratio: tuple[_Size, ...] | None = None
    """Each arm's share of a block."""
    cap: int | None = Field(None, ge=1)
    eligibility: tuple[Criterion, ...] | None = None
    completion_codes: dict[_Name, Annotated[str, Field(min_length=1, max_length=300)]] | None = None
    """By wave, and for `ineligible`."""
    rounds: int = Field(ROUNDS, ge=1, le=ROUNDS)
    adapts: bool = False
    wait_minutes: float = Field(10, ge=0, le=240)
    """How long the arm with no dialogue waits between its questionnaires."""
    finish_within_hours: float = Field(24, ge=1, le=168)
    questionnaires: Questionnaires
    follow_ups: tuple[FollowUpWave, ...] = ()

    @property
    def languages(self) -> tuple[Language, ...]:
        return self.consent.languages

    @property
    def block_sizes(self) -> tuple[int, ...]:
        return (self.block_size,) if isinstance(self.block_size, int) else self.block_size

    @property
    def shares(self) -> list[Condition]:
        """The arms, each as often as the ratio says."""
        return [arm for arm, share in zip(self.arms, self.ratio or repeat(1), strict=False) for _ in range(share)]

    @property
    def form_names(self) -> list[str]:
        return list(dict.fromkeys(name for arm in self.arms for wave in self.waves(arm) for name in wave.forms))

    def opens_with(self, text: str) -> bool:
        return self.outside_id(text) is not None

    def outside_id(self, text: str) -> str | None:
        """What follows the code, which may be nothing. None if the text is not the code."""
        found = re.fullmatch(
            rf"(?i){re.escape(self.code)}(?:[ _-]+([\w.-]{{1,64}})?)?", text.strip(_AROUND_A_CODE), re.ASCII
        )
        return (found[1] or "") if found else None

    def arm_at(self, place: int) -> Condition:
        """Places count from 1. Each block is sized and ordered by a hash, which no version of Python can change."""
        position, sizes, shares = place - 1, self.block_sizes, self.shares
        for block in count():
            size = sizes[int(_digest(f"{self.seed}:{block}"), 16) % len(sizes)]
            if position < size:
                break
            position -= size
        order = sorted(range(size), key=lambda slot: _digest(f"{self.seed}:{block}:{slot}"))
        return shares[order[position] % len(shares)]

    def waves(self, arm: Condition) -> list[Wave]:
        asked, start, end = self.questionnaires, timedelta(), timedelta(hours=self.finish_within_hours)
        after = asked.after + (() if arm is Condition.NO_DIALOGUE else asked.after_dialogue)
        later = [
            Wave(
                one.name,
                one.questionnaires,
                opens=timedelta(one.after_days),
                closes=timedelta(one.after_days + one.open_days),
                reminds=timedelta(one.after_days, hours=one.remind_after_hours) if one.remind_after_hours else None,
            )
            for one in self.follow_ups
        ]
        return [Wave(BEFORE, asked.before, start, end), Wave(AFTER, after, start, end), *later]

    @property
    def allocation(self) -> str:
        """Changes if any place would get another arm."""
        return _digest(f"{self.seed}:{','.join(map(str, self.block_sizes))}:{','.join(self.shares)}")

    def version(self, own_forms: Mapping[str, Questionnaire]) -> str:
        """Changes with anything that a participant would meet, the operator's own questionnaires included."""
        # Fields that are not used are left out, so that a file keeps its version when the format grows.
        shown = self.model_dump(mode="json", exclude={"code", "recruiting", "cap"}, exclude_none=True)
        shown = {name: shown.get(name) for name in Design.model_fields if name in shown or name == "debrief"}
        forms = [
            own_forms[name].model_dump_json(exclude_defaults=True) for name in self.form_names if name in own_forms
        ]
        return _digest(json.dumps(shown, ensure_ascii=False, separators=(",", ":")) + "".join(forms))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
