"""The whole bot, with people talking to it through the real discord.py and simcord's Discord."""

import asyncio
import contextvars
import itertools
import re
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

import discord
import simcord

from otherchair.bot import logs
from otherchair.bot.adapters.discord import DiscordAdapter
from otherchair.bot.app.wiring import Parts, running
from otherchair.bot.settings import Settings
from tests.support.discord_server import TOKEN
from tests.support.model_server import ModelServer
from tests.support.prelude import to_round_one
from tests.support.world import STRINGS, WORRY, Clock, Said, World, eventually, serving


class _Observed(DiscordAdapter):
    """Also notes what Discord is not told: each message's role, and when the bot is done."""

    sends_per_second = 1000

    def __init__(self, world, personal):
        super().__init__(TOKEN, STRINGS, world.clock, personal)
        self._world = world

    async def _connect(self):
        # simcord logs the client in and plays the gateway.
        await asyncio.Future()

    async def send(self, route, message, replacing):
        handle = await super().send(route, message, replacing)
        user = re.search(r'"user":(\d+)', route.address)
        self._world.messages[int(user[1]) if user else route.address].append(message)
        return handle

    async def done(self, route, done):
        await super().done(route, done)
        self._world.finished.update(done.events)
        if user := re.search(r'"user":(\d+)', route.address):
            self._world.awaiting[int(user[1])] = done.awaiting


@asynccontextmanager
async def discord_world(encoder, home):
    logs.configure("debug")
    world = DiscordWorld(encoder, home)
    async with serving(world.model.app()) as url:
        world.model_url = f"{url}/v1"
        try:
            yield world
        finally:
            await world.close()
    if world.env:
        world.env.raise_errors()


class DiscordWorld:
    stored = World.stored

    def __init__(self, encoder, home):
        self.model, self.clock = ModelServer(), Clock()
        self.messages, self.finished, self.awaiting = defaultdict(list), set(), {}
        self.encoder, self.home, self.patience = encoder, home, 30
        self.env = self.bot = self.guild = self.channel = None
        self.locales, self.last_event = {}, None
        self._running, self._names = AsyncExitStack(), itertools.count(1)
        # simcord puts its transport in a context variable, which the bot's tasks must inherit.
        self._context = contextvars.copy_context()

    async def start(self, personal=True, model=False, seed=1, **settings):
        """Again for a restart: Discord and the store stay as they are."""
        await self.stop()
        defaults = {"otherchair_home": self.home, "otherchair_secret_key": "a key for tests", "otherchair_pace": 0}
        defaults |= {"otherchair_messages_per_minute": 0}
        defaults |= {"otherchair_discord_personal": personal}
        if model:
            defaults |= {"otherchair_model": "scripted", "openai_base_url": self.model_url}
        await asyncio.Task(self._start(Settings(_env_file=None, **defaults | settings), seed), context=self._context)
        return self

    async def _start(self, settings, seed):
        self.adapter = _Observed(self, settings.otherchair_discord_personal)
        if self.env:
            await self.env.restart_bot(self.adapter.client)
        else:
            intents = discord.Intents.default()  # No privileged intent is switched on.
            self.env = simcord.Env(self.adapter.client, shard_count=1, approved_intents=intents, settle_timeout=30)
            await self.env.start()
            self.env.backend.subscribers.insert(0, self._on_gateway)
            self.guild = self.env.create_guild("Kitchen Table")
            self.channel = self.guild.create_text_channel("general")
        parts = Parts([self.adapter], STRINGS, lambda: self.encoder, clock=self.clock, chance=Random(seed))
        self.bot = await self._running.enter_async_context(running(settings, parts))

    def _on_gateway(self, event, payload):
        if event == "INTERACTION_CREATE":
            # simcord's people all have Discord in English.
            user = payload.get("user") or payload["member"]["user"]
            payload["locale"] = self.locales.get(int(user["id"]), "en-US")
            self.last_event = f"discord:{payload['id']}"

    async def stop(self):
        await self._running.aclose()

    async def close(self):
        await self.stop()
        if self.env:
            await asyncio.Task(self.env.shutdown(), context=self._context)

    async def skip(self, **how_long):
        """Moves the bot's clock and Discord's together."""
        before = self.clock.skipped
        self.clock.skip(**how_long)
        await self.env.advance_time((self.clock.skipped - before).total_seconds())

    def member(self, language="en", name=None, roles=()):
        """Someone who talks in the server's channel, with slash commands, buttons and forms."""
        return Member(self, language, name or f"member{next(self._names)}", roles)

    def person(self, language="en"):
        """Someone who talks in direct messages."""
        return self.member(language).goes_to_direct_messages()

    def public(self):
        """What everyone in the channel can read."""
        return [message for message in self.channel.history() if not message.flags.ephemeral]


