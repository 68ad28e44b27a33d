"""The only exit: help first, then everything else in order, paced, rate-limited and retried."""

import asyncio
import hashlib
import itertools
import math
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

import structlog

from otherchair.agents.engine.load import Load
from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Role
from otherchair.agents.tasks import Background
from otherchair.bot.adapters.base import Adapter, RouteExpired, TryAgain, Undeliverable
from otherchair.bot.adapters.messages import Done, Message, Output, Typing, can_follow
from otherchair.bot.pipeline.consumer import Nudge
from otherchair.bot.pipeline.send_limit import Permit, Rank, SendLimit
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.keys import Conversation
from otherchair.storage.lease import Lease, Outgoing
from otherchair.storage.store import Entry, Shown, Store

log = structlog.get_logger()

_TYPING_EVERY = 3.8
_TYPING_AT_MOST = 600
_LONGEST_BACKOFF = 30
# Another process cannot nudge this one. Not more often, because thousands of reminders may be queued.
_LOOK_WHILE_QUEUED = 2
_JOINED_FROM_SECONDS = 0.5


class Delivery:
    def __init__(
        self,
        store: Store,
        adapters: Sequence[Adapter],
        clock: Callable[[], datetime],
        pace: float,
        background: Background,
        load: Load,
    ) -> None:
        self.load = load
        self.store = store
        self.clock = clock
        self.pace = pace
        self.background = background
        self.muted: set[Conversation] = set()
        """Those whose story must not be sent, though the store does not yet say so."""
        self._adapters = {adapter.lane: adapter for adapter in adapters}
        self._limits = {adapter.lane: SendLimit(adapter.sends_per_second) for adapter in adapters}

    async def drain(self, adapter: Adapter, lease: Lease, nudge: Nudge) -> None:
        await _Courier(self, adapter, self._limits[adapter.lane], lease, nudge).run()

    def send_from_memory(self, output: Output) -> None:
        """For what cannot be stored, or must not be."""
        self.background.start(self._insist(output))

    def wait(self) -> float:
        """How many seconds the longest queue for a platform's send limit will take."""
        return max((limit.wait for limit in self._limits.values()), default=0)

    async def _insist(self, output: Output) -> None:
        assert isinstance(output.item, Message)
        message = output.item.model_copy(update={"key": secrets.token_hex(16)})
        deadline = self.clock() + _patience(message)
        for failures in itertools.count():
            try:
                with suppress(Undeliverable, RouteExpired):
                    await self._adapters[output.route.lane].send(output.route, message, None)
                return
            except TryAgain as refusal:
                if self.clock() > deadline:
                    return
                await asyncio.sleep(_backoff(refusal, failures))


