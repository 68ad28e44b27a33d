"""Turns due times into events. Two schedulers are safe, because intake takes each event once."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from otherchair.agents.person import Profile
from otherchair.bot.intake import Intake
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.store import Store

_TICK_SECONDS = 30


class Scheduler:
    def __init__(
        self, store: Store, intake: Intake, clock: Callable[[], datetime], scrub: Callable[[], Awaitable[None]]
    ) -> None:
        self._store = store
        self._intake = intake
        self._clock = clock
        self._scrub = scrub

    async def run(self) -> None:
        timer = AsyncIOScheduler(timezone=UTC)
        timer.add_job(self.tick, "interval", seconds=_TICK_SECONDS, coalesce=True, misfire_grace_time=None)
        timer.add_job(self._scrub, "interval", hours=6, coalesce=True, misfire_grace_time=None)
        timer.start()
        try:
            await asyncio.Future()
        finally:
            timer.shutdown(wait=False)

    async def tick(self) -> None:
        with suppress(StoreUnavailable):
            for due in await self._store.due_by(self._clock()):
                with suppress(Unreadable):
                    profile = (await self._store.snapshot(due.conversation)).records[Profile]
                    if profile.route:
                        await self._intake.due(profile, due.name, due.at)
                await self._store.settle(due)
