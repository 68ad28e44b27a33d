"""The places given out in a study. Tickets are random and nobody's record keeps one, so this names no one."""

from otherchair.storage.connection import Connection, reaching


class Places:
    def __init__(self, connection: Connection, study: str) -> None:
        self._connection = connection
        self._key = f"oc:study:{study}"

    async def take(self, allocation: str, ticket: str) -> int:
        """They count from 1, and none is given twice, even after its holder has left."""
        return int(await self._connection.run("take_place", [self._key], [ticket, allocation]))

    async def taken(self) -> int:
        with reaching():
            return max(0, int(await self._connection.redis.hlen(self._key)) - 1)

    async def allocation(self) -> str | None:
        """The one under which the first place was taken."""
        with reaching():
            found = await self._connection.redis.hget(self._key, "allocation")
        return found.decode() if found else None
