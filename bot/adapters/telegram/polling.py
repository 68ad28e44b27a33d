"""Long polling. The offset never passes an update that is not yet stored."""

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
_LOOK_AGAIN_SECONDS = 0.25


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
        self._storing: dict[str, asyncio.Task[None]] = {}

    async def start(self) -> None:
        # Polling is refused while a webhook is set.
        with suppress(errors.BadRequest):
            await self._bot.delete_webhook()

    async def attend(self) -> None:
        for update in await self._updates():
            if update.update_id not in self._unconfirmed:
                self._unconfirmed[update.update_id] = self._receive(update)
        chats: dict[str, dict[int, Event]] = defaultdict(dict)
        for number, event in self._unconfirmed.items():
            if event and event.conversation not in self._storing:
                chats[event.conversation][number] = event
        for chat, events in chats.items():
            self._storing[chat] = self._background.start(self._store(chat, events))
        if self._storing:
            # Only briefly: the next poll may bring someone who needs help more than a long paste needs screening.
            await asyncio.wait(self._storing.values(), timeout=_LOOK_AGAIN_SECONDS)
        self._confirm()

    async def close(self) -> None:
        """Nothing is held open."""

    async def _updates(self) -> Sequence[telegram.Update]:
        try:
            return await self._bot.get_updates(self._offset, timeout=_POLL_SECONDS, allowed_updates=KINDS)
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
            self._unconfirmed.update(dict.fromkeys(list(events)[:stored]))
            if stored < len(events):
                await asyncio.sleep(1)
        finally:
            del self._storing[chat]
