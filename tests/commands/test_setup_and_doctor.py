"""Both commands, run in this process against local servers."""

import asyncio
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

import discord
import pytest
import typer
from aiohttp import web
from dotenv import dotenv_values
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from otherchair.bot.adapters.base import PlatformError
from otherchair.bot.app.platforms import adapters_for
from otherchair.bot.cli import doctor_checks, local_servers
from otherchair.bot.cli.doctor import doctor
from otherchair.bot.cli.setup import setup
from otherchair.bot.lab.simulation import profile_choice
from otherchair.bot.settings import Settings, SettingsError, env_file, load_settings
from tests.study.support import joined, study_file
from tests.support.model_server import completion, error, hang, reads_the_probes
from tests.support.redis_server import free_port
from tests.support.telegram_server import TOKEN
from tests.support.world import STRINGS, Clock, serving

DISCORD_TOKEN = "MTIz.discord.token"
KEY = "sk-kept-out-of-sight"


async def discord_api(request):
    user = {"id": "123", "username": "Otherchair", "discriminator": "0", "avatar": None}
    application = {"id": "123", "name": "Otherchair", "description": "", "icon": None, "verify_key": "", "owner": user}
    application |= {"bot_public": False, "bot_require_code_grant": False}
    if request.headers["Authorization"] != f"Bot {DISCORD_TOKEN}":
        return web.json_response({"message": "401: Unauthorized", "code": 0}, status=401)
    response = web.json_response(user if "users" in request.path else application)
    response.headers["Content-Type"] = "application/json"
    return response


