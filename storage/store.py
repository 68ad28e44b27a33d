"""Conversations in Redis: reading one, putting an event in its inbox, and due times."""

from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import partial

from otherchair.storage import keys
from otherchair.storage.cipher import Cipher, digest
from otherchair.storage.connection import Command, Connection, reaching
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.keys import Conversation
from otherchair.storage.queues import OUTBOX_DEPTH, QUEUE_SECONDS, appending, oldest_wakeup, waking
from otherchair.storage.records import REGISTRY, Records

# Telegram holds an undelivered update for a day.
_RECEIPT_SECONDS = int(timedelta(days=2).total_seconds())


class Admission(StrEnum):
    ACCEPTED = "accepted"
    DUPLICATE = "duplicate"
    LIMITED = "limited"
    STILL_LIMITED = "still_limited"


@dataclass(frozen=True)
class Entry:
    """An item of an inbox or outbox, with the epoch it belongs to."""

    epoch: int
    sealed: bytes

    @classmethod
    def parsed(cls, stored: bytes) -> "Entry":
        epoch, _, sealed = stored.partition(b"|")
        return cls(int(epoch), sealed)

    def stored(self) -> bytes:
        return b"%d|%b" % (self.epoch, self.sealed)


@dataclass(frozen=True)
class Shown:
    """The latest question that delivery has put in front of the person."""

    question: int = 0
    at: float = 0.0

    @classmethod
    def parsed(cls, stored: bytes | None) -> "Shown":
        question, _, at = (stored or b"0 0").partition(b" ")
        return cls(int(question), float(at))


@dataclass(frozen=True)
class Snapshot:
    records: Records
    epoch: int = 0
    shown: Shown = Shown()
    first: Entry | None = None
    """The head of the inbox."""


@dataclass(frozen=True)
class Due:
    conversation: Conversation
    name: str
    at: float


