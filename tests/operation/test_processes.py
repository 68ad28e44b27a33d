"""`serve` as an operator runs it: in parts, watched, and stopped."""

import asyncio
import json
import signal
import socket
from contextlib import AsyncExitStack
from datetime import timedelta

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from otherchair.agents.records.person import Profile
from otherchair.bot.adapters.base import PlatformError
from otherchair.bot.adapters.telegram import TelegramAdapter
from otherchair.bot.app.process_roles import Duty
from otherchair.bot.app.wiring import Parts, running
from otherchair.bot.settings import Settings
from otherchair.storage import keys
from tests.support.model_server import MARK, error, hang
from tests.support.redis_server import RedisCluster, free_port
from tests.support.telegram_server import TOKEN
from tests.support.world import CRISIS, DISMISSIVE, KIND, STRINGS, WORRY, eventually


def beside(world, adapters=(), duties=(Duty.WORKER,), **settings):
    """Another process's worth of bot, on the same store."""
    defaults = {"otherchair_home": world.home, "otherchair_secret_key": "a key for tests", "otherchair_pace": 0}
    parts = Parts(adapters, STRINGS, lambda: world.encoder, clock=world.clock, duties=duties, unattended=True)
    return running(Settings(_env_file=None, **defaults | {"otherchair_monitor": "off"} | settings), parts)


def telegram(world, token=TOKEN):
    return TelegramAdapter(token, world.telegram_url, STRINGS, world.clock)


