"""Wake-ups: Redis Streams that say which conversation has something waiting.

A wake-up is acknowledged only when the work is done, so one that a dead process held is claimed by another.
A lane is a set of processes that can do the same jobs, such as sending to Telegram.
"""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from redis.exceptions import ResponseError

from otherchair.storage import keys
from otherchair.storage.connection import Connection, reaching
from otherchair.storage.keys import Conversation, Job
from otherchair.storage.store import QUEUE_SECONDS

_GROUP = "otherchair"
_BLOCK_MS = 2000
_ABANDONED_MS = 3000


@dataclass(frozen=True)
class Wakeup:
    stream: str
    id: bytes
    conversation: Conversation


class Wakeups:
    def __init__(self, connection: Connection, job: Job, lane: str) -> None:
        self._redis = connection.redis
        self._streams = [keys.wakeups(partition, job, lane) for partition in range(keys.PARTITIONS)]
        self._consumer = secrets.token_hex(6)

    async def fresh(self) -> list[Wakeup]:
        """Waits a moment for new ones."""
        with reaching():
            try:
                streams = dict.fromkeys(self._streams, ">")
                found = await self._redis.xreadgroup(_GROUP, self._consumer, streams, count=100, block=_BLOCK_MS)
            except ResponseError as error:
                if not str(error).startswith(("NOGROUP", "UNBLOCKED")):
                    raise
                await self._join()
                return []
        return [wakeup for stream, entries in found or () for wakeup in _wakeups(stream.decode(), entries)]

    async def abandoned(self) -> list[Wakeup]:
        with reaching():
            claims = self._redis.pipeline(transaction=False)
            for stream in self._streams:
                claims.xautoclaim(stream, _GROUP, self._consumer, _ABANDONED_MS, count=100)
            found = zip(self._streams, await claims.execute(raise_on_error=False), strict=True)
        return [wakeup for stream, page in found if isinstance(page, list) for wakeup in _wakeups(stream, page[1])]

    async def acknowledge(self, wakeups: Iterable[Wakeup]) -> None:
        with reaching():
            writes = self._redis.pipeline()
            for wakeup in wakeups:
                writes.xack(wakeup.stream, _GROUP, wakeup.id).xdel(wakeup.stream, wakeup.id)
            await writes.execute()

    async def remove(self) -> None:
        """For a lane that no other process shares."""
        with reaching():
            for stream in self._streams:
                await self._redis.delete(stream)

    async def _join(self) -> None:
        for stream in self._streams:
            with suppress(ResponseError):  # The group exists.
                await self._redis.xgroup_create(stream, _GROUP, id="0", mkstream=True)
            await self._redis.expire(stream, QUEUE_SECONDS)


def _wakeups(stream: str, entries: list[Any]) -> list[Wakeup]:
    return [Wakeup(stream, id_, Conversation(fields[b"c"].decode())) for id_, fields in entries if fields]
