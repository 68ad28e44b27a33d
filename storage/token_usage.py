"""Model tokens spent in a day, by each conversation and by all. Kept in Redis, so that limits hold across processes."""

from datetime import date, timedelta

from otherchair.storage import keys
from otherchair.storage.connection import Connection, reaching
from otherchair.storage.keys import Conversation
from otherchair.storage.records import REGISTRY

_KEPT_SECONDS = int(timedelta(days=1).total_seconds())


class Spending:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def by(self, conversation: Conversation, day: date) -> int:
        with reaching():
            return int(await self._connection.redis.hget(conversation.key("tokens"), str(day)) or 0)

    async def by_all(self, day: date) -> int:
        with reaching():
            return int(await self._connection.redis.get(keys.tokens(day)) or 0)

    async def add(self, conversation: Conversation, day: date, tokens: int) -> None:
        names = [conversation.key("tokens"), *map(conversation.record, REGISTRY)]
        await self._connection.run("spend", names, [str(day), tokens, _KEPT_SECONDS])

    async def add_to_all(self, day: date, tokens: int) -> None:
        total = keys.tokens(day)
        await self._connection.together([("INCRBY", total, tokens), ("EXPIRE", total, _KEPT_SECONDS)])
