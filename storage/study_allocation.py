"""The places given out in a study. Tickets are random and nobody's record keeps one, so this names no one."""

from collections.abc import Mapping

from otherchair.storage.connection import Command, Connection, reaching


class Places:
    def __init__(self, connection: Connection, study: str) -> None:
        self._connection = connection
        self._key = f"oc:study:{study}"

    async def take(self, allocation: str, ticket: str, cap: int | None = None) -> int | None:
        """They count from 1, and none is given twice, even after its holder has left."""
        place = await self._connection.run("take_place", [self._key], [ticket, allocation, cap or 0])
        return int(place) if place else None

    async def frozen(self, unless_there: Mapping[str, str]) -> dict[str, bytes]:
        """The study's questionnaires by version, after adding any of these that are new."""
        key = f"{self._key}:forms"
        commands: list[Command] = [("HSETNX", key, version, forms) for version, forms in unless_there.items()]
        *_, found = await self._connection.together([*commands, ("HGETALL", key)])
        return {version.decode(): forms for version, forms in zip(found[::2], found[1::2], strict=True)}

    async def taken(self) -> int:
        with reaching():
            return max(0, int(await self._connection.redis.hlen(self._key)) - 1)

    async def allocation(self) -> str | None:
        """The one under which the first place was taken."""
        with reaching():
            found = await self._connection.redis.hget(self._key, "allocation")
        return found.decode() if found else None
