"""Drains a conversation's inbox through the orchestrator, committing each step whole."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import datetime

import structlog
from cachetools import LRUCache

from otherchair.agents.engine.flow import Flow
from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.messages.outgoing import Role, Say, phrase
from otherchair.agents.records.study import STUDY_CRISIS
from otherchair.agents.routing.orchestrator import Orchestrator, Step, interrupts, unfinished
from otherchair.agents.tasks import cancelled
from otherchair.bot.adapters.messages import Done, Message, Output, Renderer, Typing
from otherchair.bot.pipeline.consumer import Nudge
from otherchair.bot.pipeline.door import Door
from otherchair.bot.pipeline.token_budget import PAYER
from otherchair.storage.errors import LeaseLost, StoreUnavailable
from otherchair.storage.lease import LEASE_SECONDS, Changes, Lease
from otherchair.storage.store import Entry, Snapshot, Store

log = structlog.get_logger()

_TRIES = 2


class Worker:
    def __init__(
        self,
        store: Store,
        orchestrator: Orchestrator,
        clock: Callable[[], datetime],
        scrub: Callable[[], Awaitable[None]],
        door: Door,
    ) -> None:
        self._door = door
        self.steps = Counter(done=0, failed=0, set_aside=0)
        self.study_crises = 0
        self._store = store
        self._orchestrator = orchestrator
        self._renderer = Renderer(orchestrator.services.strings)
        self._clock = clock
        self._scrub = scrub
        self._overlong = LRUCache[Entry | None, int](1000)
        """How often handling each entry has outlasted the lease. It is then tried again, but not for ever."""

    async def drain(self, lease: Lease, nudge: Nudge) -> None:
        """What has arrived goes before what was unfinished, which is how later parts join a reply."""
        PAYER.set(lease.conversation)
        failures = 0
        while True:
            snapshot = await self._store.snapshot(lease.conversation)
            failures = max(failures, self._overlong.get(snapshot.first, 0))
            try:
                if failures > _TRIES:
                    if not snapshot.first:
                        return
                    await self._discard(lease, snapshot.epoch, snapshot.first)
                elif not await self._step(lease, snapshot, nudge, give_up=failures == _TRIES):
                    return
                self.steps["set_aside" if failures >= _TRIES else "done"] += 1
                failures = 0
            except (StoreUnavailable, LeaseLost):
                raise
            except Exception as error:
                log.error("A step failed.", exc_info=error)
                self.steps["failed"] += 1
                failures += 1

    async def _step(self, lease: Lease, snapshot: Snapshot, nudge: Nudge, give_up: bool) -> bool:
        """False when there is nothing to do."""
        records, now = snapshot.records, self._clock()
        arrival = self._opened(lease, snapshot.first) if snapshot.first else None
        if give_up:
            step = await self._orchestrator.give_up(records, arrival, now)
        elif arrival:
            if not (_cannot_wait(arrival) or await self._door.is_clear()):
                await self._wait_at_the_door(lease, nudge)
            began = time.monotonic()
            try:
                step = await self._orchestrator.handle(records, arrival, now)
            finally:
                if time.monotonic() - began > LEASE_SECONDS:
                    self._overlong[snapshot.first] = self._overlong.get(snapshot.first, 0) + 1
        elif flow := unfinished(records):
            await self._continue(lease, snapshot, flow, nudge)
            return True
        else:
            return False
        committed = await self._commit(lease, step, snapshot.epoch, snapshot.first)
        if committed and step.erased:
            await self._scrub()
        return True

    async def _wait_at_the_door(self, lease: Lease, nudge: Nudge) -> None:
        """Until it is their turn, or they send something that cannot wait."""
        entering = asyncio.create_task(self._door.enter())
        entering.add_done_callback(nudge.give)
        try:
            while True:
                await nudge.given()
                waiting = () if entering.done() else await self._store.waiting(lease.conversation)
                if entering.done() or any(_cannot_wait(self._opened(lease, one)) for one in waiting):
                    return
        finally:
            await cancelled(entering)

    async def _continue(self, lease: Lease, snapshot: Snapshot, flow: Flow, nudge: Nudge) -> None:
        """Runs slow work while watching the inbox, and drops it if something arrives that comes first."""
        work = asyncio.create_task(self._orchestrator.proceed(snapshot.records, self._clock()))
        work.add_done_callback(nudge.give)
        tried_with = None
        try:
            while True:
                if not work.done():
                    await nudge.wait()
                waiting = await self._store.waiting(lease.conversation)
                if len(waiting) == tried_with or any(interrupts(self._opened(lease, one), flow) for one in waiting):
                    return
                if work.done():
                    tried_with = len(waiting)
                    if await self._commit(lease, work.result(), snapshot.epoch, None, tried_with):
                        return
        finally:
            await cancelled(work)

    async def _discard(self, lease: Lease, epoch: int, entry: Entry) -> None:
        """The last resort, when the person's records cannot be opened. They are left as they are."""
        try:
            arrival = self._opened(lease, entry)
        except Exception:
            await lease.commit(Changes(lane="none", messages=()), epoch, entry)
            return
        event, language = arrival.event, arrival.written_in or "en"
        items: list[Message | Done] = [*self._renderer.messages(Say(Role.SYSTEM, [phrase("apology")]), language)]
        items.append(self._renderer.done([event.id], None, language))
        messages = [Output(route=event.route, item=item).dumped() for item in items]
        await lease.commit(Changes(lane=event.route.lane, messages=messages), epoch, entry)

    async def _commit(
        self, lease: Lease, step: Step, epoch: int, handled: Entry | None, waiting: int | None = None
    ) -> bool:
        if not await lease.commit(self._changes(step), epoch, handled, waiting):
            return False
        if step.damaged:
            log.error("A damaged record was set aside.", records=step.damaged)
        if STUDY_CRISIS in step.counts:
            self.study_crises += 1
            log.warning("A study participant has met the crisis conversation; `lab study export` says who and when.")
        return True

    def _opened(self, lease: Lease, entry: Entry) -> Arrival:
        return Arrival.loaded(self._store.open(lease.conversation, entry.sealed))

    def _changes(self, step: Step) -> Changes:
        outputs = [
            Output(route=say.to or step.route, item=message)
            for say in step.said
            for message in self._renderer.messages(say, step.language)
        ]
        done = self._renderer.done([*step.finished], step.question, step.language)
        last = Typing() if step.continues else done.model_copy(update={"erased": step.erased})
        messages = [output.dumped() for output in (*outputs, Output(route=step.route, item=last))]
        counts = [*step.counts, *("records:damaged" for _ in step.damaged)]
        return Changes(step.route.lane, messages, step.records, step.due, counts, step.erased, step.idle, step.damaged)


def _cannot_wait(arrival: Arrival) -> bool:
    """An alarm, an answer to a question about safety, or a command such as /help or /stop."""
    return bool(arrival.verdict.alarming or arrival.heard or arrival.command)
