"""A webhook's updates come over many connections, repeated and out of order. This stores each once, in order."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import LRUCache, TTLCache

from otherchair.agents.messages.incoming import Event
from otherchair.bot.adapters.base import Submit

_GAP_SECONDS = 0.3
_REMEMBERED_SECONDS = 24 * 3600
_REMEMBERED = 10_000
_UNSTORED_A_CHAT = 100


@dataclass
class _ChatQueue:
    unstored: dict[int, Event] = field(default_factory=dict)
    storing: asyncio.Lock = field(default_factory=asyncio.Lock)


class Ordering:
    def __init__(self, submit: Submit) -> None:
        self._submit = submit
        self._chats: LRUCache[str, _ChatQueue] = LRUCache(_REMEMBERED)
        # Not for ever: after an idle week the ids start again at random.
        self._stored: TTLCache[int, bool] = TTLCache(_REMEMBERED, _REMEMBERED_SECONDS)
        self._unbroken_to: int | None = None
        """Every id up to this one has come, or has been waited for long enough."""
        self._ahead: set[int] = set()
        self._moved = asyncio.Condition()

    async def take(self, number: int, receive: Callable[[], Event | None]) -> bool:
        """Whether the update is safely stored. If not, Telegram will offer it again."""
        if number in self._stored:
            return True
        event = receive()
        if event is None:
            await self._earlier_have_come(number)
            return True
        chat = self._chats[event.conversation] = self._chats.get(event.conversation) or _ChatQueue()
        chat.unstored.setdefault(number, event)
        await self._earlier_have_come(number)
        async with chat.storing:
            # What was refused earlier goes first, without waiting for Telegram to repeat it.
            if due := sorted(one for one in chat.unstored if one <= number):
                stored = await self._submit([chat.unstored[one] for one in due])
                for one in due[:stored]:
                    del chat.unstored[one]
                    self._stored[one] = True
            for one in sorted(chat.unstored)[_UNSTORED_A_CHAT:]:
                if one <= number:
                    del chat.unstored[one]
        return number in self._stored

    async def _earlier_have_come(self, number: int) -> None:
        """Ids run in sequence, so only an update that follows a gap waits, and that briefly."""
        if self._unbroken_to is not None and number < self._unbroken_to - _REMEMBERED:
            self._unbroken_to = None
        self._ahead.add(number)
        await self._advance()
        with suppress(TimeoutError):
            async with asyncio.timeout(_GAP_SECONDS), self._moved:
                await self._moved.wait_for(lambda: number not in self._ahead)
        if number in self._ahead:
            self._unbroken_to = number
            await self._advance()

    async def _advance(self) -> None:
        if (reached := self._unbroken_to) is None:
            return
        while reached + 1 in self._ahead:
            reached += 1
        self._unbroken_to, self._ahead = reached, {number for number in self._ahead if number > reached}
        async with self._moved:
            self._moved.notify_all()