class Store:
    def __init__(self, connection: Connection, cipher: Cipher, naming_secret: bytes, inbox_depth: int = 100) -> None:
        self.connection = connection
        self.cipher = cipher
        self.admissions: Counter[Admission] = Counter()
        self._redis = connection.redis
        self._inbox_depth = inbox_depth
        self._naming_secret = naming_secret
        # Only a rotation makes them differ, and then nothing but this process may know the secret.
        self._in_use = naming_secret != cipher.first_naming_secret

    def conversation(self, name: str) -> Conversation:
        return Conversation(digest(self._naming_secret, name))

    def seal(self, conversation: Conversation, plain: bytes) -> bytes:
        return self.cipher.seal(plain, conversation.digest)

    def open(self, conversation: Conversation, sealed: bytes) -> bytes:
        return self.cipher.open(sealed, conversation.digest)

    async def snapshot(self, conversation: Conversation) -> Snapshot:
        names = [conversation.key("control"), conversation.key("inbox"), *map(conversation.record, REGISTRY)]
        values, (epoch, shown), first = await self.connection.run("snapshot", names, [])
        stored = {n: partial(self.open, conversation, v) for n, v in zip(REGISTRY, values, strict=True) if v}
        return Snapshot(Records(stored), int(epoch or 0), Shown.parsed(shown), Entry.parsed(first) if first else None)

    async def everyone(self, record: str) -> AsyncIterator[Records]:
        """The records of each conversation that holds one of this name."""
        seen = set()
        with reaching():
            async for found in self._redis.scan_iter(f"{keys.EVERY_CONVERSATION}:record:{record}", count=1000):
                # A scan may give a key twice.
                if (conversation := Conversation(found.decode().split(":")[3])) not in seen:
                    seen.add(conversation)
                    records = (await self.snapshot(conversation)).records
                    # One that names an unknown key must not stop a walk over everyone.
                    records.insist_on(*REGISTRY.values())
                    yield records

    async def waiting(self, conversation: Conversation) -> list[Entry]:
        with reaching():
            return [Entry.parsed(stored) for stored in await self._redis.lrange(conversation.key("inbox"), 0, -1)]

    async def enqueue(
        self,
        conversation: Conversation,
        event_id: str,
        event: bytes,
        *,
        work_lane: str,
        send_lane: str,
        barrier: bool = False,
        help_now: bytes | None = None,
        per_minute: int = 0,
    ) -> Admission:
        """A `barrier` begins a new epoch, which voids story text that is being written or waits to be sent."""
        await self._store_naming_secret()
        names = [
            # One event can enter two conversations, as a voice note does, and they may share a partition.
            conversation.receipt(digest(self._naming_secret, f"{conversation.digest}:{event_id}")),
            *(conversation.key(part) for part in ("rate", "control", "inbox", "urgent")),
            keys.wakeups(conversation.partition, "work", work_lane),
            keys.wakeups(conversation.partition, "send", send_lane),
        ]
        sealed = [self.seal(conversation, event), self.seal(conversation, help_now) if help_now else b""]
        limits = [per_minute, self._inbox_depth, QUEUE_SECONDS, _RECEIPT_SECONDS, oldest_wakeup(), OUTBOX_DEPTH]
        outcome = await self.connection.run("enqueue", names, [conversation.digest, *sealed, int(barrier), *limits])
        admission = Admission(outcome.decode())
        self.admissions[admission] += 1
        return admission

    async def check(self) -> None:
        """Raises unless a step could be committed now."""
        await self.connection.try_writing()
        if self._in_use:
            await self._store_naming_secret()

    async def _store_naming_secret(self) -> None:
        """With every event, since Redis may have been emptied, and what is stored without it could not be found."""
        ours = self.cipher.seal(self._naming_secret, "names")
        commands: list[Command] = [("SET", keys.NAMING_SECRET, ours, "NX"), ("GET", keys.NAMING_SECRET)]
        _, sealed = await self.connection.together(commands)
        try:
            theirs = self.cipher.open(sealed, "names")
        except Unreadable:
            raise StoreUnavailable("Another process has filled the store under another secret key.") from None
        self._in_use, stale, self._naming_secret = True, theirs != self._naming_secret, theirs
        if stale:
            raise StoreUnavailable("Another process has filled the store anew.")

    async def post(self, conversation: Conversation, lane: str, messages: Sequence[bytes]) -> None:
        """Queues a notice that comes from no step."""
        if not messages:
            return
        outbox, wakeups = conversation.key("outbox"), keys.wakeups(conversation.partition, "send", lane)
        entries = [Entry(0, self.seal(conversation, message)).stored() for message in messages]
        await self.connection.together([*appending(outbox, entries), *waking(wakeups, conversation)])

    async def due_by(self, now: datetime, most: int = 100) -> list[Due]:
        return [due for partition in range(keys.PARTITIONS) for due in await self.due_in(partition, now, most)]

    async def due_in(self, partition: int, now: datetime, most: int) -> list[Due]:
        """The earliest first."""
        with reaching():
            page = await self._redis.zrangebyscore(
                keys.due(partition), "-inf", now.timestamp(), start=0, num=most, withscores=True
            )
        found = [(member.decode().split(":", 1), at) for member, at in page]
        return [Due(Conversation(conversation), name, at) for (conversation, name), at in found]

    async def settle(self, due: Due) -> None:
        member = f"{due.conversation.digest}:{due.name}"
        await self.connection.run("settle_due", [keys.due(due.conversation.partition)], [member, due.at])

    async def counts(self) -> dict[str, int]:
        """Totals that carry no identity."""
        totals: dict[str, int] = {}
        with reaching():
            for partition in range(keys.PARTITIONS):
                for name, count in (await self._redis.hgetall(keys.counts(partition))).items():
                    totals[name.decode()] = totals.get(name.decode(), 0) + int(count)
        return totals
