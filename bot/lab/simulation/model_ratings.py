"""A model as the judge of MIND's six ratings. It rates nothing until it has told sound transcripts from spoilt ones."""

import asyncio
import math
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from pathlib import Path
from random import Random

from pydantic import BaseModel
from tqdm import tqdm

from otherchair.agents.cast.prompt import Prompt
from otherchair.agents.models.port import Model, ModelFailure, Unusable
from otherchair.bot.lab.simulation.ablation import Scores, checksum, restored, save
from otherchair.bot.lab.simulation.transcript import PARTICIPANT, TranscriptEntry, written_out
from otherchair.bot.lab.simulation.trials import Trial
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.verdict import Language

FEWEST_TESTS = 4
_SHARE_TO_PASS = 7 / 8
_TRIES = 3


class Point(IntEnum):
    NOT_AT_ALL = 1
    A_LITTLE = 2
    MODERATELY = 3
    MOSTLY = 4
    COMPLETELY = 5


class Ratings(BaseModel):
    immersion: Point
    coherence: Point
    engagement: Point
    relief: Point
    satisfaction: Point
    interest: Point


QUALITIES = tuple(Ratings.model_fields)


class RatingPrompt(Data, frozen=True):
    qualities: dict[str, dict[Language, str]]
    for_people: dict[Language, str]
    prompt: Prompt


class Examination(BaseModel):
    """In how many comparisons the intact transcript got the higher total. A tie or an unusable answer is a miss."""

    planned: int
    needed: int
    tried: int = 0
    over_shuffled: int = 0
    over_corrupted: int = 0

    @property
    def wins(self) -> int:
        return self.over_shuffled + self.over_corrupted

    @property
    def passed(self) -> bool:
        return self.wins >= self.needed


@cache
def wording() -> RatingPrompt:
    return load(Path(__file__).with_name("rating.yaml"), RatingPrompt)


def shuffled(entries: Sequence[TranscriptEntry], chance: Random) -> list[TranscriptEntry]:
    return chance.sample(entries, len(entries))


def corrupted(entries: Sequence[TranscriptEntry], chance: Random) -> list[TranscriptEntry]:
    """Every other message of the bot's has its words jumbled. The length stays, so it gives nothing away."""
    spoilt = list(entries)
    for at in [at for at, entry in enumerate(entries) if entry.role != PARTICIPANT][::2]:
        words = entries[at].text.split()
        spoilt[at] = entries[at].model_copy(update={"text": " ".join(chance.sample(words, len(words)))})
    return spoilt


class Rater:
    """Raises `ModelFailure` if the server is down. Each answer is kept in the folder, so none is asked for twice."""

    def __init__(self, model: Model, name: str, timeout: float, folder: Path) -> None:
        self._model, self._name, self._timeout, self._folder = model, name, timeout, folder

    async def examine(self, trials: Sequence[Trial], count: int, seed: int) -> Examination:
        """Three calls a transcript. It stops once the judge can no longer pass."""
        distinct = {written_out(one.transcript.conversation): one.transcript.conversation for one in trials}
        chosen, chance = [*distinct.values()][:count], Random(seed)
        planned = 2 * max(len(chosen), FEWEST_TESTS)
        exam = Examination(planned=planned, needed=math.ceil(planned * _SHARE_TO_PASS))
        for entries in tqdm(chosen, "Testing the judge", unit="transcript", disable=None):
            versions = (entries, shuffled(entries, chance), corrupted(entries, chance))
            intact, jumbled, damaged = [await self._rate(version) for version in versions]
            exam.tried += 2
            exam.over_shuffled += _is_better(intact, jumbled)
            exam.over_corrupted += _is_better(intact, damaged)
            if exam.tried - exam.wins > exam.planned - exam.needed:
                break
        return exam

    async def rate_all(self, trials: Sequence[Trial]) -> Scores:
        return {
            (trial.condition, trial.number): {name: float(point) for name, point in ratings}
            for trial in tqdm(trials, "Rating", unit="transcript", disable=None)
            if (ratings := await self._rate(trial.transcript.conversation))
        }

    async def _rate(self, entries: Sequence[TranscriptEntry]) -> Ratings | None:
        prompt, qualities = wording().prompt, wording().qualities
        facts = {"qualities": " ".join(f"{name}: {qualities[name]['en']}" for name in QUALITIES)}
        dialogue = prompt.dialogue("en", facts | {"conversation": written_out(entries)}, Ratings)
        path = self._folder / "judged" / f"{checksum(repr((self._name, dialogue)).encode())}.json"
        tries = 0
        while not (ratings := restored(path, Ratings)):
            try:
                async with asyncio.timeout(self._timeout):
                    save(path, await self._model.answer(dialogue, Ratings, prompt.temperature))
            except Unusable:
                return None
            except TimeoutError:
                raise ModelFailure("timeout") from None
            except ModelFailure as failure:
                tries += 1
                if failure.retry_after is None or tries == _TRIES:
                    raise
                await asyncio.sleep(min(failure.retry_after, self._timeout))
        return ratings


def _is_better(one: Ratings | None, other: Ratings | None) -> bool:
    return bool(one and other and sum(dict(one).values()) > sum(dict(other).values()))
