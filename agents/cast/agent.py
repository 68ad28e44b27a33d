"""An agent is a prompt, an output type and a library line. `Stage.perform` owns everything else."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic

import structlog
from pydantic import BaseModel

from otherchair.agents.cast.brief import Brief
from otherchair.agents.cast.prompt import Prompt, facts_of
from otherchair.agents.models.port import Answer, Model, ModelFailure
from otherchair.safety.gate import Gate
from otherchair.safety.output import Refusal, Voice

log = structlog.get_logger()


@dataclass(frozen=True)
class Agent(Generic[Answer]):
    name: str
    prompt: Prompt
    output: type[Answer]
    voices: Mapping[str, Voice]
    """The output's text fields, and whose voice each is in."""
    library: Callable[[Brief], Answer]


@dataclass(frozen=True)
class Performance(Generic[Answer]):
    lines: Answer
    from_model: frozenset[str] = frozenset()


class Retries(BaseModel):
    """What the agents of one round share."""

    left: int = 2

    def take(self) -> bool:
        if not self.left:
            return False
        self.left -= 1
        return True


class Breaker:
    """Spares people one wait after another on a model that has stopped answering."""

    _TIMEOUTS_TO_OPEN = 3
    _REST_SECONDS = 60.0

    def __init__(self, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._monotonic = monotonic
        self._timeouts = 0
        self._open_until = 0.0

    @property
    def open(self) -> bool:
        return self._monotonic() < self._open_until

    def answered(self) -> None:
        self._timeouts = 0

    def timed_out(self) -> None:
        self._timeouts += 1
        if self._timeouts >= self._TIMEOUTS_TO_OPEN and not self.open:
            self._open_until = self._monotonic() + self._REST_SECONDS
            log.warning("The model keeps timing out; using the library for a minute. See OTHERCHAIR_MODEL_TIMEOUT.")


class Stage:
    def __init__(self, model: Model | None, gate: Gate, timeout: float) -> None:
        self.model = model
        self.timeout = timeout
        self.breaker = Breaker()
        self.tally: Counter[tuple[str, str]] = Counter()
        """By agent: lines from the `model` and from the `library`, and each reason for a failure."""
        self._gate = gate

    async def perform(self, agent: Agent[Answer], brief: Brief, retries: Retries) -> Performance[Answer]:
        """The model's lines where they are good and on time, and the library's for the rest."""
        accepted: dict[str, Any] = {}
        if self.model and not self.breaker.open:
            try:
                async with asyncio.timeout(self.timeout):
                    await self._write(self.model, agent, brief, retries, accepted)
            except TimeoutError:
                self.breaker.timed_out()
                self._note(agent, "timeout")
        return Performance(agent.library(brief).model_copy(update=accepted), frozenset(accepted))

    async def _write(
        self, model: Model, agent: Agent[Answer], brief: Brief, retries: Retries, accepted: dict[str, Any]
    ) -> None:
        started = time.monotonic()
        dialogue = agent.prompt.dialogue(brief.language, facts_of(brief), agent.output)
        for attempt in range(2):
            wait: float | None = 0.0
            try:
                draft = await model.answer(dialogue, agent.output, agent.prompt.temperature + 0.2 * attempt)
            except ModelFailure as failure:
                self._note(agent, str(failure))
                wait = failure.retry_after
            else:
                self.breaker.answered()
                await self._vet(agent, brief, draft, accepted)
                if accepted.keys() >= agent.voices.keys():
                    return
            # A second try is taken to last as long as the first.
            if attempt or wait is None or 2 * (time.monotonic() - started) + wait > self.timeout or not retries.take():
                return
            await asyncio.sleep(wait)

    async def _vet(self, agent: Agent[Answer], brief: Brief, draft: Answer, accepted: dict[str, Any]) -> None:
        for field, value in draft:
            if field not in agent.voices:
                accepted[field] = value
            elif field not in accepted:
                # Small models like to copy the prompt's example, or one field into the next.
                earlier = [*brief.said, *agent.prompt.example_lines(brief.language), *map(str, accepted.values())]
                line = await self._gate.vet(value, agent.voices[field], replace(brief.setting, earlier=earlier))
                if isinstance(line, Refusal):
                    self._note(agent, f"refused_{line.reason}")
                else:
                    accepted[field] = line

    def _note(self, agent: Agent[Answer], reason: str) -> None:
        self.tally[agent.name, reason] += 1
        # A status such as 401 or 404 is the operator's to mend, so it must be seen.
        report = log.warning if reason.startswith(("http_4", "unreachable")) else log.info
        report("A model call gave nothing usable.", agent=agent.name, reason=reason)
