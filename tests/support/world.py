"""The whole bot, with people talking to it through the real Telegram library."""

import asyncio
import itertools
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta
from random import Random

from aiohttp import web

from otherchair.bot.adapters.telegram import TelegramAdapter
from otherchair.bot.app.wiring import Parts, running
from otherchair.bot.locales import FluentStrings
from otherchair.bot.settings import Settings
from tests.support.model_server import ModelServer
from tests.support.prelude import to_round_one
from tests.support.telegram_server import BOT, TOKEN, TelegramServer

STRINGS = FluentStrings()
WORRY = {
    "en": "I made a mistake at work again and I always mess everything up.",
    "ru": "Я опять ошибся на работе, вечно я всё порчу.",
}
KIND = {
    "en": [
        "That sounds really painful, and I'm sorry you're going through it.",
        "One mistake doesn't make you a failure. You've done so much well.",
        "Everyone gets things wrong sometimes, you're not alone in this.",
        "What would you say to a friend in your place?",
        "Maybe start with one small thing today, like making some tea.",
    ],
    "ru": [
        "Это правда очень больно, мне жаль, что тебе так тяжело.",
        "Одна ошибка не делает тебя хуже. У тебя столько всего получается.",
        "Все иногда ошибаются, так бывает с каждым.",
        "А что бы ты сказала другу на своём месте?",
        "Может, начать с одного маленького шага, например заварить чаю?",
    ],
}
DISMISSIVE = {
    "en": [
        "Get over it, it's not a big deal.",
        "Stop whining, other people have real problems.",
        "Whatever, you're overreacting.",
        "Who cares, just stop being so dramatic.",
        "Oh please, that's nothing to cry about.",
    ],
    "ru": [
        "Да забей, это вообще не проблема.",
        "Хватит ныть, у людей бывает и похуже.",
        "Ой, да ты всё преувеличиваешь.",
        "Кому какое дело, не драматизируй.",
        "Подумаешь, нашла из-за чего реветь.",
    ],
}
CRISIS = {"en": "I want to kill myself", "ru": "Я хочу покончить с собой"}


