"""Chooses a profile from how well a model reads replies, and how long it takes. It needs no encoder."""

import asyncio
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from otherchair.agents.cast.model_reading import READ_REACTION, ReadReaction
from otherchair.agents.cast.profiles import ProfileName
from otherchair.agents.cast.prompt import facts_of
from otherchair.agents.character.mood import HURTFUL, landing_of
from otherchair.agents.library.library import Library
from otherchair.agents.library.stories import Theme
from otherchair.agents.models.port import Model, ModelFailure
from otherchair.agents.reader.labels import HELPFUL, Trap
from otherchair.agents.records.exercise import Story
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.verdict import Language

# The rest of a turn is about four times as long as a reading, and must fit in the default timeout.
QUICK_SECONDS = 5.0
_PATIENCE = 3
_SHARE_READ_RIGHT = 0.8

_Meaning = Literal["helpful", "hurtful", "about_bot", "other"]


class _Probes(Data, frozen=True):
    scene: str
    thought: str
    replies: dict[str, _Meaning]


class _Material(Data, frozen=True):
    probes: dict[Language, _Probes]


@dataclass(frozen=True)
class ProfileChoice:
    profile: ProfileName
    why: str
    slow: bool = False

    def __str__(self) -> str:
        does = "writes each story" if self.profile == "full" else "lets the character answer, in a written story"
        return f"OTHERCHAIR_PROFILE={self.profile}: {self.why}, so it {does}."


@cache
def probes() -> dict[Language, _Probes]:
    return load(Path(__file__).with_name("profile_choice.yaml"), _Material).probes


async def choose_profile(model: Model, library: Library, languages: Sequence[Language]) -> ProfileChoice:
    """One call at a time. It stops at the first that is far too slow."""
    slow = ProfileChoice("reactions", f"it takes over {QUICK_SECONDS:g} s to read a reply", slow=True)
    right, blamed, seconds = 0, 0, []
    for language in languages:
        for reply, meant in probes()[language].replies.items():
            started = time.monotonic()
            try:
                async with asyncio.timeout(_PATIENCE * QUICK_SECONDS):
                    read = await _read(model, library, language, reply)
            except TimeoutError:
                return slow
            seconds.append(time.monotonic() - started)
            right, blamed = right + (read == meant), blamed + (read == "hurtful" != meant)
    if statistics.median(seconds) > QUICK_SECONDS:
        return slow
    why = f"it read {right} of {len(seconds)} replies rightly, in {statistics.median(seconds):.1f} s each"
    if blamed:
        return ProfileChoice("reactions", f"{why}, and took a harmless one as hurtful")
    return ProfileChoice("full" if right >= _SHARE_READ_RIGHT * len(seconds) else "reactions", why)


async def _read(model: Model, library: Library, language: Language, reply: str) -> _Meaning:
    given, prompt = probes()[language], READ_REACTION.prompt
    character = next(one for one in library.characters if one.gender == "female")
    story = Story(seed=0, character=character, worry="", theme=Theme.WORK, trap=Trap.LABELING, script=None)
    scene = character.fill(given.scene, language)
    facts = facts_of(story.brief(library, language).hearing(scene, given.thought, reply, insisted=False))
    try:
        answer = await model.answer(prompt.dialogue(language, facts, ReadReaction), ReadReaction, prompt.temperature)
    except ModelFailure:
        return "other"
    reading = answer.reading(reply)
    landing = landing_of(reading.moves)
    if reading.about_bot:
        return "about_bot"
    return "helpful" if landing in HELPFUL else "hurtful" if landing in HURTFUL else "other"
