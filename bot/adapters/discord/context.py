"""What every part of the Discord adapter shares."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Protocol

import discord
from discord import app_commands

from otherchair.agents.messages.incoming import Event, Route
from otherchair.agents.messages.outgoing import Strings, phrase
from otherchair.bot.adapters.discord.addresses import Private, Token
from otherchair.bot.adapters.discord.event_buffer import EventBuffer
from otherchair.bot.adapters.messages import Done, Message
from otherchair.safety.verdict import Language

Interaction = discord.Interaction[discord.Client]
Tree = app_commands.CommandTree[discord.Client]

# A token lasts 15 minutes from a moment that is a little earlier than we hear of it.
TOKEN_LIFE = timedelta(minutes=14, seconds=30)


@dataclass(frozen=True)
class DiscordContext:
    client: discord.Client
    lane: str
    strings: Strings
    clock: Callable[[], datetime]
    personal: bool
    event_buffer: EventBuffer = field(default_factory=EventBuffer)

    def submit(self, event: Event) -> None:
        self.event_buffer.put(event)

    def text(self, key: str, language: Language, **values: str | int) -> str:
        return self.strings.text(phrase(key, **values), language)

    def personal_route(self, interaction: Interaction, pressed: int | None = None) -> Route:
        """Ephemeral in a server, and direct messages anywhere else."""
        token = Token(value=interaction.token, until=self.clock() + TOKEN_LIFE, pressed=pressed)
        server, user = interaction.guild_id, interaction.user.id
        if server is None:
            return self._route(Private(user=user, channel=interaction.channel_id, token=token), None, None)
        return self._route(Private(user=user, in_server=True, token=token), server, token.until)

    def direct_route(self, user: int, channel: int | None = None, server: int | None = None) -> Route:
        return self._route(Private(user=user, channel=channel), server, None)

    def webhook(self, token: str) -> discord.Webhook:
        """An interaction's follow-ups, from its token alone. The library makes one only from a live interaction."""
        assert self.client.application_id
        return discord.Webhook.from_state(
            {"id": self.client.application_id, "type": 3, "token": token}, self.client._connection
        )

    def _route(self, address: Private, server: int | None, expires: datetime | None) -> Route:
        return Route(
            lane=self.lane,
            address=address.model_dump_json(exclude_none=True),
            personal=self.personal,
            server=str(server) if server else None,
            expires=expires,
        )


class Extension(Protocol):
    """A feature with commands, buttons, forms and routes of its own."""

    prefix: str
    """How its custom ids and its routes' addresses start."""

    def add_commands(self, tree: Tree) -> None: ...

    async def interact(self, interaction: Interaction, custom_id: str) -> None:
        """One of its buttons, menus or forms was used."""

    async def send(self, route: Route, message: Message, replacing: str | None) -> str | None: ...

    async def typing(self, route: Route) -> None: ...

    async def done(self, route: Route, done: Done) -> None: ...


def person(user: int) -> str:
    """The name of someone's own conversation, wherever they write."""
    return f"discord:{user}"


def language_of(locale: discord.Locale) -> Language:
    return "ru" if locale is discord.Locale.russian else "en"


def nonce(message: Message, page: int = 0) -> str | None:
    """The same on every try, so that Discord shows a repeated send once."""
    return hashlib.sha256(f"{message.key} {page}".encode()).hexdigest()[:24] if message.key else None