class _Courier:
    """Empties one conversation's outbox, and stays to show typing while more is being written."""

    def __init__(self, delivery: Delivery, adapter: Adapter, limit: SendLimit, lease: Lease, nudge: Nudge) -> None:
        self._delivery, self._adapter, self._limit, self._lease, self._nudge = delivery, adapter, limit, lease, nudge
        self._typing_to: Route | None = None
        self._sent_at = self._typed_at = self._retry_at = -math.inf
        self._active_at = time.monotonic()
        self._failures = 0
        self._failing_since: dict[bytes, datetime] = {}
        self._backing_off_from: Outgoing | None = None
        self._first: Outgoing | None = None
        self._expired: Route | None = None

    async def run(self) -> None:
        while True:
            self._first = await self._lease.next_outgoing()
            if self._first:
                self._active_at = time.monotonic()
                await self._handle(self._first)
            elif self._typing_to and time.monotonic() - self._active_at < _TYPING_AT_MOST:
                await self._wait_typing(self._typing_to, math.inf)
            else:
                return

    async def _handle(self, outgoing: Outgoing) -> None:
        if not (output := await self._opened(outgoing)):
            return
        route, item = output.route, output.item
        if isinstance(item, Typing):
            self._typing_to = route
            await self._lease.finish(outgoing)
        elif isinstance(item, Done):
            self._typing_to = None
            # Finished first: a program may exit the moment it is told that the bot is done.
            await self._lease.finish(outgoing)
            await self._adapter.done(route, item)
        elif self._void(route, item, outgoing):
            await self._lease.finish(outgoing)
        elif outgoing.held and route != self._expired and not (item.role is Role.HELP or item.direct or route.shared):
            await self._send_held(route, outgoing.held)
        else:
            await self._send_when_due(route, item, outgoing)

    async def _opened(self, outgoing: Outgoing) -> Output | None:
        try:
            return Output.loaded(self._delivery.store.open(self._lease.conversation, outgoing.entry.sealed))
        except Unreadable as error:
            log.error("A queued message cannot be opened.", exc_info=error)
            await self._lease.finish(outgoing)
            return None

    def _void(self, route: Route, message: Message, outgoing: Outgoing) -> bool:
        overtaken = outgoing.outdated or self._lease.conversation in self._delivery.muted
        return (overtaken and (message.is_story or message.unprompted)) or (route.shared and not message.shared)

    async def _send_held(self, route: Route, held: Outgoing) -> None:
        """The person is back, so what they missed goes first, the way they came."""
        if not (output := await self._opened(held)):
            return
        message = output.item
        assert isinstance(message, Message)
        if self._void(route, message, held) or (held.outdated and message.role is not Role.HELP):
            await self._lease.finish(held)
        else:
            await self._send_when_due(route, message.model_copy(update={"edit": False}), held, was_held=True)

    async def _send_when_due(self, route: Route, message: Message, outgoing: Outgoing, was_held: bool = False) -> None:
        """Never sleeps long: the outbox is looked at again, in case help has been put ahead."""
        now = time.monotonic()
        # A wait that the platform asked for binds every message; one of our own does not hold up help.
        if now < self._retry_at and self._backing_off_from in (None, outgoing):
            await self._nudge.wait(self._retry_at - now)
        elif message.paced and now < self._sent_at + self._delivery.pace:
            await self._wait_typing(route, self._sent_at + self._delivery.pace - now)
        elif (turn := await self._turn(_rank(message))) and not self._void(route, message, outgoing):
            try:
                crowded = (self._delivery.load.busy or self._limit.wait > _JOINED_FROM_SECONDS) and not was_held
                message, joined = await self._with_sequels(route, message, outgoing) if crowded else (message, [])
                await self._send(route, message, outgoing, turn, joined)
            except RouteExpired:
                self._expired = route
                if not was_held:
                    await self._lease.hold(outgoing)

    async def _with_sequels(self, route: Route, message: Message, outgoing: Outgoing) -> tuple[Message, list[Entry]]:
        """One message in the place of this one and the story's next few, and their entries."""
        store, conversation = self._delivery.store, self._lease.conversation
        parts, taken = [message], list[Entry]()
        entries = await self._lease.outbox()
        with suppress(Unreadable):
            for at, entry in enumerate(entries[1:] if entries[:1] == [outgoing.entry] else (), 2):
                following = Output.loaded(store.open(conversation, entry.sealed))
                if (entry.epoch, following.route) != (outgoing.entry.epoch, route) or isinstance(following.item, Done):
                    break
                if isinstance(following.item, Message):
                    if not can_follow(parts, following.item):
                        break
                    parts, taken = [*parts, following.item], entries[1:at]
        return parts[-1].model_copy(update={"before": parts[:-1]}), taken

    async def _turn(self, rank: Rank) -> Permit | None:
        """None if something else has come first meanwhile."""
        turn = self._limit.turn(rank)
        try:
            while not turn.done():
                turn.add_done_callback(self._nudge.give)
                if rank is Rank.UNPROMPTED and await self._holds_up_an_answer():
                    turn.cancel()
                    return await self._turn(Rank.ANSWER)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LOOK_WHILE_QUEUED):
                        await self._nudge.given()
                turn.remove_done_callback(self._nudge.give)
                if await self._lease.next_outgoing() != self._first:
                    return None
            return turn
        finally:
            turn.cancel()

    async def _holds_up_an_answer(self) -> bool:
        store, conversation = self._delivery.store, self._lease.conversation
        with suppress(Unreadable):
            items = [Output.loaded(store.open(conversation, one.sealed)).item for one in await self._lease.outbox()]
            return any(isinstance(item, Message) and not item.unprompted for item in items)
        return True

    async def _send(
        self, route: Route, message: Message, outgoing: Outgoing, turn: Permit, joined: list[Entry]
    ) -> None:
        handle, sealed = None, outgoing.entry.sealed
        message = message.model_copy(update={"key": hashlib.sha256(sealed).hexdigest()})
        if message.asks:
            # Noted beforehand, because an answer can arrive before the platform has confirmed the send.
            await self._lease.note_shown(Shown(message.question, self._delivery.clock().timestamp()))
        try:
            handle = await self._adapter.send(route, message, await self._lease.last_handle() if message.edit else None)
        except RouteExpired:
            await self._note_unseen(message)
            raise
        except TryAgain as refusal:
            now = self._delivery.clock()
            if now - self._failing_since.setdefault(sealed, now) < _patience(message):
                self._retry_at = time.monotonic() + _backoff(refusal, self._failures)
                self._backing_off_from = outgoing if refusal.after is None else None
                self._failures += 1
                await self._note_unseen(message)
                return
            log.warning("The platform kept failing on a message, so it was dropped.")
        except Undeliverable as error:
            log.info("A message cannot be delivered.", reason=str(error))
        except StoreUnavailable:
            raise
        except Exception as error:
            log.error("A message could not be sent, and was dropped so that the rest can be.", exc_info=error)
        finally:
            self._limit.arrived(turn)
        self._failing_since.pop(sealed, None)
        self._failures, self._sent_at, self._typed_at = 0, time.monotonic(), -math.inf
        await self._lease.finish(outgoing, handle if message.question else None, joined)

    async def _note_unseen(self, message: Message) -> None:
        if message.asks:
            await self._lease.note_shown(Shown(message.question, math.inf))

    async def _wait_typing(self, route: Route, seconds: float) -> None:
        if time.monotonic() - self._typed_at > _TYPING_EVERY:
            self._typed_at = time.monotonic()
            self._delivery.background.start(self._adapter.typing(route))
        await self._nudge.wait(seconds)


def _rank(message: Message) -> Rank:
    if message.role is Role.HELP:
        return Rank.HELP
    if message.unprompted:
        return Rank.UNPROMPTED
    return Rank.SEQUEL if message.paced or message.role is Role.GUIDE else Rank.ANSWER


def _patience(message: Message) -> timedelta:
    """How long a message is tried before it is dropped."""
    return timedelta(days=1) if message.role is Role.HELP else timedelta(hours=1)


def _backoff(refusal: TryAgain, failures: int) -> float:
    return refusal.after if refusal.after is not None else min(_LONGEST_BACKOFF, 0.5 * 2.0 ** min(failures, 10))
