"""The permissions that the bot needs in a channel. Ephemeral answers need none."""

import discord

from otherchair.agents.messages.outgoing import Strings, phrase
from otherchair.safety.verdict import Language

LEAST = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)


def lacking(granted: discord.Permissions, in_thread: bool) -> tuple[str, ...]:
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    return tuple(name for name in needed if not getattr(granted, name))


def named(permissions: tuple[str, ...], strings: Strings, language: Language) -> str:
    """As Discord's own settings name them."""
    return ", ".join(strings.text(phrase(f"discord-{name.replace('_', '-')}"), language) for name in permissions)
