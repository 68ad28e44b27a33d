"""Discord offers an event once, so each waits here, in order, until intake has stored it."""

import asyncio

from otherchair.agents.messages.incoming import Event
from otherchair.agents.tasks import Background
from otherchair.bot.adapters.base import Submit

_RETRY_SECONDS = 1


class EventBuffer:
    def __init__(self) -> None:
        self._arrived: asyncio.Queue[Event] = asyncio.Queue()
        self._unstored: dict[str, list[Event]] = {}

    def put(self, event: Event) -> None:
        self._arrived.put_nowait(event)

    async def run(self, submit: Submit) -> None:
        storing = Background()
        try:
            while True:
                event = await self._arrived.get()
                # By actor too, so that in a channel one member's long text holds up no other's.
                line = f"{event.conversation} {event.actor}"
                if line not in self._unstored:
                    self._unstored[line] = []
                    storing.start(self._store(submit, line))
                self._unstored[line].append(event)
        finally:
            await storing.close()

    async def _store(self, submit: Submit, line: str) -> None:
        waiting = self._unstored[line]
        try:
            while offered := waiting[:]:
                stored = await submit(offered)
                del waiting[:stored]
                if stored < len(offered):
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._unstored[line]
