"""Turns due times into events. Two schedulers are safe, because intake takes each event once."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime

import structlog
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from otherchair.bot.pipeline.intake.direct import Intake
from otherchair.storage.errors import StoreUnavailable
from otherchair.storage.keys import PARTITIONS
from otherchair.storage.store import Due, Store

log = structlog.get_logger()

_TICK_SECONDS = 30
_PAGE = 100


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
        """Takes in everything that is due, and reads nothing of anyone else."""
        now = self._clock()
        await asyncio.gather(*(self._drain(partition, now) for partition in range(PARTITIONS)))

    async def _drain(self, partition: int, now: datetime) -> None:
        with suppress(StoreUnavailable):
            while True:
                page = await self._store.due_in(partition, now, _PAGE)
                for due in page:
                    await self._take(due)
                if len(page) < _PAGE:
                    return

    async def _take(self, due: Due) -> None:
        try:
            await self._intake.due_for((await self._store.snapshot(due.conversation)).records, due.name, due.at)
        except StoreUnavailable:
            raise
        except Exception as error:
            log.error("A due time could not be taken in, and was dropped so that the rest can be.", exc_info=error)
        await self._store.settle(due)
