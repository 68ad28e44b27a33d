import asyncio
import os
import signal
from contextlib import suppress
from datetime import UTC, date, datetime

import pytest
from pydantic import SecretStr

from otherchair.agents.records.person import SafetyPlan
from otherchair.agents.tasks import cancelled
from otherchair.bot.app.resources import open_store
from otherchair.storage import keys, maintenance, queues
from otherchair.storage.connection import reaching
from otherchair.storage.errors import LeaseLost, StoreUnavailable, Unreadable
from otherchair.storage.lease import Changes, Lease
from otherchair.storage.records import Versioned
from otherchair.storage.store import Admission
from otherchair.storage.token_usage import Spending
from otherchair.storage.wakeups import Wakeups

SAVE = Changes("lane", [b"out"], [SafetyPlan(answers={"signs": "x"})], due={"later": datetime(2000, 1, 1, tzinfo=UTC)})


@pytest.fixture
async def lease(store):
    lease = Lease(store, store.conversation("a"), "work")
    assert await lease.take()
    return lease


def enqueue(store, event_id, **options):
    return store.enqueue(
        store.conversation("a"), event_id, event_id.encode(), work_lane="lane", send_lane="lane", **options
    )


async def test_one_event_can_enter_two_conversations_of_one_partition(store):
    first = store.conversation("a")
    second = next(one for n in range(999) if (one := store.conversation(f"{n}")).partition == first.partition)
    for conversation in (first, second):
        assert await store.enqueue(conversation, "e", b"e", work_lane="l", send_lane="l") is Admission.ACCEPTED


async def fresh(wakeups):
    """Each reader's first try only joins its streams."""

    async def read(reader):
        return await reader() or await reader()

    reads = [asyncio.create_task(read(reader)) for reader in wakeups.readers()]
    done, _ = await asyncio.wait(reads, return_when=asyncio.FIRST_COMPLETED)
    await cancelled(*reads)
    return done.pop().result()


async def age(store, wakeup, consumer):
    await store.connection.redis.xclaim(wakeup.stream, "otherchair", consumer, 0, [wakeup.id], idle=60_000)


async def nothing_was_written(store, lease):
    snapshot = await store.snapshot(lease.conversation)
    return not (
        snapshot.records.has(SafetyPlan) or await lease.next_outgoing() or await store.due_by(datetime.now(UTC))
    )


async def test_events_are_taken_once_and_in_order(store, lease):
    outcomes = [await enqueue(store, name) for name in "xyx"]
    assert outcomes == [Admission.ACCEPTED, Admission.ACCEPTED, Admission.DUPLICATE]
    waiting = await store.waiting(lease.conversation)
    assert [store.open(lease.conversation, entry.sealed) for entry in waiting] == [b"x", b"y"]
    assert await lease.commit(SAVE, 0, waiting[0])
    assert await store.waiting(lease.conversation) == waiting[1:]
    assert not await nothing_was_written(store, lease)


async def test_a_lost_lease_cannot_commit(store, lease):
    successor = Lease(store, lease.conversation, "work")
    assert not await successor.take()
    await store.connection.redis.delete(lease.conversation.lease("work"))
    assert await successor.take()
    with pytest.raises(LeaseLost):
        await lease.commit(SAVE, 0, None)
    with pytest.raises(LeaseLost):
        await lease.next_outgoing()
    assert await nothing_was_written(store, successor)


@pytest.mark.parametrize(("barrier", "waiting"), [(True, None), (False, 0)])
async def test_an_overtaken_step_writes_nothing(store, lease, barrier, waiting):
    await enqueue(store, "x", barrier=barrier)
    assert not await lease.commit(SAVE, 0, None, waiting)
    assert await nothing_was_written(store, lease)


async def test_help_goes_first_and_outdates_the_rest(store, lease):
    await lease.commit(SAVE, 0, None)
    await enqueue(store, "x", barrier=True, help_now=b"help")
    sent = []
    while outgoing := await lease.next_outgoing():
        sent.append((store.open(lease.conversation, outgoing.entry.sealed), outgoing.outdated))
        await lease.finish(outgoing)
    assert sent == [(b"help", False), (b"out", True)]


async def test_a_wakeup_held_by_a_dead_process_is_claimed(store):
    dead, alive = Wakeups(store.connection, "work", "lane"), Wakeups(store.connection, "work", "lane")
    await enqueue(store, "x")
    held = await fresh(dead)
    assert await alive.abandoned() == []
    await age(store, held[0], "dead")
    assert await alive.abandoned() == held
    await alive.acknowledge(held)
    assert await alive.backlog() == 0


async def test_a_wakeup_is_left_with_a_living_process_until_it_is_handed_back(store):
    slow, other = Wakeups(store.connection, "work", "lane"), Wakeups(store.connection, "work", "lane")
    await enqueue(store, "x")
    held = await fresh(slow)
    await age(store, held[0], "slow")
    assert await slow.abandoned(held) == await other.abandoned() == []
    await slow.hand_back(held)
    assert [wakeup.conversation for wakeup in await fresh(other)] == [held[0].conversation]
    assert await other.backlog() == 1


