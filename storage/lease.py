"""The right to drain one conversation's inbox or outbox. Every write through it is fenced."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from otherchair.storage import keys
from otherchair.storage.connection import Command, packed, reaching
from otherchair.storage.errors import LeaseLost
from otherchair.storage.keys import Conversation, Job
from otherchair.storage.queues import QUEUE_SECONDS, appending, waking
from otherchair.storage.records import REGISTRY, Record
from otherchair.storage.store import Entry, Shown, Store

LEASE_SECONDS = 8
_HELD_DEPTH = 20


@dataclass(frozen=True)
class Changes:
    """What one step leaves behind."""

    lane: str
    messages: Sequence[bytes]
    records: Sequence[Record] = ()
    due: Mapping[str, datetime | None] = field(default_factory=dict)
    counts: Sequence[str] = ()
    erase: bool = False
    idle: bool = False
    """No use by the person, so nothing is kept longer for it."""
    damaged: Sequence[str] = ()
    """Records to set aside, by name."""


@dataclass(frozen=True)
class Outgoing:
    queue: str
    entry: Entry
    outdated: bool
    """It was queued before the latest crisis, /stop or /delete."""
    held: "Outgoing | None" = field(default=None, compare=False)
    """The oldest of what is waiting for a route that works."""


class Lease:
    def __init__(self, store: Store, conversation: Conversation, job: Job) -> None:
        self.conversation = conversation
        self.ending = False
        """The process is stopping, so nothing more is handed out to be sent."""
        self._store = store
        self._key = conversation.lease(job)
        self._token = secrets.token_hex(8)
        self._control = conversation.key("control")
        self._inbox = conversation.key("inbox")

    async def take(self) -> bool:
        """True also if it is still ours from before Redis went away."""
        attempt: Command = ("SET", self._key, self._token, "NX", "EX", LEASE_SECONDS)
        _, holder = await self._store.connection.together([attempt, ("GET", self._key)])
        return bool(holder == self._token.encode())

    async def renew(self) -> None:
        await self._run([("EXPIRE", self._key, LEASE_SECONDS)])

    async def release(self) -> None:
        await self._run([("DEL", self._key)])

    async def commit(self, changes: Changes, epoch: int, handled: Entry | None, waiting: int | None = None) -> bool:
        """False, with nothing written, if the epoch has moved on or the inbox no longer has `waiting` entries."""
        conversation, outbox = self.conversation, self.conversation.key("outbox")
        commands: list[Command] = [("LPOP", self._inbox)] if handled else []
        for name in changes.damaged:
            commands.append(("COPY", conversation.record(name), conversation.damaged(name), "REPLACE"))
        commands += self._erasing() if changes.erase else self._saving(changes.records, changes.idle)
        due = keys.due(conversation.partition)
        for name, at in changes.due.items():
            member = f"{conversation.digest}:{name}"
            commands.append(("ZADD", due, at.timestamp(), member) if at else ("ZREM", due, member))
        commands += [("HINCRBY", keys.counts(conversation.partition), name, 1) for name in changes.counts]
        # What an event causes belongs to that event's epoch, even if a crisis is already queued behind it.
        stamp = handled.epoch if handled else epoch
        entries = [Entry(stamp, self._store.seal(conversation, message)).stored() for message in changes.messages]
        commands += appending(outbox, entries)
        commands += waking(keys.wakeups(conversation.partition, "send", changes.lane), conversation)
        commands.append(("EXPIRE", self._control, QUEUE_SECONDS))
        return await self._run(commands, epoch, waiting)

    async def forget(self) -> None:
        """For a queue with no records and no epochs, so that nothing of it outlasts its last entry."""
        await self._run([("DEL", self._control)])

    async def next_outgoing(self) -> Outgoing | None:
        queues = [self.conversation.key(name) for name in ("urgent", "outbox", "held")]
        reads: list[Command] = [("GET", self._key), ("HGET", self._control, "epoch")]
        reads += [("LINDEX", queue, 0) for queue in queues]
        holder, epoch, *heads = await self._store.connection.together(reads)
        if self.ending or holder != self._token.encode():
            raise LeaseLost("The lease on a conversation has ended.")
        entries = [Entry.parsed(head) if head else None for head in heads]
        urgent, ordinary, held = (
            Outgoing(queue, entry, entry.epoch < int(epoch or 0)) if entry else None
            for queue, entry in zip(queues, entries, strict=True)
        )
        first = urgent or ordinary
        return replace(first, held=held) if first and held else first

    async def outbox(self) -> list[Entry]:
        with reaching():
            stored = await self._store.connection.redis.lrange(self.conversation.key("outbox"), 0, -1)
        return [Entry.parsed(one) for one in stored]

    async def hold(self, outgoing: Outgoing) -> None:
        """Sets a message aside until the person can be reached again."""
        held, stored = self.conversation.key("held"), outgoing.entry.stored()
        await self._run([("LREM", outgoing.queue, 1, stored), *appending(held, [stored], _HELD_DEPTH)])

    async def finish(self, outgoing: Outgoing, handle: str | None = None, joined: Sequence[Entry] = ()) -> None:
        """`handle` is the platform's name for a message that may be edited later. `joined` were sent as part of it."""
        commands: list[Command] = [("LREM", outgoing.queue, 1, one.stored()) for one in (outgoing.entry, *joined)]
        if handle:
            commands += self._noting("handle", handle)
        await self._run(commands)

    async def note_shown(self, shown: Shown) -> None:
        await self._run(self._noting("shown", f"{shown.question} {shown.at}"))

    async def last_handle(self) -> str | None:
        with reaching():
            handle = await self._store.connection.redis.hget(self._control, "handle")
        return handle.decode() if handle else None

    def _noting(self, name: str, value: str) -> list[Command]:
        return [("HSET", self._control, name, value), ("EXPIRE", self._control, QUEUE_SECONDS)]

    def _saving(self, records: Sequence[Record], idle: bool) -> list[Command]:
        conversation = self.conversation
        commands: list[Command] = [
            ("EXPIRE", conversation.record(name), int(kind.retention.total_seconds()))
            for name, kind in REGISTRY.items()
            if not idle
        ]
        for record in records:
            sealed, seconds = self._store.seal(conversation, record.dumped()), int(record.kept_for().total_seconds())
            key = conversation.record(record.name)
            if idle:
                commands += [("SET", key, sealed, "XX", "KEEPTTL"), ("SET", key, sealed, "NX", "EX", seconds)]
            else:
                commands.append(("SET", key, sealed, "EX", seconds))
        return commands

    def _erasing(self) -> list[Command]:
        # The queues drain by themselves: the inbox may hold a cry for help, and the outbox a last /export.
        names = [
            *map(self.conversation.record, REGISTRY),
            *map(self.conversation.damaged, REGISTRY),
            *map(self.conversation.key, ("rate", "control", "tokens", "held")),
        ]
        return [("DEL", name) for name in names]

    async def _run(self, commands: Sequence[Command], epoch: int | None = None, waiting: int | None = None) -> bool:
        names = [self._key, self._control, self._inbox]
        arguments = packed(commands, names)
        fence = (self._token, "" if epoch is None else epoch, "" if waiting is None else waiting)
        outcome = await self._store.connection.run("commit", names, [*fence, *arguments])
        if outcome == b"lease_lost":
            raise LeaseLost("The lease on a conversation ran out.")
        return bool(outcome == b"done")
