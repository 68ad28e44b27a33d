"""The only exit: help first, then everything else in order, paced, rate-limited and retried."""

import asyncio
import itertools
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime

import structlog
from aiolimiter import AsyncLimiter

from otherchair.agents.events import Route
from otherchair.agents.speech import Role
from otherchair.agents.tasks import Background
from otherchair.bot.adapters.base import Adapter, TryAgain, Undeliverable
from otherchair.bot.draining import Nudge
from otherchair.bot.outputs import Done, Message, Output, Typing
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.keys import Conversation
from otherchair.storage.lease import Lease, Outgoing
from otherchair.storage.store import Shown, Store

log = structlog.get_logger()

_TYPING_EVERY = 4
_TYPING_AT_MOST = 600
_LONGEST_BACKOFF = 30


class Delivery:
    def __init__(
        self,
        store: Store,
        adapters: Sequence[Adapter],
        clock: Callable[[], datetime],
        pace: float,
        background: Background,
    ) -> None:
        self.store = store
        self.clock = clock
        self.pace = pace
        self.background = background
        self.muted: set[Conversation] = set()
        self._adapters = {adapter.lane: adapter for adapter in adapters}
        # In tenths of a second, so that no one second can hold a full burst on top of a full flow.
        self._limits = {adapter.lane: AsyncLimiter(adapter.sends_per_second / 10, 0.1) for adapter in adapters}

    async def drain(self, adapter: Adapter, lease: Lease, nudge: Nudge) -> None:
        await _Courier(self, adapter, self._limits[adapter.lane], lease, nudge).run()

    def send_from_memory(self, conversation: Conversation, output: Output) -> None:
        """Help while Redis is down. The story stays muted until the crisis itself has been stored."""
        self.muted.add(conversation)
        self.background.start(self._insist(output))

    def unmute(self, conversation: Conversation) -> None:
        self.muted.discard(conversation)

    async def _insist(self, output: Output) -> None:
        assert isinstance(output.item, Message)
        for failures in itertools.count():
            try:
                with suppress(Undeliverable):
                    await self._adapters[output.route.lane].send(output.route, output.item, None)
                return
            except TryAgain as refusal:
                await asyncio.sleep(_backoff(refusal, failures))


class _Courier:
    """Empties one conversation's outbox, and stays to show typing while more is being written."""

    def __init__(self, delivery: Delivery, adapter: Adapter, limit: AsyncLimiter, lease: Lease, nudge: Nudge) -> None:
        self._delivery, self._adapter, self._limit, self._lease, self._nudge = delivery, adapter, limit, lease, nudge
        self._typing_to: Route | None = None
        self._sent_at = self._typed_at = self._retry_at = -math.inf
        self._active_at = time.monotonic()
        self._failures = 0
        self._backing_off_from: Outgoing | None = None

    async def run(self) -> None:
        while True:
            if outgoing := await self._lease.next_outgoing():
                self._active_at = time.monotonic()
                await self._handle(outgoing)
            elif self._typing_to and time.monotonic() - self._active_at < _TYPING_AT_MOST:
                await self._wait_typing(self._typing_to, math.inf)
            else:
                return

    async def _handle(self, outgoing: Outgoing) -> None:
        conversation = self._lease.conversation
        try:
            output = Output.loaded(self._delivery.store.open(conversation, outgoing.entry.sealed))
        except Unreadable as error:
            log.error("A queued message cannot be opened.", exc_info=error)
            await self._lease.finish(outgoing)
            return
        route, item = output.route, output.item
        if isinstance(item, Typing):
            self._typing_to = route
        elif isinstance(item, Done):
            self._typing_to = None
            # Finished first: a program may exit the moment it is told that the bot is done.
            await self._lease.finish(outgoing)
            await self._adapter.done(route, item)
            return
        elif not self._void(route, item, outgoing):
            await self._send_when_due(route, item, outgoing)
            return
        await self._lease.finish(outgoing)

    def _void(self, route: Route, message: Message, outgoing: Outgoing) -> bool:
        overtaken = outgoing.outdated or self._lease.conversation in self._delivery.muted
        return (message.is_story and overtaken) or (route.shared and not message.shared)

    async def _send_when_due(self, route: Route, message: Message, outgoing: Outgoing) -> None:
        """Never sleeps long: the outbox is looked at again, in case help has been put ahead."""
        now, is_help = time.monotonic(), message.role is Role.HELP
        # A wait that the platform asked for binds every message; one of our own does not hold up help.
        if now < self._retry_at and self._backing_off_from in (None, outgoing):
            await self._nudge.wait(self._retry_at - now)
        elif message.paced and now < self._sent_at + self._delivery.pace:
            await self._wait_typing(route, self._sent_at + self._delivery.pace - now)
        elif is_help:
            await self._send(route, message, outgoing)
        else:
            queued = not self._limit.has_capacity()
            await self._limit.acquire()
            if not queued or await self._lease.next_outgoing() == outgoing:
                await self._send(route, message, outgoing)

    async def _send(self, route: Route, message: Message, outgoing: Outgoing) -> None:
        handle = None
        if message.asks:
            # Noted beforehand, because an answer can arrive before the platform has confirmed the send.
            await self._lease.note_shown(Shown(message.question, self._delivery.clock().timestamp()))
        try:
            handle = await self._adapter.send(route, message, await self._lease.last_handle() if message.edit else None)
        except TryAgain as refusal:
            self._retry_at = time.monotonic() + _backoff(refusal, self._failures)
            self._backing_off_from = outgoing if refusal.after is None else None
            self._failures += 1
            if message.asks:
                await self._lease.note_shown(Shown(message.question, math.inf))
            return
        except Undeliverable as error:
            log.info("A message cannot be delivered.", reason=str(error))
        except StoreUnavailable:
            raise
        except Exception as error:
            log.error("A message could not be sent, and was dropped so that the rest can be.", exc_info=error)
        self._failures, self._sent_at, self._typed_at = 0, time.monotonic(), -math.inf
        await self._lease.finish(outgoing, handle if message.question else None)

    async def _wait_typing(self, route: Route, seconds: float) -> None:
        if time.monotonic() - self._typed_at > _TYPING_EVERY:
            self._typed_at = time.monotonic()
            self._delivery.background.start(self._adapter.typing(route))
        await self._nudge.wait(seconds)


def _backoff(refusal: TryAgain, failures: int) -> float:
    return refusal.after if refusal.after is not None else min(_LONGEST_BACKOFF, 0.5 * 2.0 ** min(failures, 10))
