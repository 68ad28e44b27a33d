"""Joins discord.py's client to the bot."""

import asyncio
import hashlib
from collections.abc import AsyncIterable, Callable
from contextlib import suppress
from datetime import datetime

import discord
import structlog
from discord import app_commands

from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Strings
from otherchair.agents.tasks import Background
from otherchair.bot.adapters.base import Submit, TryAgain
from otherchair.bot.adapters.discord import addresses, backfill, commands, messages
from otherchair.bot.adapters.discord.circle import Circles
from otherchair.bot.adapters.discord.connecting import invite_link, stay_connected, well_formed
from otherchair.bot.adapters.discord.context import DiscordContext, Extension, Interaction, Tree
from otherchair.bot.adapters.discord.errors import FAILURES, translated
from otherchair.bot.adapters.discord.interactions import Interactions
from otherchair.bot.adapters.discord.sending import Sender
from otherchair.bot.adapters.messages import Done, Message

log = structlog.get_logger()


class _Client(discord.AutoShardedClient):
    """Sharded as Discord advises, which for a small bot is one shard."""

    def __init__(self) -> None:
        super().__init__(
            # None is privileged. Without message content, Discord shows only direct messages and mentions.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
        )
        self.tree: Tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )

    async def setup_hook(self) -> None:
        await self.tree.set_translator(commands.CommandTranslator())
        try:
            await self.tree.sync()
        except FAILURES as error:
            log.warning("Discord did not take the slash commands; any earlier ones stay.", error=type(error).__name__)

    async def on_ready(self) -> None:
        assert self.application_id
        log.info("Listening on Discord.", invite=invite_link(self.application_id))


class DiscordAdapter:
    # Discord allows 50 requests a second, and typing takes some of them.
    sends_per_second = 35.0

    def __init__(self, token: str, strings: Strings, clock: Callable[[], datetime], personal: bool) -> None:
        self._token = well_formed(token)
        # A token starts with the bot's id, so that two bots on one store never send each other's messages.
        self.lane = f"discord-{hashlib.sha256(self._token.partition('.')[0].encode()).hexdigest()[:12]}"
        self.client = _Client()
        self._link = DiscordContext(self.client, self.lane, strings, clock, personal)
        self._background = Background()
        self._sender = Sender(self._link, self._background)
        self._interactions = Interactions(self._link, self._sender)
        self._extensions: list[Extension] = [Circles(self._link)]
        self._new_session = asyncio.Event()

        commands.add_commands(self.client.tree, self._link, self._interactions.command)
        for extension in self._extensions:
            extension.add_commands(self.client.tree)
        self.client.event(self.on_shard_connect)
        self.client.event(self.on_message)
        self.client.event(self.on_raw_message_edit)
        self.client.event(self.on_interaction)

    async def listen(self, submit: Submit) -> None:
        self._background.start(self._link.event_buffer.run(submit))
        try:
            await self._connect()
        finally:
            await self._background.close()

    async def send(self, route: Route, message: Message, replacing: str | None) -> str | None:
        """A personal message needs no handle: an edit always follows a press, whose token names the message."""
        if not self._logged_in:
            raise TryAgain(1)
        with translated():
            if extension := self._owner(route.address):
                return await extension.send(route, message, replacing)
            to = addresses.parsed(route.address)
            if isinstance(to, addresses.Mention):
                await self._sender.to_channel(to, message)
            else:
                await self._sender.to_person(route, to, message)
        return None

    async def typing(self, route: Route) -> None:
        if not self._logged_in:
            return
        with suppress(*FAILURES):
            if extension := self._owner(route.address):
                await extension.typing(route)
            # Never in a server, where it would show everyone that someone is talking to the bot.
            elif isinstance(to := addresses.parsed(route.address), addresses.Private) and not to.in_server:
                await (await self._sender.direct_channel(to)).typing()

    async def done(self, route: Route, done: Done) -> None:
        if extension := self._owner(route.address):
            with suppress(*FAILURES):
                await extension.done(route, done)

    async def attachment(self, reference: str) -> tuple[bytes, str]:
        if not self._logged_in:
            raise TryAgain(1)
        with translated():
            return await messages.attachment(self._link, reference)

    async def after_a_gap(self) -> None:
        await self._new_session.wait()
        self._new_session.clear()

    async def read_back(self, chats: AsyncIterable[tuple[Route, datetime]]) -> None:
        await backfill.read_back(self._link, chats)

    async def on_shard_connect(self, shard: int) -> None:
        """Not called for a resumed session, whose events Discord replays. Direct messages all come on shard 0."""
        if shard == 0:
            self._new_session.set()

    async def on_message(self, message: discord.Message, edited: bool = False) -> None:
        if event := await messages.event_for(self._link, message, edited):
            self._link.submit(event)

    async def on_raw_message_edit(self, update: discord.RawMessageUpdateEvent) -> None:
        await self.on_message(update.message, edited=True)

    async def on_interaction(self, interaction: Interaction) -> None:
        if custom_id := str(dict(interaction.data or {}).get("custom_id", "")):
            if extension := self._owner(custom_id):
                await extension.interact(interaction, custom_id)
            else:
                await self._interactions.component(interaction, custom_id)

    @property
    def _logged_in(self) -> bool:
        return self.client.application_id is not None and not self.client.is_closed()

    async def _connect(self) -> None:
        await stay_connected(self.client, self._token)

    def _owner(self, name: str) -> Extension | None:
        return next((extension for extension in self._extensions if name.startswith(extension.prefix)), None)
