"""Drains a conversation's inbox through the orchestrator, committing each step whole."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import datetime

import structlog

from otherchair.agents.engine.flow import Flow
from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.messages.outgoing import Role, Say, phrase
from otherchair.agents.routing.orchestrator import Orchestrator, Step, interrupts, unfinished
from otherchair.agents.tasks import cancelled
from otherchair.bot.adapters.messages import Done, Message, Output, Renderer, Typing
from otherchair.bot.pipeline.consumer import Nudge
from otherchair.bot.pipeline.token_budget import PAYER
from otherchair.storage.errors import LeaseLost, StoreUnavailable
from otherchair.storage.lease import Changes, Lease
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
    ) -> None:
        self.steps = Counter(done=0, failed=0, set_aside=0)
        self._store = store
        self._orchestrator = orchestrator
        self._renderer = Renderer(orchestrator.services.strings)
        self._clock = clock
        self._scrub = scrub

    async def drain(self, lease: Lease, nudge: Nudge) -> None:
        """What has arrived goes before what was unfinished, which is how later parts join a reply."""
        PAYER.set(lease.conversation)
        failures = 0
        while True:
            snapshot = await self._store.snapshot(lease.conversation)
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
            step = await self._orchestrator.handle(records, arrival, now)
        elif flow := unfinished(records):
            await self._continue(lease, snapshot, flow, nudge)
            return True
        else:
            return False
        committed = await lease.commit(self._changes(step), snapshot.epoch, snapshot.first)
        if committed and step.erased:
            await self._scrub()
        return True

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
                    if await lease.commit(self._changes(work.result()), snapshot.epoch, None, tried_with):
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

    def _opened(self, lease: Lease, entry: Entry) -> Arrival:
        return Arrival.loaded(self._store.open(lease.conversation, entry.sealed))

    def _changes(self, step: Step) -> Changes:
        items: list[Message | Typing | Done] = [
            m for say in step.said for m in self._renderer.messages(say, step.language)
        ]
        items.append(
            Typing() if step.continues else self._renderer.done([*step.finished], step.question, step.language)
        )
        messages = [Output(route=step.route, item=item).dumped() for item in items]
        return Changes(step.route.lane, messages, step.records, step.due, step.counts, step.erased, step.idle)