def buttons_of(message):
    return {one.label: one for row in message.components for one in row.children}


def as_read(content):
    """A message's text as Discord shows it, less the styling."""
    return re.sub(r"\\([^\w\s]|_)", r"\1", content)


class Member:
    def __init__(self, world, language, name, roles):
        self.world, self.language, self.in_server = world, language, True
        self.user = world.env.create_user(name)
        self.actor = world.guild.add_member(self.user, roles=list(roles))
        self.id, self._read = self.user.id, 0
        world.locales[self.id] = {"en": "en-US"}.get(language, language)

    def goes_to_direct_messages(self):
        self.in_server = False
        return self

    def closes_direct_messages(self, code=50007):
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.world.env.inject_error("POST", path, status=403, code=code, times=None)

    @property
    def direct_messages(self):
        return [message for message in self.user.dm_channel.history() if message.author.bot]

    @property
    def screen(self):
        """The bot's messages that this person can see where they are."""
        if not self.in_server:
            return self.direct_messages
        return [message for message in self.world.channel.history(viewer=self.actor) if message.author.bot]

    @property
    def heard(self):
        return Said(self.world.messages[self.id])

    @property
    def awaiting(self):
        return self.world.awaiting.get(self.id)

    @property
    def prompt(self):
        return next(message for message in self.screen[::-1] if message.components)

    @property
    def buttons(self):
        """The conversation's own buttons under the last message that had any."""
        ids = {label: one.custom_id.partition(":") for label, one in buttons_of(self.prompt).items()}
        return {label: press for label, (kind, _, press) in ids.items() if kind == "press"}

    async def says(self, text):
        """Typed in direct messages. In the server, a slash command or the Reply form."""
        if not self.in_server:
            return await self.waits_for(f"discord:{(await self.user.send_dm(text)).id}")
        if text.startswith("/"):
            return await self.commands(text[1:])
        await self.writes(text)
        return await self.waits_for(self.world.last_event)

    async def begins(self, worry):
        """Says a worry and goes on to round one. Gives the messages that open it."""
        return await to_round_one(self, await self.says(worry))

    async def writes(self, text):
        """Fills in the Reply form, without waiting for an answer."""
        opens = [(m, one) for m in self.screen for one in buttons_of(m).values() if one.custom_id.startswith("reply:")]
        form = await self.actor.click(opens[-1][0], custom_id=opens[-1][1].custom_id)
        return await self.actor.submit_modal(form, {"text": text})

    async def commands(self, name, **options):
        if self.in_server:
            await self.actor.slash(self.world.channel, name, **options)
        else:
            await self.user.slash(name, **options)
        return await self.waits_for(self.world.last_event)

    async def presses(self, button, message=None):
        label = [*self.buttons][button] if isinstance(button, int) else button
        await (self.actor if self.in_server else self.user).click(message or self.prompt, label=label)
        return await self.waits_for(self.world.last_event)

    async def waits_for(self, event):
        await eventually(lambda: event in self.world.finished, self.world.patience)
        return self.news()

    def news(self):
        news, self._read = Said(self.heard[self._read :]), len(self.heard)
        return news

    async def consents(self):
        await self.commands("start")
        await self.presses(0)
        return self

    async def reaches_round_one(self):
        await self.consents()
        await self.begins(WORRY[self.language])
        return self
