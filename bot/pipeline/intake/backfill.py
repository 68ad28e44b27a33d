"""Tells a platform that keeps nothing for an absent bot where to look for what was missed."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Protocol, runtime_checkable

from otherchair.agents.messages.incoming import Route
from otherchair.agents.records.person import Profile, Session
from otherchair.bot.pipeline.intake.allow_list import AllowList
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.store import Store

# As long as Telegram keeps a message, and well within the two days for which intake knows a repeat.
_HOW_FAR_BACK = timedelta(hours=24)
_RETRY_SECONDS = 5


@runtime_checkable
class Forgetful(Protocol):
    async def after_a_gap(self) -> None:
        """Returns once the adapter is listening again, having perhaps missed something."""

    async def read_back(self, chats: AsyncIterable[tuple[Route, datetime]]) -> None: ...


async def catch_up(adapter: Forgetful, store: Store, allow_list: AllowList, clock: Callable[[], datetime]) -> None:
    """After each gap, for as long as the bot runs."""
    while True:
        await adapter.after_a_gap()
        while True:
            with suppress(StoreUnavailable):
                await adapter.read_back(_recent_chats(store, allow_list, clock))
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
        if not (profile.consent and profile.route and profile.conversation):
            continue
        # A refusal leaves no receipt, so it would be sent again after every gap.
        if allow_list.admits(profile.event("", clock())):
            yield profile.route, max(profile.consent.at, clock() - _HOW_FAR_BACK)
