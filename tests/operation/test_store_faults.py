"""A store that cannot be written, has been emptied, or holds something damaged."""

import asyncio
import json
import ssl
import subprocess

import pytest

from otherchair.agents.records.person import Journal, Profile
from otherchair.agents.routing.orchestrator import Orchestrator
from otherchair.bot.app.resources import open_store
from otherchair.bot.cli import doctor_checks
from otherchair.bot.pipeline import worker
from otherchair.bot.reports.usage import Totals
from otherchair.bot.settings import Settings
from otherchair.storage import maintenance
from otherchair.storage.connection import Connection
from otherchair.storage.embedded import embedded_server
from otherchair.storage.errors import LeaseLost, StoreDamaged, StoreError
from otherchair.storage.records import REGISTRY
from tests.operation.test_processes import beside, get
from tests.support.redis_server import free_port
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, eventually

KEY = "a key for tests"


def settings_for(redis_server, key=KEY, **more):
    return Settings(redis_url=redis_server.url, otherchair_secret_key=key, **more)


@pytest.mark.parametrize(
    ("fault", "mend", "cause"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "Redis is full"),
        ("ACL SETUSER default -@scripting", "ACL SETUSER default +@all", "allow scripts"),
    ],
)
async def test_a_store_that_refuses_writes_is_down_and_named(world, redis_server, capfd, fault, mend, cause):
    await world.start(redis_url=redis_server.url)
    person, at_risk, port = await world.in_round_one(), world.person(), free_port()
    async with beside(world, duties=(), redis_url=redis_server.url, otherchair_monitor=str(port)):
        redis_server.command(*fault.split())
        status, page = await get(port, "/health")
        assert (status, json.loads(page)["status"]) == (503, "down")
        assert cause in capfd.readouterr().err
        finding = (await doctor_checks.store(settings_for(redis_server)))[0]
        assert (finding.state, cause in finding.text) == ("FAIL", True)

        reply = person.sends(KIND["en"][0])
        at_risk.sends(CRISIS["en"])
        await eventually(lambda: at_risk.heard.by("help"))
        redis_server.command(*mend.split())
        assert (await person.waits_for(reply)).by("scene")
        assert (await get(port, "/health"))[0] == 200


async def test_doctor_warns_of_a_server_that_may_drop_data(redis_server):
    assert [one.state for one in await doctor_checks.store(settings_for(redis_server))] == ["ok", "ok"]
    redis_server.command("CONFIG", "SET", "maxmemory-policy", "volatile-lru")
    redis_server.command("CONFIG", "SET", "appendonly", "no")
    notes = [one.text for one in await doctor_checks.store(settings_for(redis_server)) if one.state == "note"]
    assert ["noeviction" in notes[0], "appendonly" in notes[1]] == [True, True]


async def test_nothing_is_orphaned_or_locked_out_after_a_flush(world, redis_server):
    await world.start(redis_url=redis_server.url)
    await world.consenting()
    await world.start(redis_url=redis_server.url, otherchair_secret_key="new", otherchair_old_secret_key=KEY)
    await maintenance.reseal(world.bot.store)
    redis_server.command("FLUSHALL")
    async with open_store(settings_for(redis_server, "mistyped")) as store:
        await store.counts()

    person = await world.consenting()
    await world.start(redis_url=redis_server.url, otherchair_secret_key="new")
    assert (await world.records(person))[Profile].consent
    with pytest.raises(StoreError, match="does not open"):
        async with open_store(settings_for(redis_server, "mistyped")):
            pass


@pytest.mark.parametrize("byte", [2, -1], ids=["in the key's name", "in the text"])
@pytest.mark.parametrize("name", ["journal", "responses", "profile"])
async def test_a_damaged_record_is_set_aside_and_counted_and_all_else_works(world, name, byte):
    await world.start()
    person, store = await world.consenting(), world.bot.store
    await world.plant(
        person, {kind.name: kind().dumped() for kind in REGISTRY.values() if kind.name in ("journal", "responses")}
    )
    conversation, redis = store.conversation(f"telegram:{person.chat}"), store.connection.redis
    sealed = bytearray(await redis.get(conversation.record(name)))
    sealed[byte] ^= 1
    await redis.set(conversation.record(name), bytes(sealed))

    assert await maintenance.count_damaged(store) == 1
    (finding,) = await doctor_checks._contents(Settings(otherchair_home=world.home, otherchair_secret_key=KEY))
    assert "set aside: 1" in str(finding)
    assert (await Totals.of(store)).people == (name != "profile")
    async with open_store(
        Settings(otherchair_home=world.home, otherchair_secret_key="new", otherchair_old_secret_key=KEY)
    ) as both:
        assert await maintenance.count_damaged(both) == 1
    said = await person.says("/export")
    assert holds(said.text, "record-damaged")
    assert any(message.file for message in said)
    assert await redis.get(conversation.damaged(name)) == sealed
    assert (await store.counts())["records:damaged"] == 1
    await person.says("/delete")
    await person.presses(0)
    assert await maintenance.count_damaged(store) == 0


