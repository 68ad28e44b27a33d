"""One person in each place where the bot can be talked to, reading only what that place shows them."""

import asyncio
import io
import re
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from rich.console import Console

from otherchair.bot.adapters.terminal.interactive import TerminalAdapter
from otherchair.bot.app.wiring import Parts, running
from otherchair.bot.settings import Settings
from tests.support.discord_world import as_read, discord_world
from tests.support.prelude import to_round_one
from tests.support.world import STRINGS, Clock, World, eventually


def flat(text):
    """Places break lines differently."""
    return " ".join(text.split())


class _Keyboard(TerminalAdapter):
    """Its lines come from the test instead of standard input."""

    async def listen(self, submit):
        self._submit = submit
        await asyncio.Future()

    async def send(self, route, message, replacing):
        if message.buttons:
            self.buttons = {one.label: one.id for one in message.buttons}
        return await super().send(route, message, replacing)

    async def done(self, route, done):
        self.awaiting = done.awaiting
        await super().done(route, done)

    async def presses(self, place):
        return await self.types(str(place + 1))

    async def types(self, line):
        await eventually(lambda: hasattr(self, "_submit"))
        self._console = Console(file=io.StringIO(), width=200, highlight=False)
        self.take(self._submit, "keyboard", line, language=self._locale)
        await asyncio.wait_for(self.until_idle(), 30)
        return self._console.file.getvalue()


class AtTerminal:
    def __init__(self, keyboard):
        self._keyboard, self._printed = keyboard, ""

    @property
    def buttons(self):
        return [label.strip() for label in re.findall(r"\[\d+\] ([^[\n]+)", self._printed)]

    async def says(self, text):
        self._printed = await self._keyboard.types(text)
        return flat(self._printed)

    async def presses(self, label):
        return await self.says(str(self.buttons.index(label) + 1))

    async def begins(self, worry):
        self._printed = await to_round_one(self._keyboard, await self._keyboard.types(worry))
        return flat(self._printed)

    async def last_file(self):
        path = re.search(r"/\S*?otherchair\.txt", "".join(self._printed.split()))
        return await asyncio.to_thread(Path(path[0]).read_text, encoding="utf-8")


class OnTelegram:
    def __init__(self, person):
        self._person, self._sent = person, person.world.telegram.chats[person.chat]

    @property
    def buttons(self):
        return list(self._person.buttons)

    async def says(self, text):
        return await self._brought(self._person.says(text))

    async def presses(self, label):
        return await self._brought(self._person.presses(label))

    async def begins(self, worry):
        return await self._brought(self._person.begins(worry))

    async def last_file(self):
        return next(sent["document"] for sent in self._sent[::-1] if "document" in sent)

    async def _brought(self, turn):
        before = len(self._sent)
        await turn
        return flat(" ".join(sent.get("text") or sent.get("caption", "") for sent in self._sent[before:]))


class OnDiscord:
    def __init__(self, member):
        self._member = member

    @property
    def buttons(self):
        return list(self._member.buttons)

    async def says(self, text):
        # Discord's own client turns a typed command into an interaction, in direct messages too.
        return await self._brought(self._member.commands(text[1:]) if text[0] == "/" else self._member.says(text))

    async def presses(self, label):
        return await self._brought(self._member.presses(label))

    async def begins(self, worry):
        return await self._brought(self._member.begins(worry))

    async def last_file(self):
        message = next(message for message in self._member.direct_messages[::-1] if message.attachments)
        return (await message.attachments[0].read()).decode("utf-8-sig")

    async def _brought(self, turn):
        before = len(self._member.screen)
        await turn
        return flat(" ".join(as_read(message.content) for message in self._member.screen[before:]))


@asynccontextmanager
async def terminal(encoder, home, language):
    keyboard = _Keyboard(STRINGS, Clock())
    keyboard._locale = language
    settings = Settings(
        _env_file=None, otherchair_home=home, otherchair_secret_key="a key for tests", otherchair_pace=0
    )
    async with running(settings, Parts([keyboard], STRINGS, lambda: encoder, lane=keyboard.lane, chance=Random(1))):
        yield AtTerminal(keyboard)


@asynccontextmanager
async def telegram(encoder, home, language):
    world = World(encoder, home, over_http=True)
    async with world.servers:
        await world.open()
        try:
            yield OnTelegram((await world.start()).person(language))
        finally:
            await world.stop()
    assert not world.telegram.invalid_calls


@asynccontextmanager
async def discord_direct(encoder, home, language):
    async with discord_world(encoder, home) as world:
        yield OnDiscord((await world.start()).person(language))


@asynccontextmanager
async def discord_server(encoder, home, language):
    async with discord_world(encoder, home) as world:
        yield OnDiscord((await world.start()).member(language))
        assert not world.public()


PLACES = (terminal, telegram, discord_direct, discord_server)
