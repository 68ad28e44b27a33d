"""Tries the store as a step would, and says in the log when that stops working and when it works again."""

import asyncio
from pathlib import Path

import structlog

from otherchair.storage.errors import StoreUnavailable
from otherchair.storage.store import Store

log = structlog.get_logger()

_EVERY_SECONDS = 30
_STORE_SECONDS = 2


class StoreWatch:
    def __init__(self, store: Store, embedded_in: Path | None) -> None:
        self._store, self._embedded_in = store, embedded_in
        self._trouble: str | None = None

    async def run(self) -> None:
        while True:
            await self.trouble()
            await asyncio.sleep(_EVERY_SECONDS)

    async def trouble(self) -> str | None:
        found = None
        try:
            async with asyncio.timeout(_STORE_SECONDS):
                await self._store.check()
        except (StoreUnavailable, TimeoutError) as error:
            found = self._full_disk() or str(error) or "Redis is not answering in time."
        if found and found != self._trouble:
            log.error(f"{found} Until then messages wait, and crises are answered from memory.")
        elif self._trouble and not found:
            log.info("Redis can be written again.")
        self._trouble = found
        return found

    def _full_disk(self) -> str | None:
        if not self._embedded_in:
            return None
        from otherchair.storage.embedded import full_disk

        return full_disk(self._embedded_in)