@pytest.fixture
async def run(world, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TELEGRAM_API_URL", world.telegram_url)
    monkeypatch.setenv("OTHERCHAIR_HOME", str(world.home))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    api = web.Application()
    api.router.add_get("/{path:.*}", discord_api)
    monkeypatch.setattr(discord.http.Route, "BASE", await world.servers.enter_async_context(serving(api)))
    monkeypatch.setattr("otherchair.bot.cli.setup.OPENAI", world.model_url)
    monkeypatch.setattr(local_servers, "PORTS", (urlsplit(world.model_url).port,))

    async def run(command, *answers, **settings):
        app = typer.Typer()
        app.command()(command)
        typed = "".join(f"{answer}\n" for answer in answers)
        result = await asyncio.to_thread(CliRunner().invoke, app, input=typed, env=settings, catch_exceptions=False)
        return result.exit_code, result.output

    return run


def saved():
    return dotenv_values(".env")


async def test_setup_checks_each_answer_and_doctor_agrees(run, world):
    tokens = ["1:wrong", "y", "two words", f' "{TOKEN}" ', "wrong", "y", DISCORD_TOKEN]
    status, out = await run(setup, *tokens, "4", "2", "", KEY, "", "writer", "ears")
    assert status == 0
    for said in ("BotFather", "accept TELEGRAM_BOT_TOKEN", "accept DISCORD_BOT_TOKEN", "t.me/otherchair_test_bot"):
        assert said in out
    assert saved() == {
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "DISCORD_BOT_TOKEN": DISCORD_TOKEN,
        "OPENAI_BASE_URL": world.model_url,
        "OPENAI_API_KEY": KEY,
        "OTHERCHAIR_MODEL": "writer",
        "OTHERCHAIR_PROFILE": "reactions",
        "OTHERCHAIR_REASONING": "none",
        "OTHERCHAIR_TRANSCRIPTION_MODEL": "ears",
    }
    assert env_file.FILE.stat().st_mode & 0o777 == 0o600

    before = saved()
    assert (await run(setup, "", "", "", ""))[0] == 0
    assert saved() == before

    world.model.calls.clear()
    status, out = await run(doctor)
    assert status == 0
    checked = [line.split()[1] for line in out.splitlines() if line.startswith("ok")]
    assert checked == ["Telegram:", "Discord:", "Redis:", "Key:", "Encoder:", "Model:", "Voice:"]
    assert "discord.com/oauth2/authorize?client_id=123" in out
    assert not any(secret in out for secret in (TOKEN, DISCORD_TOKEN, KEY))
    assert [call.body["response_format"]["type"] for call in world.model.calls] == ["json_schema"]
    assert {method for method, _ in world.telegram.calls} == {"getMe", "getWebhookInfo"}
    # Nothing has tied the empty store to a key.
    await world.start()


async def test_stopping_half_way_keeps_what_was_checked_and_every_other_line(run):
    env_file.FILE.write_bytes("\ufeffexport TELEGRAM_BOT_TOKEN=\r\n# Заметка\r\nOTHER='a b'".encode())
    status, _ = await run(setup, TOKEN, "wrong", "n", "n")
    assert status == 1
    assert env_file.FILE.read_text(encoding="utf-8") == f"TELEGRAM_BOT_TOKEN={TOKEN}\n# Заметка\nOTHER='a b'\n"


@pytest.mark.parametrize(("encoding", "afterwards"), [("utf-16", "utf-8"), ("cp1251", "cp1251")])
async def test_setup_changes_a_file_saved_on_windows(run, world, encoding, afterwards):
    env_file.FILE.write_bytes("# Заметка… вот\r\nOTHER=1\r\n".encode(encoding))
    assert (await run(setup, TOKEN, "", "3", world.model_url, "", "local", ""))[0] == 0
    assert env_file.FILE.read_text(afterwards).startswith(f"# Заметка… вот\nOTHER=1\nTELEGRAM_BOT_TOKEN={TOKEN}\n")


@pytest.mark.parametrize(
    ("script", "profile", "wait"),
    [
        (reads_the_probes, "full", None),
        (lambda call: None, "reactions", None),
        (lambda call: {"move": "attack"} if "lol" in call.given else reads_the_probes(call), "reactions", None),
        (lambda call: None if call.role == "judge" else hang(call), "reactions", "120"),
    ],
    ids=["able", "finds everything kind", "blames once", "slow"],
)
async def test_setup_finds_a_server_here_and_picks_its_profile(run, world, monkeypatch, script, profile, wait):
    world.model.script = script
    monkeypatch.setattr(profile_choice, "QUICK_SECONDS", 0.01 if wait else 60)
    status, out = await run(setup, "", "", "3", "", "", "")
    assert (status, saved()["OPENAI_BASE_URL"], saved()["OTHERCHAIR_MODEL"]) == (0, world.model_url, "scripted")
    assert (load_settings().otherchair_profile, saved().get("OTHERCHAIR_MODEL_TIMEOUT")) == (profile, wait)
    assert f"OTHERCHAIR_PROFILE={profile}: it" in out


async def test_something_else_on_a_port_is_no_model_server(run, world, monkeypatch):
    monkeypatch.setattr(local_servers, "PORTS", (urlsplit(world.telegram_url).port,))
    _, out = await run(setup, "", "", "3")
    assert "make local-model" in out


async def test_one_servers_key_is_not_sent_to_another(run, world):
    old = f"http://127.0.0.1:{free_port()}/v1"
    env_file.save({"OPENAI_BASE_URL": old, "OPENAI_API_KEY": KEY, "OTHERCHAIR_MODEL": "gone"})
    status, out = await run(setup, "", "", "n", "3", "localhost", world.model_url, "", "local", OTHERCHAIR_MODEL="gone")
    assert status == 0
    assert KEY not in world.model.calls[0].request.headers["Authorization"]
    assert (saved()["OPENAI_API_KEY"], saved()["OTHERCHAIR_MODEL"]) == ("", "local")
    assert "unset OTHERCHAIR_MODEL" in out


@given(st.text(st.characters(max_codepoint=127), max_size=12).filter(env_file.is_plain), st.booleans())
def test_a_value_is_read_back_as_it_was_written(value, there_before):
    text = env_file.changed("A=1\nname = old\nNAMES=2" if there_before else "A=1\nNAMES=2", {"NAME": f"x{value}"})
    assert dotenv_values(stream=StringIO(text)) == {"A": "1", "NAME": f"x{value}", "NAMES": "2"}


@pytest.mark.parametrize(
    ("script", "remedy"),
    [
        (lambda _: error(401, KEY), "OPENAI_API_KEY"),
        (lambda _: error(404), "check OTHERCHAIR_MODEL"),
        (lambda _: error(429), "billing"),
        (lambda _: web.Response(text="<html>"), "OPENAI_BASE_URL"),
        (lambda _: completion("Hello!"), "choose another"),
        (hang, "OTHERCHAIR_MODEL_TIMEOUT"),
    ],
)
async def test_a_failing_model_is_told_with_its_remedy(world, script, remedy):
    world.model.script = script
    model = {"otherchair_model": "m", "otherchair_model_timeout": 0.1 if script is hang else 20}
    (finding,) = await doctor_checks.model(Settings(_env_file=None, openai_base_url=world.model_url, **model))
    assert finding.failed
    assert remedy in finding.text
    assert KEY not in finding.text


async def test_doctor_goes_on_past_a_failure_and_names_each(run, world):
    hook = "https://bot.example/telegram"
    world.telegram.webhook = {"url": hook}
    world.telegram.webhook_status = {"pending_update_count": 3, "last_error_message": "Connection refused"}
    settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_WEBHOOK_URL": hook, "DISCORD_BOT_TOKEN": "wrong"}
    settings |= {"REDIS_URL": f"redis://:hunter2@127.0.0.1:{free_port()}", "OTHERCHAIR_STORIES": "nowhere"}
    status, out = await run(doctor, **settings)
    failed = [line.split()[1] for line in out.splitlines() if line.startswith("FAIL")]
    assert (status, failed) == (1, ["Webhook:", "Discord:", "Your", "Redis:"])
    assert "127.0.0.1:8080" in out
    assert "hunter2" not in out


@pytest.mark.parametrize("name", ["STORIES", "HELPLINES", "QUESTIONNAIRES", "STUDY"])
async def test_doctor_finds_what_a_start_would_warn_of_or_stop_at(run, tmp_path, name):
    env_file.FILE.write_text(f"OTHERCHAIR_MODLE=m\nOTHERCHAIR_{name}=nowhere\n")
    misspelt, *_, unreadable = await doctor_checks.files(load_settings())
    assert "did you mean OTHERCHAIR_MODEL?" in misspelt.text
    assert unreadable.failed
    assert unreadable.text.startswith(f"OTHERCHAIR_{name} names {tmp_path / 'nowhere'}")
    (tmp_path / "nowhere").touch()
    assert (await doctor_checks.files(load_settings()))[-1].failed


async def test_doctor_finds_a_study_whose_allocation_has_changed(run, world, tmp_path):
    await world.start(otherchair_study=study_file(tmp_path))
    await joined(world)
    settings = {"OTHERCHAIR_SECRET_KEY": "a key for tests", "OTHERCHAIR_STUDY": "study.yaml"}
    assert (await run(doctor, **settings))[0] == 0
    study_file(tmp_path, seed=8)
    assert "FAIL  Study: study.yaml, line 1, id: people have joined" in (await run(doctor, **settings))[1]


async def test_doctor_tries_the_key_on_stored_data_beside_a_running_bot(run, world):
    await (await world.start()).consenting()
    status, out = await run(doctor, OTHERCHAIR_SECRET_KEY="another")
    assert status == 1
    assert "FAIL  Key: The secret key does not open" in out
    assert (await run(doctor, OTHERCHAIR_SECRET_KEY="a key for tests"))[0] == 0


def test_a_token_that_cannot_be_right_stops_only_its_own_platform():
    def lanes(**settings):
        return [
            one.lane.partition("-")[0] for one in adapters_for(Settings(_env_file=None, **settings), STRINGS, Clock())
        ]

    assert lanes(telegram_bot_token=TOKEN, discord_bot_token=DISCORD_TOKEN) == ["telegram", "discord"]
    assert lanes(telegram_bot_token="токен", discord_bot_token=DISCORD_TOKEN) == ["discord"]
    with pytest.raises(PlatformError, match="TELEGRAM_BOT_TOKEN"):
        lanes(telegram_bot_token="токен")
    with pytest.raises(SettingsError, match=r"(?s)BotFather.*discord\.com/developers"):
        lanes()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("TELEGRAM_WEBHOOK_LISTEN", value) for value in ("localhost", "99999", "http://a:1", ":80")),
        ("TELEGRAM_WEBHOOK_SECRET", "has spaces"),
        ("OTHERCHAIR_ALLOWED", "@someone"),
        ("TELEGRAM_API_URL", "http://127.0.0.1:port"),
    ],
)
def test_a_wrong_platform_setting_names_itself(name, value, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path(".env").write_text("TELEGRAM_WEBHOOK_LISTEN=9000\n")
    assert load_settings().telegram_webhook_listen == ("127.0.0.1", 9000)
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError, match=f"^{name} is not right"):
        load_settings()
