"""Turns wake-ups into work: one conversation at a time each, under a renewed lease."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from otherchair.agents.tasks import Background, cancelled
from otherchair.storage.errors import LeaseLost, StoreUnavailable
from otherchair.storage.keys import Conversation, Job
from otherchair.storage.lease import LEASE_SECONDS, Lease
from otherchair.storage.store import Store
from otherchair.storage.wakeups import Wakeup, Wakeups

# Another process's wake-ups cannot nudge this one, so it also looks by itself this often.
_LOOK_SECONDS = 0.25
_RECLAIM_SECONDS = 2
_RETRY_SECONDS = 0.5


class Nudge:
    """Says that something may have changed."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def give(self, *_: object) -> None:
        self._event.set()

    async def wait(self, at_most: float = _LOOK_SECONDS) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(min(at_most, _LOOK_SECONDS)):
                await self._event.wait()
        self._event.clear()


Drain = Callable[[Lease, Nudge], Awaitable[None]]


@dataclass
class _Active:
    lease: Lease
    wakeups: set[Wakeup] = field(default_factory=set)
    nudge: Nudge = field(default_factory=Nudge)


class Drainer:
    def __init__(self, store: Store, job: Job, lane: str, drain: Drain) -> None:
        self.wakeups = Wakeups(store.connection, job, lane)
        self._store = store
        self._job: Job = job
        self._drain = drain
        self._active: dict[Conversation, _Active] = {}
        self._tasks = Background()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as listeners:
                listeners.create_task(self._listen(self.wakeups.fresh, 0))
                listeners.create_task(self._listen(self.wakeups.abandoned, _RECLAIM_SECONDS))
        finally:
            leases = [active.lease for active in self._active.values()]
            await self._tasks.close()
            # Handed back, so that the next start does not wait for them to run out.
            await asyncio.gather(*map(_release, leases))

    async def _listen(self, fetch: Callable[[], Awaitable[list[Wakeup]]], rest: float) -> None:
        task = asyncio.current_task()
        # The Redis client can swallow a cancellation that lands while it is connecting or writing.
        while task and not task.cancelling():
            try:
                for wakeup in await fetch():
                    self._wake(wakeup)
            except StoreUnavailable:
                await asyncio.sleep(_RETRY_SECONDS)
            await asyncio.sleep(rest)

    def _wake(self, wakeup: Wakeup) -> None:
        if wakeup.conversation not in self._active:
            self._active[wakeup.conversation] = _Active(Lease(self._store, wakeup.conversation, self._job))
            self._tasks.start(self._attend(wakeup.conversation))
        self._active[wakeup.conversation].wakeups.add(wakeup)
        self._active[wakeup.conversation].nudge.give()

    async def _attend(self, conversation: Conversation) -> None:
        active = self._active[conversation]
        lease = active.lease
        try:
            while covered := set(active.wakeups):
                try:
                    if not await lease.take():
                        await asyncio.sleep(0.1)
                        continue
                    await self._drain_under(lease, active.nudge)
                    await self.wakeups.acknowledge(covered)
                    active.wakeups -= covered
                except (StoreUnavailable, LeaseLost):
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            # Whatever is not acknowledged is claimed again.
            del self._active[conversation]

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