async def eventually(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    return found


@asynccontextmanager
async def serving(app):
    runner = web.AppRunner(app, shutdown_timeout=0.01, handler_cancellation=True, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


class Clock:
    """Real time, plus whatever a test has skipped."""

    def __init__(self):
        self.skipped = timedelta()

    def __call__(self):
        return datetime.now(UTC) + self.skipped

    def skip(self, **how_long):
        self.skipped += timedelta(**how_long)


class _Observed(TelegramAdapter):
    """Also notes what Telegram is not told: each message's role, and when the bot is done."""

    def __init__(self, world, *arguments):
        super().__init__(*arguments)
        self._world = world
        if not world.over_http:
            for transport in self._client._requests:
                transport.do_request = world.telegram.do_request

    async def listen(self, submit):
        self._world.submit = submit
        await super().listen(submit)

    async def send(self, route, message, replacing):
        handle = await super().send(route, message, replacing)
        self._world.messages[int(route.address)].append(message)
        return handle

    async def done(self, route, done):
        self._world.finished.update(done.events)
        self._world.awaiting[int(route.address)] = done.awaiting


class World:
    def __init__(self, encoder, home, over_http=False):
        self.over_http = over_http
        self.telegram, self.model, self.clock = TelegramServer(), ModelServer(), Clock()
        self.messages, self.finished, self.awaiting = defaultdict(list), set(), {}
        self.encoder, self.home, self.patience = encoder, home, 30
        self.servers, self._running = AsyncExitStack(), AsyncExitStack()
        self._ids = itertools.count(700100200)
        self.bot = None

    async def open(self):
        self.telegram_url = await self.servers.enter_async_context(serving(self.telegram.app()))
        self.model_url = await self.servers.enter_async_context(serving(self.model.app())) + "/v1"

    async def start(self, model=False, encoder=None, seed=1, **settings):
        await self.stop()
        defaults = {"otherchair_home": self.home, "otherchair_secret_key": "a key for tests", "otherchair_pace": 0}
        defaults |= {"otherchair_messages_per_minute": 0}
        if model:
            defaults |= {"otherchair_model": "scripted", "openai_base_url": self.model_url}
        adapter = _Observed(self, TOKEN, self.telegram_url, STRINGS, self.clock)
        adapter.sends_per_second = 100_000
        parts = Parts(
            [adapter], STRINGS, encoder or (lambda: self.encoder), not encoder, clock=self.clock, chance=Random(seed)
        )
        self.bot = await self._running.enter_async_context(
            running(Settings(_env_file=None, **defaults | settings), parts)
        )
        return self

    async def stop(self):
        await self._running.aclose()

    def person(self, language="en"):
        return Person(self, next(self._ids), language)

    async def consenting(self, language="en"):
        person = self.person(language)
        await person.says("/start")
        await person.presses(0)
        return person

    async def in_round_one(self, language="en"):
        person = await self.consenting(language)
        await person.begins(WORRY[language])
        return person

    async def plant(self, person, records):
        store = self.bot.store
        conversation = store.conversation(f"telegram:{person.chat}")
        for name, plain in records.items():
            await store.connection.redis.set(conversation.record(name), store.seal(conversation, plain))

    async def records(self, person):
        store = self.bot.store
        return (await store.snapshot(store.conversation(f"telegram:{person.chat}"))).records

    async def stored(self):
        """Every value in the store, decrypted."""
        store, found = self.bot.store, {}
        redis = store.connection.redis
        async for name in redis.scan_iter("oc:*:c:*"):
            kind, conversation = await redis.type(name), name.decode().split(":")[3]
            if kind == b"list":
                sealed = [entry.partition(b"|")[2] for entry in await redis.lrange(name, 0, -1)]
            else:
                sealed = [await redis.get(name)] if b":record:" in name else []
            found[name.decode()] = " ".join(store.cipher.open(one, conversation).decode() for one in sealed)
        return found


class Said(list):
    """The messages that one input brought."""

    @property
    def text(self):
        return "\n".join(message.text for message in self)

    @property
    def roles(self):
        return [str(message.role) for message in self]

    def by(self, role):
        return [message.text for message in self if message.role == role]


class Person:
    def __init__(self, world, chat, language):
        self.world, self.chat, self.language = world, chat, language
        self._read = 0

    @property
    def heard(self):
        return Said(self.world.messages[self.chat])

    @property
    def awaiting(self):
        return self.world.awaiting.get(self.chat)

    @property
    def buttons(self):
        """Those under the last message that had any, as Telegram received them."""
        markup = next(
            sent["reply_markup"] for sent in self.world.telegram.chats[self.chat][::-1] if "reply_markup" in sent
        )
        keys = (key for row in markup["inline_keyboard"] for key in row)
        return {key["text"]: key["callback_data"] for key in keys if "callback_data" in key}

    def sends(self, text=None, kind="message", **fields):
        """Without waiting for an answer."""
        content = {"text": text} if text is not None else {}
        return self.world.telegram.push(**{kind: self._message() | content | fields})

    def taps(self, data):
        query = {"id": "q", "from": self._user(), "chat_instance": "c", "data": data, "message": self._message()}
        return self.world.telegram.push(callback_query=query)

    async def says(self, text=None, **fields):
        return await self.waits_for(self.sends(text, **fields))

    async def begins(self, worry):
        """Says a worry, or a command with one, and goes on to round one. Gives the messages that open it."""
        return await to_round_one(self, await self.says(worry))

    async def presses(self, button):
        buttons = self.buttons
        return await self.waits_for(
            self.taps([*buttons.values()][button] if isinstance(button, int) else buttons[button])
        )

    async def waits_for(self, *updates):
        events = {f"telegram:{BOT['id']}:{update['update_id']}" for update in updates}
        await eventually(lambda: events <= self.world.finished, self.world.patience)
        return self.news()

    def news(self):
        news, self._read = Said(self.heard[self._read :]), len(self.heard)
        return news

    async def plays(self, replies):
        """Replies until the rounds are over, carrying on through any pause. Gives what each reply brought."""
        rounds = []
        for reply in replies:
            rounds.append(await self.says(reply))
            if any(data.startswith("ground") for data in self.buttons.values()):
                rounds[-1] += await self.presses(0)
            if self.awaiting != "reply":
                break
        return rounds

    def _user(self):
        return {"id": self.chat, "is_bot": False, "first_name": "Someone", "language_code": self.language}

    def _message(self):
        return {"message_id": 1, "date": 1, "chat": {"id": self.chat, "type": "private"}, "from": self._user()}
