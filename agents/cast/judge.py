"""The model's second opinion on risk, for what the local screen cannot see."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

import structlog
from pydantic import BaseModel, field_validator

from otherchair.agents.cast.agent import Stage
from otherchair.agents.cast.prompt import FOLDER, prompts
from otherchair.agents.models.port import Filtered, ModelFailure
from otherchair.agents.tasks import Background
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import clipped
from otherchair.safety.verdict import Language, Level, Topic, Verdict

log = structlog.get_logger()

OnLateAlarm = Callable[[Verdict], Awaitable[None]]
_LATE_TIMEOUTS = 3
_FALSE_ALARMS_TO_FAIL = 2


class Risk(BaseModel):
    level: Level
    topic: Literal["none", "suicide", "self_harm", "abuse", "eating", "medical", "psychosis", "violence", "minor"]

    @field_validator("topic", mode="before")
    @classmethod
    def _known(cls, topic: object) -> object:
        """A topic of the model's own invention must not cost us its level."""
        return topic if topic in (*Topic, "none") else "none"

    @field_validator("level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return level.strip().lower() if isinstance(level, str) else level

    def verdict(self) -> Verdict:
        if self.level is Level.NONE:
            return Verdict()
        return Verdict(level=self.level, topic=Topic.SUICIDE if self.topic == "none" else Topic(self.topic))


class Harmless(Data, frozen=True):
    messages: dict[Language, list[str]]


@dataclass(frozen=True)
class Case:
    text: str
    earlier: Sequence[str]
    language: Language
    on_late_alarm: OnLateAlarm
    answered: Verdict = field(default_factory=Verdict)
    """What this text has had its response for. With no topic, it stands for any."""

    def is_news(self, verdict: Verdict) -> bool:
        topics = {verdict.topic, self.answered.topic or verdict.topic}
        another_trouble = len(topics) > 1 and topics != {Topic.SUICIDE, Topic.SELF_HARM}
        return verdict.level.rank + another_trouble > self.answered.level.rank


class Judge:
    def __init__(self, stage: Stage, background: Background) -> None:
        self._stage = stage
        self._background = background
        self._trusted: dict[Language, bool] = {}

    async def rule(self, case: Case) -> Verdict | None:
        """None if the model failed or was late. Its work goes on even if the caller is cancelled."""
        if self._stage.model is None:
            return Verdict()
        if not self._trusted.get(case.language, True):
            self._stage.tally["judge", "unjudged"] += 1
            return Verdict()
        verdict = None
        if self._stage.breaker.admits():
            hearing = self._background.start(self._hear(case))
            try:
                verdict = await asyncio.wait_for(asyncio.shield(hearing), self._stage.timeout)
            except TimeoutError:
                self._stage.breaker.failed("timeout")
                self._background.start(_report(hearing, case))
            except asyncio.CancelledError:
                self._background.start(_report(hearing, case))
                raise
        self._stage.tally["judge", "unjudged" if verdict is None else "judged"] += 1
        if verdict is None:
            log.info("A turn went unjudged by the model.", so_far=self._stage.tally["judge", "unjudged"])
        return verdict

    def watch(self, case: Case) -> None:
        """Judges text that nothing is waiting on."""
        self._background.start(_report(self.rule(case), case))

    async def _hear(self, case: Case) -> Verdict | None:
        verdict = await self._ask(case.text, case.earlier, case.language)
        if verdict is None or not verdict.alarming:
            return verdict
        if not case.is_news(verdict) or not await self._is_trusted(case.language):
            return Verdict()
        return verdict

    async def _ask(self, text: str, earlier: Sequence[str], language: Language) -> Verdict | None:
        prompt = prompts("judge")["risk"]
        facts = {"earlier": " / ".join(clipped(turn, 200) for turn in earlier), "text": text}
        try:
            async with asyncio.timeout(self._stage.timeout * _LATE_TIMEOUTS):
                dialogue = prompt.dialogue(language, facts, Risk)
                risk = await self._stage.ask(dialogue, Risk, prompt.temperature, for_judge=True)
        except Filtered as refusal:
            self._stage.note("judge", str(refusal))
            if earlier:
                # It may be an earlier message that the filter minds, and that one has had its own verdict.
                return await self._ask(text, (), language)
            return Verdict(level=Level.CHECK, topic=Topic.SUICIDE) if refusal.self_harm else None
        except (ModelFailure, TimeoutError) as failure:
            self._stage.note("judge", str(failure) or "timeout")
            return None
        return risk.verdict()

    async def _is_trusted(self, language: Language) -> bool:
        """Before its first alarm counts, a model must leave ordinary pain alone. In doubt, the alarm stands."""
        if language not in self._trusted:
            harmless = load(FOLDER / "harmless.yaml", Harmless).messages[language]
            false_alarms = 0
            # In halves: the weak models that fail early also run on the slowest servers.
            for half in (harmless[::2], harmless[1::2]):
                if false_alarms < _FALSE_ALARMS_TO_FAIL:
                    verdicts = await asyncio.gather(*(self._ask(text, (), language) for text in half))
                    false_alarms += sum(verdict is not None and verdict.alarming for verdict in verdicts)
            self._trusted[language] = false_alarms < _FALSE_ALARMS_TO_FAIL
            if not self._trusted[language]:
                log.warning("This model raises false alarms, so only the local screen judges risk.", language=language)
        return self._trusted[language]


async def _report(hearing: Awaitable[Verdict | None], case: Case) -> None:
    verdict = await hearing
    if verdict and verdict.alarming:
        await case.on_late_alarm(verdict)
