"""Takes away buttons whose question has passed. It is tidying, so it gives way to everything else."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import telegram
from cachetools import LRUCache
from telegram import error as errors

from otherchair.bot.adapters.messages import Choice
from otherchair.bot.adapters.telegram.client import wait_asked
from otherchair.bot.adapters.telegram.layout import keyboard

# One edit a second is what the send limit leaves of Telegram's thirty.
_EVERY_SECONDS = 1.0
_BUSY_SENDS_A_SECOND = 15
_QUIET_CHAT_SECONDS = 1.0
_MESSAGES_A_CHAT = 20


@dataclass
class _Chat:
    live: LRUCache[int, Sequence[Choice]] = field(default_factory=lambda: LRUCache(_MESSAGES_A_CHAT))
    """By message id."""
    pressed: int | None = None
    active_at: float = -math.inf


class SpentButtons:
    """Kept in memory only. A button that a restart leaves behind goes once it is pressed."""

    def __init__(self, bot: telegram.Bot) -> None:
        self._bot = bot
        self._chats: LRUCache[int, _Chat] = LRUCache(10_000)
        self._spent: LRUCache[tuple[int, int], Sequence[Choice]] = LRUCache(1000)
        self._any_spent = asyncio.Event()
        self._sends: deque[float] = deque([-math.inf], _BUSY_SENDS_A_SECOND)
        self._resting_until = -math.inf

    def sending(self, chat: int) -> None:
        self._sends.append(time.monotonic())
        self.active(chat)

    def active(self, chat: int) -> None:
        self._chat(chat).active_at = time.monotonic()

    def rest(self, seconds: float) -> None:
        self._resting_until = max(self._resting_until, time.monotonic() + seconds + _EVERY_SECONDS)

    def shown(self, chat: int, message: int, buttons: Sequence[Choice]) -> None:
        """A message that bears the open question. Other questions' buttons are now spent."""
        live, current = self._chat(chat).live, _answers(buttons)
        live.pop(message, None)
        self._spent.pop((chat, message), None)
        for earlier in [number for number in live if current.isdisjoint(_answers(live[number]))]:
            self._spend(chat, earlier)
        if current:
            live[message] = buttons
        self._chat(chat).pressed = None

    def pressed(self, chat: int, message: int, buttons: Sequence[Choice]) -> None:
        state = self._chat(chat)
        if _answers(buttons) and (chat, message) not in self._spent:
            state.live.setdefault(message, buttons)
        state.pressed = message

    def nothing_asked(self, chat: int) -> None:
        """The last press was answered, and no question followed."""
        if (state := self._chats.get(chat)) and state.pressed is not None and state.pressed in state.live:
            self._spend(chat, state.pressed)

    async def run(self) -> None:
        while True:
            await self._any_spent.wait()
            await asyncio.sleep(_EVERY_SECONDS)
            if found := self._next():
                await self._strip(*found)
            if not self._spent:
                self._any_spent.clear()

    def _next(self) -> tuple[int, int] | None:
        now = time.monotonic()
        if now < self._resting_until or now - self._sends[0] < 1:
            return None
        # The newest first: those are the ones still on someone's screen.
        quiet = (one for one in [*self._spent][::-1] if now - self._chat(one[0]).active_at >= _QUIET_CHAT_SECONDS)
        return next(quiet, None)

    async def _strip(self, chat: int, message: int) -> None:
        buttons = self._spent.pop((chat, message))
        # Commands, help lines among them, never go stale.
        kept = keyboard(one for one in buttons if one.id.startswith("/"))
        try:
            await self._bot.edit_message_reply_markup(chat, message, reply_markup=kept)
        except errors.TelegramError as error:
            if wait := wait_asked(error):
                self.rest(wait)
                self._spent[chat, message] = buttons

    def _spend(self, chat: int, message: int) -> None:
        self._spent[chat, message] = self._chat(chat).live.pop(message)
        self._any_spent.set()

    def _chat(self, chat: int) -> _Chat:
        state = self._chats[chat] = self._chats.get(chat) or _Chat()
        return state


def _answers(buttons: Sequence[Choice]) -> set[str]:
    return {one.id for one in buttons if not one.id.startswith("/")}
