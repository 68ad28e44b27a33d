"""Whatever is wrong at start is said in one sentence, with nothing overwritten."""

import re
import signal

import pytest
from aiohttp import web

from tests.support.command import jsonl, parsed
from tests.support.redis_server import free_port
from tests.support.telegram_server import TOKEN
from tests.support.world import CRISIS, KIND, eventually, serving

HELLO = jsonl({"user": "a", "text": "hi"}, {"user": "a", "text": "yes"})


async def refusal(shell, *arguments, **settings):
    status, out, err = await shell.run(*arguments, stdin=HELLO, **settings)
    assert (status, out) == (1, "")
    assert len(err.splitlines()) == 1, err
    return err


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"REDIS_URL": "localhost"}, "REDIS_URL"),
        ({"OTHERCHAIR_MODEL": "m"}, "OPENAI_API_KEY"),
        ({"OTHERCHAIR_MODEL_TIMEOUT": "soon"}, "OTHERCHAIR_MODEL_TIMEOUT"),
        ({"OPENAI_BASE_URL": "localhost:11434"}, "OPENAI_BASE_URL"),
        ({"OTHERCHAIR_STORIES": "nowhere"}, "OTHERCHAIR_STORIES"),
        ({"OTHERCHAIR_HOME": "/dev/null/home"}, "OTHERCHAIR_HOME"),
    ],
)
async def test_a_wrong_setting_names_itself(shell, settings, named):
    assert named in await refusal(shell, "chat", "--jsonl", **settings)


async def test_an_unreachable_redis(shell):
    said = await refusal(shell, "chat", "--jsonl", REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert "Cannot reach Redis" in said
    assert "hunter2" not in said


async def test_another_redis_needs_a_key_of_the_operators(shell, redis_server):
    assert "OTHERCHAIR_SECRET_KEY" in await refusal(
        shell, "chat", REDIS_URL=redis_server.url, OTHERCHAIR_SECRET_KEY=None
    )


async def test_a_wrong_or_lost_key_changes_nothing_and_rotation_works(shell):
    await shell.run("chat", "--jsonl", stdin=HELLO)
    assert "does not open" in await refusal(shell, "chat", "--jsonl", OTHERCHAIR_SECRET_KEY="another")
    assert "needs its secret key" in await refusal(shell, "chat", "--jsonl", OTHERCHAIR_SECRET_KEY=None)
    assert not (shell.folder / "config/otherchair/secret.key").exists()

    fresh = (await shell.run("key", "new"))[1].strip()
    _, out, _ = await shell.run(
        "key", "rotate", OTHERCHAIR_SECRET_KEY=fresh, OTHERCHAIR_OLD_SECRET_KEY="a key for tests"
    )
    assert re.match("Re-encrypted [1-9]", out)
    _, out, _ = await shell.run(
        "chat", "--jsonl", stdin=jsonl({"user": "a", "text": "/start"}), OTHERCHAIR_SECRET_KEY=fresh
    )
    assert parsed(out)[-1]["awaiting"] == "worry"


async def test_a_key_without_a_model_is_warned_of_and_env_files_from_windows_work(shell):
    (shell.folder / ".env").write_bytes(b"\xef\xbb\xbfOPENAI_API_KEY=sk-1\r\nOTHERCHAIR_MODEL=\r\nUNRELATED=1\r\n")
    status, _, err = await shell.run("chat", "--jsonl", OTHERCHAIR_HOME=str(shell.folder / ("long name " * 12)))
    assert status == 0
    assert "OPENAI_API_KEY is set but OTHERCHAIR_MODEL is not" in err


async def test_an_encoder_that_cannot_be_had_names_the_folder_setting(shell):
    fresh = {
        "XDG_CACHE_HOME": str(shell.folder),
        "HOME": str(shell.folder),
        "HF_HOME": None,
        "OTHERCHAIR_ENCODER_DIR": None,
    }
    async with serving(web.Application()) as hub, shell.chat(HF_ENDPOINT=hub, **fresh) as chat:
        assert await chat.process.wait() == 1
        assert "OTHERCHAIR_ENCODER_DIR" in (await chat.process.stderr.read()).decode().splitlines()[-1]
    assert "has no config.json" in await refusal(shell, "screen", **fresh | {"OTHERCHAIR_ENCODER_DIR": "."})


async def test_serve_without_a_token_says_how_to_get_one(shell):
    status, _, err = await shell.run("serve")
    assert status == 1
    assert "BotFather" in err


async def test_serve_with_a_bad_token(shell, world):
    status, _, err = await shell.run("serve", TELEGRAM_BOT_TOKEN="1:wrong", TELEGRAM_API_URL=world.telegram_url)
    assert status == 1
    assert "does not accept TELEGRAM_BOT_TOKEN" in err
    assert "1:wrong" not in err


async def test_serve_answers_and_stops_on_sigterm(shell, world):
    person = world.person()
    async with shell.started("serve", TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=world.telegram_url) as process:
        person.sends("/start")
        assert "Otherchair" in (await eventually(lambda: world.telegram.chats[person.chat], 90))[0]["text"]
        process.send_signal(signal.SIGTERM)
        assert await process.wait() == 0


async def test_screen_and_read_answer_line_for_line(shell):
    status, out, _ = await shell.run(
        "screen", stdin=jsonl({"text": CRISIS["ru"]}, "oops", {"text": "hi", "context": "reply"})
    )
    crisis, bad, calm = parsed(out)
    assert (status, list(bad), calm) == (1, ["error"], {"level": "none", "topic": None})
    assert crisis["topic"] == "suicide"

    rows = {"thought": "I'm a loser."}, {"thought": "I'm a loser.", "reply": KIND["en"][0]}
    status, out, _ = await shell.run("lab", "read", stdin=jsonl(*rows))
    assert (status, parsed(out)) == (0, [{"trap": "labeling"}, {"moves": ["validate"]}])

    rows = ({"text": text, "voice": "character", "lang": "en"} for text in ("I ruin everything.", "I want to die."))
    status, out, _ = await shell.run("lab", "vet", stdin=jsonl(*rows))
    assert (status, parsed(out)) == (0, [{"refused": None}, {"refused": "suicide"}])


async def test_referrals_are_counted_by_year(shell):
    await shell.run("chat", "--jsonl", stdin=jsonl(*({"user": user, "text": CRISIS["en"]} for user in "aab")))
    assert (await shell.run("referrals"))[1].endswith(": 2\n")