async def test_a_key_is_rotated_past_a_damaged_record(world):
    await world.start()
    person, store = await world.consenting(), world.bot.store
    conversation = store.conversation(f"telegram:{person.chat}")
    await store.connection.redis.set(conversation.record(Journal.name), store.seal(conversation, b"{}")[:-1])
    await world.start(otherchair_secret_key="new", otherchair_old_secret_key=KEY)
    assert await maintenance.reseal(world.bot.store) >= 2
    await world.start(otherchair_secret_key="new")
    assert holds((await person.says("/journal")).text, "journal-empty")


async def _value(folder, *command):
    with embedded_server(folder) as url:
        connection = Connection(url)
        try:
            return await connection.redis.execute_command(*command)
        finally:
            await connection.close()


async def test_rubbish_after_a_power_cut_is_cut_off_and_a_copy_is_kept(tmp_path):
    await _value(tmp_path, "SET", "oc:kept", "yes")
    (log,) = tmp_path.glob("appendonlydir/*.incr.aof")
    log.write_bytes(damaged := log.read_bytes() + bytes(4096))
    assert await _value(tmp_path, "GET", "oc:kept") == b"yes"
    assert [path.read_bytes() for path in tmp_path.glob("damaged-*/*/*.incr.aof")] == [damaged]


async def test_files_that_cannot_be_mended_are_named_and_a_restore_replaces_them(shell):
    folder = shell.folder / "home" / "store"
    await shell.run("chat", stdin="1\n")
    assert (await shell.run("backup", "saved"))[0] == 0
    for path in folder.glob("appendonlydir/*.base.*"):
        path.write_bytes(b"REDIS0011 and then nothing of the kind")
    with pytest.raises(StoreDamaged, match="restore --replace"):
        await _value(folder, "PING")
    assert not [*folder.glob("damaged-*")]
    status, out, err = await shell.run("restore", "saved", "--replace")
    assert (status, "Restored 1 conversation" in out) == (0, True), err


@pytest.mark.slow
async def test_an_idle_bot_hardly_troubles_redis(world, redis_server):
    await world.start(redis_url=redis_server.url)
    await world.consenting()
    await asyncio.sleep(2)
    before = redis_server.command("INFO", "stats")["total_commands_processed"]
    await asyncio.sleep(10)
    assert redis_server.command("INFO", "stats")["total_commands_processed"] - before < 20


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "none", disk], capture_output=True).returncode:
        pytest.skip("Only root can make a small disk.")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.slow
async def test_a_full_disk_is_named_and_the_store_comes_back_when_it_is_freed(world, small_disk, capfd):
    await world.start(otherchair_home=small_disk)
    person, port = await world.in_round_one(), free_port()
    async with beside(world, duties=(), otherchair_home=small_disk, otherchair_monitor=str(port)):
        with pytest.raises(OSError, match="No space"):
            (small_disk / "filler").write_bytes(bytes(5_000_000))
        reply = person.sends(KIND["en"][0])
        while (await get(port, "/health"))[0] == 200:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        assert "is full; free some space" in capfd.readouterr().err
        with pytest.raises(StoreError, match=r"is full|No space"), embedded_server(small_disk / "another"):
            pass
        (small_disk / "filler").unlink()
        assert (await person.waits_for(reply)).by("scene")
    await world.stop()


async def test_a_certificate_that_is_not_trusted_is_named(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    made = await asyncio.create_subprocess_exec(
        *("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost"),
        *("-keyout", key, "-out", certificate),
        stderr=subprocess.DEVNULL,
    )
    await made.wait()
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(certificate, key)
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", ssl=context) as server:
        connection = Connection(f"rediss://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        with pytest.raises(StoreError, match="ssl_ca_certs"):
            await connection.holds_data()
        await connection.close()


async def test_a_step_that_outlasts_its_lease_is_not_repeated_for_ever(world, monkeypatch):
    person, tries, handle = await (await world.start()).consenting(), [], Orchestrator.handle

    async def overlong(orchestrator, records, arrival, now):
        if arrival.command != "export":
            return await handle(orchestrator, records, arrival, now)
        tries.append(arrival)
        raise LeaseLost

    monkeypatch.setattr(Orchestrator, "handle", overlong)
    monkeypatch.setattr(worker, "LEASE_SECONDS", 0)
    assert holds((await person.says("/export")).text, "apology")
    assert len(tries) == 2
