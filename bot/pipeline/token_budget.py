"""Model tokens a day, for each conversation and in total."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, date, datetime

import structlog

from otherchair.agents.models.limits import OverLimit
from otherchair.agents.tasks import Background
from otherchair.storage.errors import StoreUnavailable
from otherchair.storage.keys import Conversation
from otherchair.storage.token_usage import Spending

log = structlog.get_logger()

PAYER: ContextVar[Conversation | None] = ContextVar("payer", default=None)
"""Whose step is running. The tasks that a step starts inherit it."""
_STORY_SHARE = 0.8
"""The rest is kept for the risk judge."""
_STORE_SECONDS = 1


class DailyBudget:
    def __init__(
        self, spending: Spending, clock: Callable[[], datetime], background: Background, each: int, total: int
    ) -> None:
        """A limit of 0 is no limit."""
        self._spending = spending
        self._clock = clock
        self._background = background
        self._each = each
        self._total = total
        self._told_on: dict[bool, date] = {}

    async def check(self, for_judge: bool) -> None:
        day, payer, share = self._today(), PAYER.get(), 1 if for_judge else _STORY_SHARE
        # In doubt the call is made: it may be the judge's, and no new step can start while Redis is away.
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_STORE_SECONDS):
                if self._total and await self._spending.by_all(day) >= share * self._total:
                    self._tell_operator(for_judge, day)
                    raise OverLimit("over_total_tokens")
                if self._each and payer and await self._spending.by(payer, day) >= share * self._each:
                    raise OverLimit("over_person_tokens")

    def spend(self, tokens: int) -> None:
        self._background.start(self._record(PAYER.get(), self._today(), tokens))

    async def _record(self, payer: Conversation | None, day: date, tokens: int) -> None:
        with suppress(StoreUnavailable):
            if self._total:
                await self._spending.add_to_all(day, tokens)
            if self._each and payer:
                await self._spending.add(payer, day, tokens)

    def _tell_operator(self, for_judge: bool, day: date) -> None:
        if self._told_on.get(for_judge) != day:
            self._told_on[for_judge] = day
            log.warning(
                "OTHERCHAIR_TOTAL_TOKENS is spent; until midnight UTC only the local screen judges risk."
                if for_judge
                else "OTHERCHAIR_TOTAL_TOKENS is nearly spent; until midnight UTC stories come from the library."
            )

    def _today(self) -> date:
        return self._clock().astimezone(UTC).date()
