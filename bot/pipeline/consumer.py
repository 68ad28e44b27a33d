"""Turns wake-ups into work: one conversation at a time each, under a renewed lease."""

import asyncio
import itertools
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from otherchair.agents.tasks import Background, cancelled
from otherchair.storage.errors import LeaseLost, StoreUnavailable
from otherchair.storage.keys import Conversation, Job
from otherchair.storage.lease import LEASE_SECONDS, Lease
from otherchair.storage.store import Store
from otherchair.storage.wakeups import Wakeup, Wakeups

# Another process's wake-ups cannot nudge this one, so it also looks by itself. Looking often is kept for when it has
# lately met another, because hundreds of waiting conversations would spend the whole processor on it.
_LOOK_SECONDS, _LOOK_SECONDS_ALONE = 0.25, 1.0
_COMPANY_SECONDS = 600
_RECLAIM_SECONDS = 2
# With nothing in hand it looks this many times less often.
_IDLE_ROUNDS = 2
_RETRY_SECONDS = 0.5
_FIRST_WAIT_SECONDS = 0.02
_LAST_SEND_SECONDS = 3


class Nudge:
    """Says that something may have changed."""

    def __init__(self, look_after: Callable[[], float]) -> None:
        self._event, self._look_after = asyncio.Event(), look_after

    def give(self, *_: object) -> None:
        self._event.set()

    async def wait(self, at_most: float = math.inf) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(min(at_most, self._look_after())):
                await self._event.wait()
        self._event.clear()

    async def given(self) -> None:
        """Waits however long it takes."""
        await self._event.wait()
        self._event.clear()


Drain = Callable[[Lease, Nudge], Awaitable[None]]


@dataclass
class _Active:
    lease: Lease
    nudge: Nudge
    wakeups: set[Wakeup] = field(default_factory=set)


class Consumer:
    def __init__(self, store: Store, job: Job, lane: str, drain: Drain) -> None:
        self.wakeups = Wakeups(store.connection, job, lane)
        self.job: Job = job
        self.lane_kind = lane.partition("-")[0]
        """The rest of a lane's name may be the bot's id, which is part of its token."""
        self._store = store
        self._drain = drain
        self._active: dict[Conversation, _Active] = {}
        self._unfinished: list[_Active] = []
        self._tasks = Background()
        self._closing = False
        self._rounds = itertools.count()
        self._met_another = -math.inf

    @property
    def busy_with(self) -> int:
        return len(self._active)

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as listeners:
                for read in self.wakeups.readers():
                    listeners.create_task(self._listen(read, 0))
                listeners.create_task(self._listen(self._abandoned, _RECLAIM_SECONDS))
            await asyncio.Future()
        finally:
            self._closing = True
            await self._tasks.close()
            await self._hand_back()

    async def finish(self, seconds: float) -> None:
        """Takes no more, and gives what is under way this long to end."""
        self._closing = True
        await self._until_idle(seconds)
        if self.job == "send":
            # A send that is cut off may have arrived, and would be repeated. So none is begun, and the last may end.
            for active in self._active.values():
                active.lease.ending = True
            await self._until_idle(_LAST_SEND_SECONDS)

    async def _until_idle(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._active:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)

    async def _hand_back(self) -> None:
        """So that the next process need not wait for leases to run out and wake-ups to look abandoned."""
        await asyncio.gather(*(_release(active.lease) for active in self._unfinished))
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(1):
                await self.wakeups.hand_back([wakeup for active in self._unfinished for wakeup in active.wakeups])

    async def _abandoned(self) -> list[Wakeup]:
        if next(self._rounds) % _IDLE_ROUNDS and not self._active:
            return []
        return await self.wakeups.abandoned([wakeup for active in self._active.values() for wakeup in active.wakeups])

    async def _listen(self, fetch: Callable[[], Awaitable[list[Wakeup]]], rest: float) -> None:
        task = asyncio.current_task()
        # The Redis client can swallow a cancellation that lands while it is connecting or writing.
        while task and not task.cancelling() and not self._closing:
            try:
                found = await fetch()
                if self._closing:
                    await self.wakeups.hand_back(found)
                    return
                for wakeup in found:
                    self._wake(wakeup)
            except StoreUnavailable:
                await asyncio.sleep(_RETRY_SECONDS)
            await asyncio.sleep(rest)

    def _wake(self, wakeup: Wakeup) -> None:
        if wakeup.conversation not in self._active:
            lease = Lease(self._store, wakeup.conversation, self.job)
            self._active[wakeup.conversation] = _Active(lease, Nudge(self._look_after))
            self._tasks.start(self._attend(wakeup.conversation))
        self._active[wakeup.conversation].wakeups.add(wakeup)
        self._active[wakeup.conversation].nudge.give()

    def _look_after(self) -> float:
        return _LOOK_SECONDS if time.monotonic() - self._met_another < _COMPANY_SECONDS else _LOOK_SECONDS_ALONE

    async def _attend(self, conversation: Conversation) -> None:
        active = self._active[conversation]
        lease, patience = active.lease, _FIRST_WAIT_SECONDS
        try:
            while (covered := set(active.wakeups)) and not lease.ending:
                try:
                    if not await lease.take():
                        # Its holder drains this too, unless it was just leaving.
                        self._met_another = time.monotonic()
                        await asyncio.sleep(patience)
                        patience = min(2 * patience, _RETRY_SECONDS)
                        continue
                    await self._drain_under(lease, active.nudge)
                    await self.wakeups.acknowledge(covered)
                    active.wakeups -= covered
                except (StoreUnavailable, LeaseLost):
                    await asyncio.sleep(0 if lease.ending else _RETRY_SECONDS)
        finally:
            # Whatever is not acknowledged is claimed again.
            del self._active[conversation]
            if self._closing and active.wakeups:
                self._unfinished.append(active)

    async def _drain_under(self, lease: Lease, nudge: Nudge) -> None:
        draining = asyncio.ensure_future(self._drain(lease, nudge))
        try:
            while not (await asyncio.wait([draining], timeout=LEASE_SECONDS / 4))[0]:
                await lease.renew()
            await draining
        finally:
            await cancelled(draining)
            await _release(lease)


async def _release(lease: Lease) -> None:
    with suppress(StoreUnavailable, LeaseLost, TimeoutError):
        async with asyncio.timeout(1):
            await lease.release()