async def test_a_dead_consumer_is_forgotten_only_once_its_work_is_taken(store, monkeypatch):
    monkeypatch.setattr("otherchair.storage.wakeups._GONE_MS", 0)
    dead, alive = Wakeups(store.connection, "work", "lane"), Wakeups(store.connection, "work", "lane")
    await enqueue(store, "x")
    (held,) = await fresh(dead)
    await alive.abandoned()
    assert (await store.connection.redis.xpending(held.stream, "otherchair"))["pending"] == 1
    await age(store, held, "dead")
    assert await alive.abandoned() == [held]
    await alive.abandoned([held])
    assert [one["pending"] for one in await store.connection.redis.xinfo_consumers(held.stream, "otherchair")] == [1]


async def test_what_nobody_reads_is_trimmed(store, lease):
    redis, conversation = store.connection.redis, lease.conversation
    streams = [keys.wakeups(conversation.partition, job, "lane") for job in ("work", "send")]
    for stream in streams:
        await redis.xadd(stream, {"c": "long ago"}, id="1-1")
    await enqueue(store, "x")
    await store.post(conversation, "lane", [b"%d" % number for number in range(queues.OUTBOX_DEPTH + 5)])
    assert [await redis.xlen(stream) for stream in streams] == [1, 1]
    assert store.open(conversation, (await lease.next_outgoing()).entry.sealed) == b"5"


async def test_a_full_inbox_turns_away_all_but_what_is_spared(settings):
    async with open_store(settings.model_copy(update={"otherchair_inbox_depth": 2})) as store:
        outcomes = [await enqueue(store, name, per_minute=60) for name in "xyz"]
        assert outcomes == [Admission.ACCEPTED, Admission.ACCEPTED, Admission.LIMITED]
        assert await enqueue(store, "help") is Admission.ACCEPTED


async def test_everyone_is_found_and_resealed_in_every_partition(store, settings):
    await store.enqueue(store.conversation("first"), "1", b"hello", work_lane="lane", send_lane="lane")
    for name in map(str, range(60)):
        lease = Lease(store, store.conversation(name), "work")
        await lease.take()
        await lease.commit(Changes("lane", (), [SafetyPlan(answers={"signs": name})], counts=["seen"]), 0, None)
    new = settings.model_copy(update={"otherchair_secret_key": SecretStr("new")})
    async with open_store(new.model_copy(update={"otherchair_old_secret_key": SecretStr("k")})) as both:
        assert await maintenance.reseal(both) == 62
    async with open_store(new) as store:
        found = [int(records[SafetyPlan].answers["signs"]) async for records in store.everyone("safety_plan")]
        assert (sorted(found), await store.counts()) == ([*range(60)], {"seen": 60})


async def test_tokens_are_counted_by_the_day_and_not_after_a_deletion(store, lease):
    spending, monday, tuesday = Spending(store.connection), date(2030, 1, 7), date(2030, 1, 8)
    await lease.commit(SAVE, 0, None)
    for day, tokens in ((monday, 5), (tuesday, 7), (tuesday, 1)):
        await spending.add(lease.conversation, day, tokens)
    assert await spending.by(lease.conversation, tuesday) == 8
    await lease.commit(Changes("lane", (), erase=True), 0, None)
    await spending.add(lease.conversation, tuesday, 3)
    assert not await store.connection.redis.exists(lease.conversation.key("tokens"))


async def test_a_value_cannot_be_moved_to_another_person(store):
    with pytest.raises(Unreadable):
        store.open(store.conversation("b"), store.seal(store.conversation("a"), b"mine"))


@pytest.mark.parametrize("settings", ["embedded"], indirect=True)
async def test_the_embedded_server_comes_back_whole_after_sigkill(store, lease):
    await lease.commit(SAVE, 0, None)
    killed = (await store.connection.redis.info())["process_id"]
    os.kill(killed, signal.SIGKILL)
    async with asyncio.timeout(30):
        while True:
            with suppress(StoreUnavailable), reaching():
                if (await store.connection.redis.info())["process_id"] != killed:
                    snapshot = await store.snapshot(lease.conversation)
                    break
            await asyncio.sleep(0.05)
    assert snapshot.records[SafetyPlan].answers == {"signs": "x"}


def test_old_records_are_migrated_and_newer_ones_refused():
    class Old(Versioned):
        words: str

    class New(Versioned):
        version = 2
        migrations = {1: lambda data: {"lines": [data["words"]]}}
        lines: list[str]

    assert New.loaded(Old(words="kept").dumped()).lines == ["kept"]
    with pytest.raises(Unreadable, match="newer"):
        Old.loaded(New(lines=[]).dumped())
