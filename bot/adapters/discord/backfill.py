"""Direct messages sent while the bot was not connected. Discord offers none of them, and lists no chats to look in."""

import asyncio
from collections.abc import AsyncIterable
from datetime import datetime

import structlog

from otherchair.agents.messages.incoming import Route
from otherchair.bot.adapters.discord import addresses, messages
from otherchair.bot.adapters.discord.context import DiscordContext
from otherchair.bot.adapters.discord.errors import FAILURES

log = structlog.get_logger()

_NEWEST = 50
# What sends and typing leave of Discord's 50 requests a second.
_BETWEEN_CHATS_SECONDS = 0.2


async def read_back(link: DiscordContext, chats: AsyncIterable[tuple[Route, datetime]]) -> None:
    """Offers all that was written in each chat since its time. Intake drops what it has had before."""
    unread = 0
    async for route, since in chats:
        to = addresses.parsed(route.address) if route.lane == link.lane else None
        if isinstance(to, addresses.Private) and to.channel:
            try:
                await _offer(link, to.channel, since)
            except FAILURES:
                unread += 1
            await asyncio.sleep(_BETWEEN_CHATS_SECONDS)
    if unread:
        log.warning("Discord did not show some earlier direct messages.", chats=unread)


async def _offer(link: DiscordContext, channel: int, since: datetime) -> None:
    newest_first = [one async for one in link.client.get_partial_messageable(channel).history(limit=_NEWEST)]
    for message in reversed(newest_first):
        if message.created_at > since and (event := await messages.event_for(link, message, edited=False)):
            # With its own time, a "yes" is not taken for the answer to a question that went out later.
            link.submit(event.model_copy(update={"at": message.created_at}))
