"""Long polling. The offset does not pass an update that is not yet stored, with one exception.

Telegram shows only the first hundred unconfirmed updates, so one person's flood would hide everybody behind it. When
that many are waiting, those of a flooding chat are confirmed and worked through from memory.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

import telegram
from telegram import error as errors

from otherchair.agents.messages.incoming import Event
from otherchair.agents.tasks import Background
from otherchair.bot.adapters.base import Submit
from otherchair.bot.adapters.telegram.updates import KINDS, MISSHAPEN, parsed

_POLL_SECONDS = 25
_LOOK_AGAIN_SECONDS = 0.1
# Asked again sooner with the same offset, Telegram shows only one update.
_SAME_OFFSET_SECONDS = 0.55
_MOST_SHOWN = 100
_A_FLOOD = 20
_MOST_IN_MEMORY = 20_000


class Poller:
    def __init__(
        self,
        bot: telegram.Bot,
        receive: Callable[[telegram.Update], Event | None],
        submit: Submit,
        background: Background,
    ) -> None:
        self._bot, self._receive, self._submit, self._background = bot, receive, submit, background
        self._offset: int | None = None
        self._unconfirmed: dict[int, Event | None] = {}
        """By update id. None once there is nothing left to store."""
        self._in_memory: dict[int, Event] = {}
        """Confirmed, and not yet stored."""
        self._storing: dict[str, asyncio.Task[None]] = {}
        self._store_is_up = True
        self._asked: tuple[int | None, float] = (None, 0.0)

    async def start(self) -> None:
        # Polling is refused while a webhook is set.
        with suppress(errors.BadRequest):
            await self._bot.delete_webhook()

    async def attend(self) -> None:
        for update in await self._updates():
            if update.update_id not in self._unconfirmed:
                self._unconfirmed[update.update_id] = self._receive(update)
        chats: dict[str, dict[int, Event]] = defaultdict(dict)
        for number, event in sorted((self._in_memory | self._unconfirmed).items()):
            if event := self._in_memory.get(number, event):
                chats[event.conversation][number] = event
        crowded = len(self._unconfirmed) >= _MOST_SHOWN and len(self._in_memory) < _MOST_IN_MEMORY
        floods = [events for events in chats.values() if len(events) > _A_FLOOD]
        floods = floods if crowded and self._store_is_up else []
        for events in floods:
            self._in_memory |= events
            self._unconfirmed |= dict.fromkeys(events.keys() & self._unconfirmed.keys())
        for chat in chats.keys() - self._storing.keys():
            self._storing[chat] = self._background.start(self._store(chat, chats[chat]))
        if self._storing and not floods:
            # Only briefly: the next poll may bring someone who needs help more than a long paste needs screening.
            await asyncio.wait(self._storing.values(), timeout=_LOOK_AGAIN_SECONDS)
        self._confirm()

    async def close(self) -> None:
        """Nothing is held open."""

    async def _updates(self) -> Sequence[telegram.Update]:
        now, (offset, at) = asyncio.get_running_loop().time, self._asked
        if self._unconfirmed and offset == self._offset:
            await asyncio.sleep(at + _SAME_OFFSET_SECONDS - now())
            self._confirm()
        self._asked = self._offset, now()
        try:
            seconds = 1 if self._in_memory else _POLL_SECONDS
            return await self._bot.get_updates(self._offset, timeout=seconds, allowed_updates=KINDS)
        except MISSHAPEN:
            # The library gives up on the whole batch, which would be offered again for a day.
            batch = await self._bot.do_api_request("getUpdates", {"offset": self._offset})
            return [parsed(raw, self._bot) for raw in batch]

    def _confirm(self) -> None:
        if not self._unconfirmed:
            # After an idle week the ids start again at random, and an old offset could swallow them.
            self._offset = None
            return
        unstored = [number for number, event in self._unconfirmed.items() if event]
        self._offset = offset = min(unstored, default=max(self._unconfirmed) + 1)
        self._unconfirmed = {number: event for number, event in self._unconfirmed.items() if number >= offset}

    async def _store(self, chat: str, events: dict[int, Event]) -> None:
        try:
            stored = await self._submit(list(events.values()))
            for number in list(events)[:stored]:
                if not self._in_memory.pop(number, None):
                    self._unconfirmed[number] = None
            self._store_is_up = stored == len(events)
            if stored < len(events):
                await asyncio.sleep(1)
        finally:
            del self._storing[chat]
