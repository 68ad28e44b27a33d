"""Whether ten times the stored people makes a message or a scheduler tick dearer. The two stores take turns."""

import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random

from pydantic import SecretStr

from benchmarks.latency import AllTexts, play
from benchmarks.people import Person
from benchmarks.programs import ROUNDS_ONLY, SECRET_KEY, SERVE_UNLIMITED, addresses, listening, new_redis, store_in
from benchmarks.report import Report, median
from benchmarks.servers import Telegram
from otherchair.agents.records.person import Journal
from otherchair.agents.records.reminder import Reminder
from otherchair.bot.app.process_roles import Duty
from otherchair.bot.app.resources import open_encoder
from otherchair.bot.app.wiring import Parts, running
from otherchair.bot.locales import FluentStrings
from otherchair.bot.settings import Settings
from otherchair.storage import keys
from otherchair.storage.maintenance import rewrite_file
from otherchair.storage.records import REGISTRY
from otherchair.storage.store import Store
from tests.support.redis_server import RedisServer
from tests.support.world import serving

_SIZES = (10_000, 100_000)
_ORIGINAL = 700_000_000
_MESSAGES = 200
_TICKS = 20
_DUE_A_TICK = 100
_DAY = timedelta(days=1).total_seconds()


@dataclass
class _Town:
    chats: range
    redis: RedisServer
    store: Store
    telegram: Telegram = field(default_factory=lambda: Telegram(limited=False))
    seconds: dict[str, list[float]] = field(default_factory=dict)

    def note(self, what: str, seconds: float) -> None:
        self.seconds.setdefault(what, []).append(seconds)


async def with_many_stored(report: Report, texts: AllTexts, scale: float) -> None:
    async with AsyncExitStack() as stores:
        towns = []
        for size in _SIZES:
            redis = stores.enter_context(new_redis())
            chats = range(_ORIGINAL + 1, _ORIGINAL + 1 + round(size * scale))
            towns.append(_Town(chats, redis, await stores.enter_async_context(store_in(redis))))
        async with AsyncExitStack() as programs:
            for town in towns:
                url = await programs.enter_async_context(serving(town.telegram.app()))
                settings = addresses(url, redis=town.redis) | ROUNDS_ONLY | {"OTHERCHAIR_PACE": "0"}
                await programs.enter_async_context(listening(SERVE_UNLIMITED, settings, town.telegram))
            records = await _one_regular(towns[0], texts)
            for town in towns:
                report.figure(f"Bytes of Redis memory a person, at {len(town.chats):,}", await _fill(town, records))
            await _time_messages(towns)
        await _time_ticks(towns)

    for what in towns[0].seconds:
        few, many = (1000 * median(town.seconds[what]) for town in towns)
        report.figure(f"{what}, median ms at {len(towns[0].chats):,}", few)
        report.figure(f"{what}, median ms at {len(towns[1].chats):,}", many)
        report.figure(f"{what}, change in %", 100 * abs(many / few - 1), at_most=20)


async def _one_regular(town: _Town, texts: AllTexts) -> dict[str, bytes]:
    """The records of someone who has done an exercise and set a daily reminder."""
    person = Person(town.telegram, _ORIGINAL)
    await play(person, texts)
    while person.awaiting != "nothing":
        await person.moves_on()
    await person.says("/remind 09:00 Berlin")
    records = (await town.store.snapshot(town.store.conversation(f"telegram:{_ORIGINAL}"))).records
    if records[Reminder].state != "on" or not records[Journal].entries:
        raise RuntimeError("The person to be copied has no reminder or no journal.")
    return {name: records[kind].dumped() for name, kind in REGISTRY.items() if records.has(kind)}


async def _fill(town: _Town, records: dict[str, bytes]) -> float:
    """Stores a copy for everyone, with reminders spread over a day, and gives the memory that each takes."""
    store, redis, chance = town.store, town.store.connection.redis, Random(0)
    before = (await redis.info("memory"))["used_memory"]
    for start in range(0, len(town.chats), 500):
        writes = redis.pipeline(transaction=False)
        for chat in town.chats[start : start + 500]:
            conversation = store.conversation(f"telegram:{chat}")
            for name, plain in records.items():
                sealed = store.seal(conversation, plain.replace(b"%d" % _ORIGINAL, b"%d" % chat))
                writes.set(conversation.record(name), sealed, ex=REGISTRY[name].retention)
            at = time.time() + 3600 + chance.uniform(0, _DAY)
            writes.zadd(keys.due(conversation.partition), {f"{conversation.digest}:reminder": at})
        await writes.execute()
    # The append-only file is rewritten as it grows, which must be over before anything is timed.
    await rewrite_file(store.connection)
    return float((await redis.info("memory"))["used_memory"] - before) / len(town.chats)


async def _time_messages(towns: list[_Town]) -> None:
    """Opening the journal is nearly all storage, so no other work hides a change."""
    for chats in zip(*(Random(1).sample(town.chats, _MESSAGES) for town in towns), strict=True):
        for town, chat in zip(towns, chats, strict=True):
            town.note("A message", (await Person(town.telegram, chat, pause=0.02).says("/journal")).length)


async def _time_ticks(towns: list[_Town]) -> None:
    """In this process, because nothing outside the program can see a tick begin and end."""
    chance = Random(2)
    async with AsyncExitStack() as closing:
        schedulers = []
        for town in towns:
            own = {"redis_url": town.redis.url, "otherchair_secret_key": SECRET_KEY}
            settings = Settings.model_construct(**{name: SecretStr(value) for name, value in own.items()})
            parts = Parts([], FluentStrings(), partial(open_encoder, settings), duties=[Duty.SCHEDULER])
            schedulers.append((await closing.enter_async_context(running(settings, parts))).scheduler)
        for due in [0] * 5 * _TICKS + [_DUE_A_TICK] * _TICKS:
            for town, scheduler in zip(towns, schedulers, strict=True):
                for chat in chance.sample(town.chats, due):
                    conversation = town.store.conversation(f"telegram:{chat}")
                    member = {f"{conversation.digest}:reminder": time.time() - 1}
                    await town.store.connection.redis.zadd(keys.due(conversation.partition), member)
                began = time.monotonic()
                await scheduler.tick()
                town.note(f"A tick with {due} due", time.monotonic() - began)
                if await town.store.due_by(datetime.now(UTC)):
                    raise RuntimeError("A tick left due times behind.")
