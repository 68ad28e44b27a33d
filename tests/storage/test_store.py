import asyncio
import os
import signal
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from otherchair.agents.person import SafetyPlan
from otherchair.bot.opening import open_store
from otherchair.bot.settings import Settings
from otherchair.storage.connection import reaching
from otherchair.storage.errors import LeaseLost, StoreUnavailable, Unreadable
from otherchair.storage.lease import Changes, Lease
from otherchair.storage.records import Versioned
from otherchair.storage.store import Admission
from otherchair.storage.wakeups import Wakeups

SAVE = Changes("lane", [b"out"], [SafetyPlan(answers={"signs": "x"})], due={"later": datetime(2000, 1, 1, tzinfo=UTC)})


@pytest.fixture
async def store(tmp_path):
    async with open_store(Settings(_env_file=None, otherchair_home=tmp_path, otherchair_secret_key="k")) as store:
        yield store


@pytest.fixture
async def lease(store):
    lease = Lease(store, store.conversation("a"), "work")
    assert await lease.take()
    return lease


def enqueue(store, event_id, **options):
    return store.enqueue(
        store.conversation("a"), event_id, event_id.encode(), work_lane="lane", send_lane="lane", **options
    )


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
    assert await nothing_was_written(store, lease)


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
    held = await dead.fresh() or await dead.fresh()
    assert await alive.abandoned() == []
    await store.connection.redis.xclaim(held[0].stream, "otherchair", "dead", 0, [held[0].id], idle=60_000)
    assert await alive.abandoned() == held


async def test_a_value_cannot_be_moved_to_another_person(store):
    with pytest.raises(Unreadable):
        store.open(store.conversation("b"), store.seal(store.conversation("a"), b"mine"))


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
