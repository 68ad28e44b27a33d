import asyncio

import pytest
import yaml

from otherchair.storage import maintenance
from otherchair.storage.errors import StoreError
from otherchair.storage.records import REGISTRY
from tests.support.model_server import hang
from tests.support.telegram_server import TOKEN
from tests.support.world import CRISIS, KIND, WORRY, eventually

# The first two belong to a Discord channel, and the last is tested with a study.
PERSONAL = REGISTRY.keys() - {"channel", "circle", "studies"}


def files_of(world):
    return b"".join(path.read_bytes() for path in world.home.rglob("*") if path.is_file())


async def with_everything_stored(world, language="en"):
    person = await world.in_round_one(language)
    await person.plays(KIND[language])
    await person.presses(0)
    for text in ("/remind 9pm Berlin", "/checkin", "3 2 4 1 5 3 2 4 1 5", "/stop"):
        await person.says(text)
    for text in ("/plan", "my secret warning sign", "finish", "done"):
        await person.says(text)
    await person.begins(f"/practice {WORRY[language]}")
    return person


async def test_neither_the_files_nor_debug_logs_hold_words_ids_or_tokens(world, capfd, language):
    await world.start(model=True, openai_api_key="sk-a-key-kept-out-of-logs")
    world.telegram.fail_next("sendMessage", 502)
    person = await with_everything_stored(world, language)
    await person.says(CRISIS[language])
    await world.stop()

    files, logs = files_of(world), "".join(capfd.readouterr())
    assert b"record:journal" in files
    assert "Took an event in" in logs
    for secret in (
        WORRY[language],
        *KIND[language],
        CRISIS[language],
        "warning sign",
        str(person.chat),
        TOKEN[7:],
        "sk-a-key",
    ):
        assert secret.encode() not in files
        assert secret not in logs


async def test_export_holds_every_kind_of_record(world):
    person = await with_everything_stored(await world.start(), "ru")
    await person.says("/export")
    document = next(sent["document"] for sent in world.telegram.chats[person.chat] if "document" in sent)
    exported = yaml.safe_load(document)
    assert exported.keys() == PERSONAL
    assert exported["safety_plan"]["answers"] == {"signs": "my secret warning sign"}
    assert exported["journal"]["entries"][0]["lines"][0] in " ".join(KIND["ru"])
    assert WORRY["ru"] in document


async def test_delete_leaves_nothing_even_with_a_model_call_in_flight(world):
    await world.start(model=True, otherchair_model_timeout=600)
    person, bystander = await with_everything_stored(world), await world.in_round_one()
    store = world.bot.store
    conversation = store.conversation(f"telegram:{person.chat}")
    sealed = await store.connection.redis.get(conversation.record("journal"))
    assert sealed in files_of(world)

    world.model.calls.clear()
    world.model.script = hang
    reply = person.sends(KIND["en"][0])
    await eventually(lambda: world.model.calls_to("reaction"))
    await person.waits_for(reply, person.sends("/delete"))
    assert "I hold nothing" in (await person.says("yes")).text

    async with asyncio.timeout(10):
        while [name for name in await world.stored() if conversation.digest in name]:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    world.clock.skip(days=30)
    assert conversation not in [due.conversation for due in await store.due_by(world.clock())]
    await world.stop()
    assert sealed not in files_of(world)

    await world.start(model=True)
    await person.says("/start")
    assert person.awaiting == "consent"
    assert "Welcome back" in (await bystander.says("/start")).text


async def test_declining_to_delete_returns_to_the_exercise(world):
    person = await (await world.start()).in_round_one()
    await person.says("/delete")
    assert "Round 1" in (await person.says("no")).text


async def test_everything_expires(world):
    await world.start()
    stranger, person = world.person(), await with_everything_stored(world)
    await stranger.says("/start")
    store = world.bot.store

    async def days(who, record):
        return round(
            await store.connection.redis.ttl(store.conversation(f"telegram:{who.chat}").record(record)) / 86400
        )

    assert [await days(person, name) for name in ("session", "profile", "journal", "safety_plan")] == [7, 365, 365, 365]
    assert [await days(stranger, name) for name in ("session", "profile")] == [1, 1]
    assert -1 not in [await store.connection.redis.ttl(name) for name in await world.stored()]


async def test_the_key_can_be_rotated(world):
    person = await with_everything_stored(await world.start(otherchair_secret_key="old"))
    await world.start(otherchair_secret_key="new", otherchair_old_secret_key="old")
    assert await maintenance.reseal(world.bot.store) == len(PERSONAL) + 1
    assert await maintenance.reseal(world.bot.store) == 0

    with pytest.raises(StoreError, match="does not open"):
        await world.start(otherchair_secret_key="old")
    await world.start(otherchair_secret_key="new")
    assert "Round 2" in (await person.says(KIND["en"][0])).text
    assert "my secret warning sign" in (await person.says("/plan")).text
