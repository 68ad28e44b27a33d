"""Tells a platform that keeps nothing for an absent bot where to look for what was missed."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Protocol, runtime_checkable

from otherchair.agents.events import Event, Route
from otherchair.agents.person import Profile, Session
from otherchair.agents.tasks import Background
from otherchair.bot.allow_list import AllowList
from otherchair.bot.settings import Settings
from otherchair.bot.wiring import Bot, Parts
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.store import Store

# As long as Telegram keeps a message, and well within the two days for which intake knows a repeat.
_HOW_FAR_BACK = timedelta(hours=24)
_RETRY_SECONDS = 5

_Chats = AsyncIterable[tuple[Route, datetime]]


@runtime_checkable
class Forgetful(Protocol):
    async def after_a_gap(self) -> None:
        """Returns once the adapter is listening again, having perhaps missed something."""

    async def read_back(self, chats: _Chats) -> None: ...


@asynccontextmanager
async def catching_up(settings: Settings, parts: Parts, bot: Bot) -> AsyncIterator[None]:
    allow_list, background = AllowList(settings.otherchair_allowed, bot.services.helplines), Background()
    for adapter in parts.adapters:
        if isinstance(adapter, Forgetful):
            background.start(_after_each_gap(adapter, partial(_recent_chats, bot.store, allow_list, parts.clock)))
    try:
        yield
    finally:
        await background.close()


async def _after_each_gap(adapter: Forgetful, chats: Callable[[], _Chats]) -> None:
    while True:
        await adapter.after_a_gap()
        while True:
            with suppress(StoreUnavailable):
                await adapter.read_back(chats())
                break
            await asyncio.sleep(_RETRY_SECONDS)


async def _recent_chats(
    store: Store, allow_list: AllowList, clock: Callable[[], datetime]
) -> AsyncIterator[tuple[Route, datetime]]:
    """A session lasts a week. Nothing is read back from before consent, and so nothing from before a /delete."""
    async for records in store.everyone(Session.name):
        try:
            profile = records[Profile]
        except Unreadable:
            continue
        if not (profile.consent and profile.route and (name := profile.conversation)):
            continue
        # A refusal leaves no receipt, so it would be sent again after every gap.
        if allow_list.admits(Event(id="", actor=name, conversation=name, route=profile.route, at=clock())):
            yield profile.route, max(profile.consent.at, clock() - _HOW_FAR_BACK)
