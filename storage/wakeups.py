"""Wake-ups: Redis Streams that say which conversation has something waiting.

A wake-up is acknowledged only when the work is done, so one that a dead process held is claimed by another.
A lane is a set of processes that can do the same jobs, such as sending to Telegram.
"""

import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from redis.exceptions import ResponseError

from otherchair.storage import keys
from otherchair.storage.connection import Argument, Command, Connection, reaching
from otherchair.storage.errors import StoreUnavailable
from otherchair.storage.keys import Conversation, Job
from otherchair.storage.queues import QUEUE_SECONDS, waking

_GROUP = "otherchair"
_BLOCK_MS = 8000
_ABANDONED_MS = 5000
_GONE_MS = 60_000


@dataclass(frozen=True)
class Wakeup:
    stream: str
    id: bytes
    conversation: Conversation


class Wakeups:
    def __init__(self, connection: Connection, job: Job, lane: str) -> None:
        self._connection = connection
        self._redis = connection.redis
        self._streams = [keys.wakeups(partition, job, lane) for partition in range(keys.PARTITIONS)]
        self._consumer = secrets.token_hex(6)

    def readers(self) -> list[Callable[[], Awaitable[list[Wakeup]]]]:
        """Each waits a moment for new wake-ups. On a cluster one read cannot span partitions, so there are several."""
        groups = [[stream] for stream in self._streams] if self._connection.is_cluster else [self._streams]
        return [partial(self._fresh, streams) for streams in groups]

    async def abandoned(self, held: Iterable[Wakeup] = ()) -> list[Wakeup]:
        """Also tells the other processes that those `held` are not abandoned."""
        mine, found = _by_stream(held), list[Wakeup]()
        for stream in await self._not_empty():
            arguments: list[Argument] = [_GROUP, self._consumer, _ABANDONED_MS, _GONE_MS]
            arguments += [wakeup.id for wakeup in mine[stream]]
            # One node of a cluster may be down while the others have work.
            with suppress(StoreUnavailable):
                taken = await self._connection.run("reclaim", [stream], arguments)
                found += [Wakeup(stream, id_, Conversation(digest.decode())) for id_, digest in taken]
        return found

    async def acknowledge(self, wakeups: Iterable[Wakeup]) -> None:
        for some in _by_stream(wakeups).values():
            await self._connection.together(_removing(some))

    async def hand_back(self, wakeups: Iterable[Wakeup]) -> None:
        """Makes them new again, so that another process takes them at once."""
        for stream, some in _by_stream(wakeups).items():
            conversations = {wakeup.conversation for wakeup in some}
            again = [command for conversation in conversations for command in waking(stream, conversation)]
            await self._connection.together([*again, *_removing(some)])

    async def backlog(self) -> int:
        """How many are waiting or being worked on, in the whole lane."""
        with reaching():
            return sum([await self._redis.xlen(stream) for stream in self._streams])

    async def remove(self) -> None:
        """For a lane that no other process shares."""
        with reaching():
            await self._redis.delete(*self._streams)

    async def _not_empty(self) -> list[str]:
        """A wake-up is deleted when it is acknowledged, so an idle bot's streams are empty, and one read shows that."""
        if self._connection.is_cluster:
            return self._streams
        with reaching():
            found = await self._redis.xread(dict.fromkeys(self._streams, "0"), count=1)
        return [stream.decode() for stream, _ in found or ()]

    async def _fresh(self, streams: Sequence[str]) -> list[Wakeup]:
        with reaching():
            try:
                unread = dict.fromkeys(streams, ">")
                found = await self._redis.xreadgroup(_GROUP, self._consumer, unread, count=100, block=_BLOCK_MS)
            except ResponseError as error:
                if not str(error).startswith(("NOGROUP", "UNBLOCKED")):
                    raise
                await self._join(streams)
                return []
        return [
            Wakeup(stream.decode(), id_, Conversation(fields[b"c"].decode()))
            for stream, entries in found or ()
            for id_, fields in entries
        ]

    async def _join(self, streams: Sequence[str]) -> None:
        for stream in streams:
            try:
                await self._redis.xgroup_create(stream, _GROUP, id="0", mkstream=True)
            except ResponseError as error:
                if not str(error).startswith("BUSYGROUP"):
                    raise
            await self._redis.expire(stream, QUEUE_SECONDS)


def _by_stream(wakeups: Iterable[Wakeup]) -> dict[str, list[Wakeup]]:
    streams = defaultdict(list)
    for wakeup in wakeups:
        streams[wakeup.stream].append(wakeup)
    return streams


def _removing(wakeups: Sequence[Wakeup]) -> list[Command]:
    acknowledging: list[Command] = [("XACK", wakeup.stream, _GROUP, wakeup.id) for wakeup in wakeups]
    return acknowledging + [("XDEL", wakeup.stream, wakeup.id) for wakeup in wakeups]
