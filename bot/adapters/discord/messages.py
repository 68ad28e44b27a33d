"""Typed messages: all of those in direct messages, and in a server only those that mention the bot."""

import re
from contextlib import suppress

import discord

from otherchair.agents.messages.incoming import LARGEST_FILE, PICTURE_TYPES, Event, Picture, Route
from otherchair.bot.adapters.base import Undeliverable
from otherchair.bot.adapters.discord import permissions
from otherchair.bot.adapters.discord.addresses import Mention
from otherchair.bot.adapters.discord.context import DiscordContext, person
from otherchair.bot.adapters.discord.errors import FAILURES

# Discord turns a paste of over 2,000 characters into a file of this name.
_PASTE = "message.txt"
_LARGEST_PASTE = 100_000


async def event_for(link: DiscordContext, message: discord.Message, edited: bool) -> Event | None:
    me, guild, user = link.client.user, message.guild, message.author.id
    # A link's preview also arrives as an edit, but with no time of editing.
    if me is None or message.author.bot or message.is_system() or (edited and not message.edited_at):
        return None
    if guild and me not in message.mentions and guild.self_role not in message.role_mentions:
        return None
    at = link.clock()
    text, unreadable = await _read(message)
    version = f":{message.edited_at.timestamp()}" if edited and message.edited_at else ""
    event = Event(
        id=f"discord:{message.id}{version}",
        actor=person(user),
        conversation=person(user),
        route=link.direct_route(user, message.channel.id),
        at=at,
        dated=message.created_at,
        text=re.sub(f"<@!?{me.id}>", "", text),
        unreadable=unreadable,
        edited=edited,
    )
    if guild is None:
        return event if edited else event.model_copy(update={"picture": _picture(message)})
    channel = message.channel
    lacking = permissions.lacking(channel.permissions_for(guild.me), isinstance(channel, discord.Thread))
    address = Mention(user=user, channel=channel.id, lacking=lacking).model_dump_json()
    in_public = {
        "conversation": f"discord:mentions:{channel.id}",
        "route": Route(lane=link.lane, address=address, shared=True, personal=False, server=str(guild.id)),
        "privately": link.direct_route(user, server=guild.id),
        "platform_language": guild.preferred_locale.value,
    }
    return event.model_copy(update=in_public)


async def _read(message: discord.Message) -> tuple[str, bool]:
    """The text, and whether there is more that cannot be read."""
    parts = [message.content, *(forwarded.content for forwarded in message.message_snapshots)]
    unread = len(message.attachments) + len(message.stickers)
    for attachment in message.attachments:
        if attachment.filename == _PASTE and attachment.size <= _LARGEST_PASTE:
            with suppress(*FAILURES):
                parts.append((await attachment.read()).decode(errors="replace"))
                unread -= 1
    text = "\n".join(filter(None, parts))
    return text, unread > 0 or not text


def _picture(message: discord.Message) -> Picture | None:
    found = next((one for one in message.attachments if one.content_type in PICTURE_TYPES), None)
    return Picture(reference=f"{message.channel.id}/{message.id}/{found.id}", size=found.size) if found else None


async def attachment(link: DiscordContext, reference: str) -> tuple[bytes, str]:
    """Fetched through its message, since a file's own address expires."""
    channel, message, number = map(int, reference.split("/"))
    for found in (await link.client.get_partial_messageable(channel).fetch_message(message)).attachments:
        if found.id == number and found.size <= LARGEST_FILE:
            return await found.read(), found.filename
    raise Undeliverable("gone")