async def get(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


def samples(page):
    families = text_string_to_metric_families(page)
    return {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}


async def test_a_gateway_gives_help_alone_and_a_worker_needs_no_token(world, shell):
    person, port = world.person(), free_port()
    sent = world.telegram.chats[person.chat]
    async with beside(world, [telegram(world)], [Duty.GATEWAY]):
        person.sends(CRISIS["en"])
        await eventually(lambda: sent)
        await asyncio.sleep(0.5)
        assert len(sent) == 1
        settings = {"OTHERCHAIR_LOG_FORMAT": "JSON", "OTHERCHAIR_MONITOR": str(port)}
        async with shell.started("serve", "--role", "worker", "--role", "scheduler", **settings) as process:
            await eventually(lambda: len(sent) > 1, 120)
            assert (await get(port, "/health"))[0] == 200
            process.send_signal(signal.SIGTERM)
            _, err = await process.communicate()
    assert process.returncode == 0
    assert "Stopping: finishing the work in hand." in [json.loads(line)["event"] for line in err.splitlines()]


async def test_one_platform_failing_stops_the_bot_only_if_it_is_the_last(world, capfd):
    person = world.person()
    async with beside(world, [telegram(world, "1:wrong"), telegram(world)], Duty) as bot:
        logged = []
        await eventually(lambda: logged.append(capfd.readouterr().err) or "does not accept" in "".join(logged))
        person.sends("/start")
        await eventually(lambda: world.telegram.chats[person.chat])
        assert not any(task.done() for task in bot.tasks)
    async with beside(world, [telegram(world, token) for token in ("1:wrong", "2:wrong")], Duty) as bot:
        with pytest.raises(PlatformError):
            await bot.until_stopped()


async def test_stopping_finishes_the_round_in_hand(world):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = lambda _: asyncio.sleep(0.2)
    person.sends(KIND["en"][0])
    await eventually(lambda: world.model.calls_to("reaction"))
    world.bot.asked_to_stop.set()
    await world.bot.until_stopped()
    await world.stop()
    assert person.news().roles == ["character", "scene", "character", "guide"]


async def test_stopping_hands_back_what_cannot_be_finished(world, monkeypatch):
    monkeypatch.setattr("otherchair.bot.app.wiring._FINISH_WORK_SECONDS", 0.1)
    monkeypatch.setattr("otherchair.bot.app.wiring._FINISH_SENDING_SECONDS", 0.1)
    # So that only a wake-up that was handed back can be found.
    monkeypatch.setattr("otherchair.storage.wakeups._ABANDONED_MS", 10**9)
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = lambda call: hang(call) if call.role == "scene" else None
    reply = person.sends(KIND["en"][0])
    await eventually(lambda: len(world.model.calls_to("scene")) == 2)
    world.bot.asked_to_stop.set()
    await world.bot.until_stopped()
    world.model.script = None
    await world.start(model=True)
    assert (await person.waits_for(reply)).roles == ["character", "scene", "character", "guide"]


async def test_health_and_metrics_follow_the_model_and_redis_and_name_nobody(world, redis_server):
    port = free_port()
    model = {"otherchair_model": "scripted", "openai_base_url": world.model_url, "redis_url": redis_server.url}
    await world.start(**model)
    person = await world.in_round_one()
    sent = world.telegram.chats[person.chat]
    await world.stop()
    async with beside(world, [telegram(world)], Duty, otherchair_monitor=str(port), **model) as bot:
        assert json.loads((await get(port, "/health"))[1])["status"] == "ok"
        world.model.script, before = lambda _: error(500), len(sent)
        person.sends(DISMISSIVE["en"][0])
        await eventually(lambda: len(sent) >= before + 4)
        for rounds, reply in enumerate(KIND["en"][:2], 2):
            person.sends(reply)
            await eventually(lambda rounds=rounds: len(sent) >= before + 4 * rounds)
        status, health = await get(port, "/health")
        assert (status, json.loads(health)["status"]) == (200, "degraded")

        page = (await get(port, "/metrics"))[1]
        found = samples(page)
        assert found["otherchair_judge_turns_total", "unjudged"] == found["otherchair_events_total", "accepted"] == 3
        assert (found["otherchair_up", "model"], found["otherchair_up", "telegram"]) == (0, 1)
        assert found["otherchair_model_failures_total", "judge", "http_500"] >= 1
        digest = bot.store.conversation(f"telegram:{person.chat}").digest
        words = health + str([*found])
        assert not any(secret in words for secret in (str(person.chat), digest, WORRY["en"], *TOKEN.split(":")))

        redis_server.stop()
        assert (await get(port, "/health"))[0] == 503
        assert samples((await get(port, "/metrics"))[1])["otherchair_up", "redis"] == 0


async def test_a_taken_port_stops_nothing(world, capfd, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ports = [taken.getsockname()[1], free_port(), free_port()]
        monkeypatch.setattr("otherchair.bot.app.health.DEFAULT_PORTS", ports)
        async with AsyncExitStack() as bots:
            for address in (None, None, str(ports[0])):
                await bots.enter_async_context(beside(world, duties=[Duty.SCHEDULER], otherchair_monitor=address))
            assert [(await get(port, "/health"))[0] for port in ports[1:]] == [200, 200]
    assert capfd.readouterr().err.count("Set OTHERCHAIR_MONITOR") == 1


async def test_one_tick_takes_a_whole_backlog_past_a_damaged_record(world):
    person = await (await world.start()).consenting()
    await world.stop()
    async with beside(world, duties=[Duty.SCHEDULER]) as bot:
        store, past = bot.store, (world.clock() - timedelta(hours=1)).timestamp()
        conversation = store.conversation(f"telegram:{person.chat}")
        damaged = keys.Conversation(conversation.digest[:4] + "0" * 28)
        await store.connection.redis.set(damaged.record(Profile.name), store.seal(damaged, b"not a record"))
        dues = {f"{conversation.digest}:n{number}": past + number for number in range(250)}
        await store.connection.redis.zadd(keys.due(conversation.partition), dues | {f"{damaged.digest}:n": past - 1})
        await bot.scheduler.tick()
        assert (len(await store.waiting(conversation)), await store.due_by(world.clock())) == (250, [])


async def test_an_exercise_on_a_cluster_outlives_a_nodes_restart(world, tmp_path):
    cluster = RedisCluster(tmp_path)
    await asyncio.to_thread(cluster.start)
    try:
        await world.start(model=True, redis_url=cluster.url, otherchair_total_tokens=10**6)
        people = await asyncio.gather(*(world.in_round_one(language) for language in ("en", "ru") * 2))
        for node in cluster.nodes:
            node.stop()
            await asyncio.to_thread(node.start)
        await asyncio.gather(*(person.plays(KIND[person.language]) for person in people))
        assert all(person.awaiting == "choice" and MARK[person.language] in person.heard.text for person in people)
        await world.stop()
    finally:
        cluster.stop()
