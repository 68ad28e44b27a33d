"""Turns due times into events. Two schedulers are safe, because an inbox takes each event once."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime

import structlog
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from otherchair.agents.messages.incoming import Arrival, Event, Seat
from otherchair.agents.records.circle import Channel, Circle
from otherchair.agents.records.person import Profile
from otherchair.bot.pipeline.inboxes import Inboxes
from otherchair.bot.pipeline.intake.allow_list import AllowList
from otherchair.storage.errors import StoreUnavailable
from otherchair.storage.keys import PARTITIONS
from otherchair.storage.records import Records
from otherchair.storage.store import Due

log = structlog.get_logger()

_TICK_SECONDS = 30
_PAGE = 100


class Scheduler:
    def __init__(
        self,
        inboxes: Inboxes,
        allow_list: AllowList,
        clock: Callable[[], datetime],
        scrub: Callable[[], Awaitable[None]],
    ) -> None:
        self._store, self._inboxes, self._allow_list = inboxes.store, inboxes, allow_list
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

    async def come_due(self, records: Records, name: str, at: float) -> None:
        """In the conversation that holds these records."""
        if records.has(Channel) and (route := records[Circle].route or records[Channel].route):
            channel, seat = records[Circle].conversation or records[Channel].conversation, Seat(channel=route)
            event = Event(id="", actor=channel, conversation=channel, route=route, at=self._clock(), seat=seat)
        elif records[Profile].route:
            event = records[Profile].event("", self._clock())
        else:
            return
        update = {"id": f"{event.conversation}:{name}:{at}", "due": name, "due_at": datetime.fromtimestamp(at, UTC)}
        await self._inboxes.put(
            Arrival(event=event.model_copy(update=update), barred=not self._allow_list.admits(event))
        )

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
            await self.come_due((await self._store.snapshot(due.conversation)).records, due.name, due.at)
        except StoreUnavailable:
            raise
        except Exception as error:
            log.error("A due time could not be taken in, and was dropped so that the rest can be.", exc_info=error)
        await self._store.settle(due)
