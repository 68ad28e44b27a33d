import asyncio
import io
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from otherchair.agents.records.person import SafetyPlan
from otherchair.agents.tasks import cancelled
from otherchair.bot.app.resources import open_connection, open_store
from otherchair.bot.settings import Settings
from otherchair.storage import backup, backup_format, keys
from otherchair.storage.cipher import Cipher
from otherchair.storage.errors import StoreError, Unreadable
from otherchair.storage.lease import Changes, Lease
from otherchair.storage.store import Admission
from otherchair.storage.wakeups import Wakeups

SOON = datetime(2040, 1, 1, 9, 30, 0, 250_000, tzinfo=UTC)
LANES = {"work_lane": "lane", "send_lane": "lane"}


async def save(store, name):
    lease = Lease(store, store.conversation(name), "work")
    await lease.take()
    changes = Changes("lane", [b"out"], [SafetyPlan(answers={"signs": name})], {"later": SOON}, ["seen"])
    await lease.commit(changes, 0, None)


async def plans(store):
    return sorted([records[SafetyPlan].answers["signs"] async for records in store.everyone("safety_plan")])


async def backed_up(store):
    file = io.BytesIO()
    await backup.write(store.connection, store.cipher, file)
    return file


@pytest.fixture
def single(tmp_path):
    return Settings(_env_file=None, otherchair_home=tmp_path / "single", otherchair_secret_key="k")


async def test_everything_comes_back_on_another_kind_of_server_and_home_again(store, single, monkeypatch):
    monkeypatch.setattr(backup, "_KEYS_A_PAGE", 3)
    names = sorted(f"человек {number}" for number in range(40))
    for name in names:
        await save(store, name)
    first = store.conversation(names[0])
    await store.enqueue(first, "event", b"waiting", barrier=True, **LANES)
    await store.connection.redis.expire(first.record("safety_plan"), 1000)

    file = await backed_up(store)
    assert first.digest.encode() not in file.getvalue()
    async with open_store(single) as other:
        assert await backup.restore(other.connection, other.cipher, file, replace=False) == 40
        file = await backed_up(other)
    await save(store, "came later")
    await backup.restore(store.connection, store.cipher, file, replace=True)

    assert (await plans(store), await store.counts()) == (names, {"seen": 40})
    assert [due.at for due in await store.due_by(SOON + timedelta(days=1))] == [SOON.timestamp()] * 40
    assert 900 < await store.connection.redis.ttl(first.record("safety_plan")) <= 1000
    snapshot = await store.snapshot(first)
    assert (snapshot.epoch, store.open(first, snapshot.first.sealed)) == (1, b"waiting")
    assert await store.enqueue(first, "event", b"waiting", **LANES) is Admission.DUPLICATE
    assert await Wakeups(store.connection, "work", "lane").backlog() == 1
    assert await Lease(store, first, "work").take()


async def test_what_expired_in_the_backup_stays_gone(store):
    for name in ("brief", "lasting"):
        await save(store, name)
    key = store.conversation("brief").record("safety_plan")
    await store.connection.redis.pexpire(key, 500)
    file = await backed_up(store)
    await asyncio.sleep(0.6)
    assert await backup.restore(store.connection, store.cipher, file, replace=True) == 1
    assert await plans(store) == ["lasting"]


async def test_nothing_is_overwritten_unasked_or_under_a_running_bot(store):
    file = await backed_up(store)
    await save(store, "kept")
    with pytest.raises(StoreError, match="--replace"):
        await backup.restore(store.connection, store.cipher, file, replace=False)

    async def listen(read):
        while True:
            await read()

    listening = [asyncio.create_task(listen(read)) for read in Wakeups(store.connection, "work", "lane").readers()]
    await asyncio.sleep(1)
    with pytest.raises(StoreError, match="stop it"):
        await backup.restore(store.connection, store.cipher, file, replace=True)
    await cancelled(*listening)
    assert await plans(store) == ["kept"]


async def test_no_bot_starts_on_half_a_restore(store, settings):
    await save(store, "a")
    file = await backed_up(store)
    with pytest.raises(Unreadable):
        await backup.restore(store.connection, store.cipher, io.BytesIO(file.getvalue()[:-1]), replace=True)
    with pytest.raises(StoreError, match="has not finished"):
        async with open_store(settings):
            pass
    await backup.restore(store.connection, store.cipher, file, replace=True)
    assert not await store.connection.redis.exists(keys.RESTORING)


def test_any_cut_or_changed_byte_is_noticed():
    cipher, file = Cipher("k"), io.BytesIO()
    writer = backup_format.Writer(file, cipher)
    for page in (b"one", b"two"):
        writer.add(page)
    writer.end()
    whole, chance = file.getvalue(), Random(1)
    assert list(backup_format.pages(file, cipher)) == [b"one", b"two"]
    for at in range(len(whole)):
        for spoilt in (whole[:at], whole[:at] + bytes([whole[at] ^ chance.randint(1, 255)]) + whole[at + 1 :]):
            with pytest.raises(Unreadable):
                list(backup_format.pages(io.BytesIO(spoilt), cipher))
    with pytest.raises(Unreadable, match="newer"):
        list(backup_format.pages(io.BytesIO(whole.replace(b"backup 1", b"backup 2")), cipher))
    with pytest.raises(Unreadable, match="OTHERCHAIR_SECRET_KEY"):
        list(backup_format.pages(file, Cipher("another")))


async def test_a_backup_of_format_1_still_opens(settings):
    """Its records were given no expiry, so that it never ages."""
    file = io.BytesIO((Path(__file__).parents[1] / "data/format-1.backup").read_bytes())
    async with open_connection(settings) as connection:
        await connection.holds_data()
        await backup.restore(connection, Cipher("k"), file, replace=False)
    async with open_store(settings) as store:
        assert (await store.snapshot(store.conversation("a"))).records[SafetyPlan].answers == {"signs": "a"}
        assert [due.name for due in await store.due_by(SOON)] == ["later"]
