"""An agent is a prompt, an output type and a library line. `Stage.perform` owns everything else."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

import structlog
from pydantic import BaseModel

from otherchair.agents.cast.brief import Brief
from otherchair.agents.cast.prompt import Prompt, facts_of
from otherchair.agents.models.breaker import Breaker
from otherchair.agents.models.limits import Budget, Slots
from otherchair.agents.models.port import Answer, Dialogue, Meter, Model, ModelFailure, Unusable
from otherchair.safety.common.text import clipped
from otherchair.safety.gate import Gate
from otherchair.safety.output_filter import MAX_LINE, Refusal, Voice

log = structlog.get_logger()

_STORY = ("situation", "facts", "scene", "thought", "reaction")

Objection = Callable[[BaseModel, Sequence[str], Brief], Awaitable[str | None]]
"""Given a draft and the lines of it that tell the story, the reason to refuse it as a whole."""


@dataclass(frozen=True)
class Agent(Generic[Answer]):
    name: str
    prompt: Prompt
    output: type[Answer]
    voices: Mapping[str, Voice]
    """The output's text fields, and whose voice each is in."""
    library: Callable[[Brief], Answer]
    members: Sequence["Agent[Any]"] = ()
    """The agents that share this call, in the order in which they write."""
    stays_silent: Callable[[Answer], bool] | None = None
    """Whether a draft is whole without its lines, which are then not used."""

    @property
    def writers(self) -> Sequence["Agent[Any]"]:
        return self.members or (self,)

    @property
    def shown(self) -> set[str]:
        return {field for field, voice in self.voices.items() if voice is not Voice.NOTE}

    @property
    def worth_a_retry(self) -> set[str]:
        """Lines that the person sees. A shared call is long, and is not made again for its last agent alone."""
        return self.shown - (self.members[-1].shown if self.members else set())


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


class Stage:
    def __init__(
        self, model: Model | None, gate: Gate, timeout: float, calls_at_once: int = 128, budget: Budget | None = None
    ) -> None:
        self.model = model
        self.timeout = timeout
        self.breaker = Breaker()
        self.tally: Counter[tuple[str, str]] = Counter()
        """By agent: lines from the `model` and from the `library`, and each reason for a failure."""
        self.slots = Slots(calls_at_once)
        self.calls = self.tokens = 0
        self.seconds = 0.0
        self._gate = gate
        self._budget = budget

    async def perform(
        self, agent: Agent[Answer], brief: Brief, retries: Retries, objection: Objection | None = None
    ) -> Performance[Answer]:
        """The model's lines where they are good and on time, and the library's for the rest."""
        accepted: dict[str, Any] = {}
        if self.model and agent.voices and not brief.written_only and self.breaker.admits():
            try:
                async with asyncio.timeout(self.timeout):
                    await self._write(agent, brief, retries, objection, accepted)
            except TimeoutError:
                self.breaker.failed("timeout")
                self.note(agent.name, "timeout")
        return Performance(agent.library(brief).model_copy(update=accepted), frozenset(accepted))

    async def ask(self, dialogue: Dialogue, shape: type[Answer], temperature: float, for_judge: bool = False) -> Answer:
        """One call, within the limits. The deadline is the caller's."""
        assert self.model
        asked, meter = time.monotonic(), Meter()
        async with self.slots.one(for_judge, patience=None if for_judge else self.timeout / 2):
            if self._budget:
                await self._budget.check(for_judge)
            started = time.monotonic()
            try:
                answer = await self.model.answer(dialogue, shape, temperature, meter)
            except Unusable:
                self._answered(asked)
                raise
            except ModelFailure as failure:
                self.breaker.failed(str(failure))
                raise
            finally:
                self._count(meter, time.monotonic() - started)
        self._answered(asked)
        return answer

    def note(self, agent: str, reason: str) -> None:
        self.tally[agent, reason] += 1
        # A status such as 401 or 404 is the operator's to mend, so it must be seen.
        report = log.warning if reason.startswith(("http_4", "unreachable")) else log.info
        report("A model call gave nothing usable.", agent=agent, reason=reason)

    def _answered(self, asked: float) -> None:
        # A model that answers only after people have stopped waiting is as good as dead.
        if time.monotonic() - asked <= self.timeout:
            self.breaker.answered()

    def _count(self, meter: Meter, seconds: float) -> None:
        self.calls += 1
        self.tokens += meter.tokens
        self.seconds += seconds
        if self._budget and meter.tokens:
            self._budget.spend(meter.tokens)

    async def _write(
        self, agent: Agent[Answer], brief: Brief, retries: Retries, objection: Objection | None, best: dict[str, Any]
    ) -> None:
        """Leaves the better draft in `best`. Two are never mixed, since a draft's lines lean on each other."""
        started = time.monotonic()
        dialogue = agent.prompt.dialogue(brief.language, facts_of(brief), agent.output)
        for attempt in range(2):
            wait: float | None = 0.0
            try:
                draft = await self.ask(dialogue, agent.output, agent.prompt.temperature + 0.2 * attempt)
            except ModelFailure as failure:
                self.note(agent.name, str(failure))
                wait = failure.retry_after
            else:
                silent = agent.stays_silent is not None and agent.stays_silent(draft)
                good = {field: value for field, value in draft if field not in agent.voices}
                good = good if silent else await self._vet(agent, brief, draft, objection)
                if good and len(good.keys() & agent.shown) >= len(best.keys() & agent.shown):
                    best.clear()
                    best.update(good)
                if silent or (best and best.keys() >= agent.worth_a_retry):
                    return
            # A second try is taken to last as long as the first.
            late = wait is None or 2 * (time.monotonic() - started) + wait > self.timeout
            if attempt or late or not agent.shown or not retries.take():
                return
            await asyncio.sleep(wait or 0)

    async def _vet(
        self, agent: Agent[Answer], brief: Brief, draft: Answer, objection: Objection | None
    ) -> dict[str, Any]:
        """The draft's good fields. What was written after an agent whose line is refused goes with it."""
        fields = dict(draft)
        # Small models like to copy the worry, the prompt's example, or one field into the next.
        earlier = [*brief.said, brief.worry, *agent.prompt.example_lines(brief.language)]
        vetting, setting = {}, brief.setting
        for field, voice in agent.voices.items():
            # A note that runs long is still worth having.
            line = clipped(fields[field], MAX_LINE) if voice is Voice.NOTE else fields[field]
            vetting[field] = line, voice, replace(setting, earlier=earlier)
            earlier = earlier if voice is Voice.NOTE else [*earlier, fields[field]]
        fields.update(zip(vetting, await self._gate.vet(*vetting.values()), strict=True))
        good: dict[str, Any] = {}
        for writer in agent.writers:
            for field in writer.output.model_fields:
                if isinstance(found := fields[field], Refusal):
                    self.note(writer.name, f"refused_{found.reason}")
                else:
                    good[field] = found
            if not good.keys() >= writer.shown:
                break
        told = [line for field, line in good.items() if field in _STORY]
        if objection and (reason := await objection(draft, told, brief)):
            self.note(agent.name, f"refused_{reason}")
            return {}
        return good
