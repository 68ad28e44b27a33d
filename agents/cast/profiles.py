"""Profiles: how much a model is asked to write, and in how many calls."""

from functools import cache
from pathlib import Path
from typing import Literal

from otherchair.safety.common.datafile import Data, load

ProfileName = Literal["full", "separate", "reactions"]
StoryPart = Literal["plan", "scene", "thought", "hint", "ending"]


class CallProfile(Data, frozen=True):
    model_reads: bool
    """The call that writes the reaction also reads the reply."""
    calls: list[list[StoryPart]]
    in_a_study: ProfileName

    @property
    def writes_stories(self) -> bool:
        return bool(self.call_from("scene"))

    def call_from(self, part: StoryPart) -> list[StoryPart]:
        """This part, and those that are written after it in the same call."""
        return next((call[call.index(part) :] for call in self.calls if part in call), [])


class _CallProfiles(Data, frozen=True):
    profiles: dict[ProfileName, CallProfile]


@cache
def call_profile(name: ProfileName) -> CallProfile:
    return load(Path(__file__).with_name("profiles.yaml"), _CallProfiles).profiles[name]
