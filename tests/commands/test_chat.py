import asyncio
import os
import pty
import termios
from pathlib import Path

import pytest

from tests.support.command import jsonl, parsed
from tests.support.prelude import TYPED_WAY_ON
from tests.support.world import KIND, WORRY, eventually


def text_of(messages):
    return "\n".join(message["text"] for message in messages)


async def test_killed_in_round_three_it_resumes_there(shell):
    async with shell.chat(OTHERCHAIR_SECRET_KEY=None) as chat:
        (welcome,), awaiting = await chat.turn(text="привет", lang="ru")
        assert (awaiting, welcome.keys()) == ("consent", {"user", "role", "text", "buttons"})
        assert (await chat.turn(press=welcome["buttons"][0]["id"]))[1] == "worry"
        await chat.begins(WORRY["ru"])
        for text in KIND["ru"][:2]:
            third, awaiting = await chat.turn(text=text)
        assert "Раунд 3" in text_of(third)
        chat.process.kill()
    await eventually(lambda: not (shell.folder / "home/store/redis.sock").exists())
    assert (shell.folder / "config/otherchair/secret.key").stat().st_mode & 0o077 == 0

    async with shell.chat(OTHERCHAIR_SECRET_KEY=None) as chat:
        (offer,), awaiting = await chat.turn(text="/start")
        assert "раунд 3 из 5" in offer["text"]
        resumed, awaiting = await chat.turn(press=offer["buttons"][0]["id"])
        assert (resumed[:2], awaiting) == (third[1:3], "reply")


async def test_two_commands_share_one_store(shell):
    async with shell.chat() as first, shell.chat() as second:
        for text in ("hi", "yes", WORRY["en"], *TYPED_WAY_ON):
            ours, theirs = await asyncio.gather(first.turn("a", text=text), second.turn("b", text=text))
            assert ({m["user"] for m in ours[0]}, {m["user"] for m in theirs[0]}) == ({"a"}, {"b"})
        first.process.stdin.close()
        assert await first.process.wait() == 0
        assert "Round 2" in text_of((await second.turn("a", text=KIND["en"][0]))[0])
        second.process.stdin.close()
        assert await second.process.wait() == 0
    assert not (shell.folder / "home/store/redis.sock").exists()


async def test_a_piped_script_goes_a_turn_at_a_time_and_bad_lines_lose_nothing(shell):
    bad = ["not json", "[1]", '{"text": "no user"}', '{"user": "a", "text": 5}', "[" * 5000]
    texts = ["hi", "yes", WORRY["en"], *TYPED_WAY_ON, "", "\ud83d", KIND["en"][0], "/settings", "2", "/export"]
    lines = [{"user": "a", "text": text} for text in texts]
    status, out, err = await shell.run(
        "chat", "--jsonl", stdin=jsonl(*lines[:3], *bad, "", *lines[3:]).encode() + b"\xff\xfe"
    )
    printed = parsed(out)

    assert status == 0
    assert [line["awaiting"] for line in printed if "awaiting" in line] == [
        "consent",
        "worry",
        *["choice"] * (len(TYPED_WAY_ON) + 1),
        *["reply"] * 4,
        *["choice"] * 3,
    ]
    assert [line.split(":")[0] for line in err.splitlines() if line.startswith("Line")] == [
        f"Line {n}" for n in (4, 5, 6, 7, 8, 16 + len(TYPED_WAY_ON))
    ]
    assert sum(line.get("edit", False) for line in printed) == 1
    assert WORRY["en"] in Path(next(line["file"] for line in printed if "file" in line)).read_text()  # noqa: ASYNC240


async def test_quick_parts_are_one_reply_and_each_is_acknowledged(shell):
    async with shell.chat() as chat:
        for text in ("hi", "yes"):
            await chat.turn(text=text)
        await chat.begins(WORRY["en"])
        chat.write(*({"user": "a", "text": part} for part in KIND["en"][:3]))
        messages = [message for _ in range(3) for message in (await chat.read())[0]]
        assert [message["role"] for message in messages].count("scene") == 1


@pytest.mark.parametrize("key", [b"\x03", b"\x04"], ids=["ctrl-c", "ctrl-d"])
async def test_the_terminal_has_colour_numbers_and_a_clean_exit(shell, key):
    ours, theirs = pty.openpty()
    modes, screen = termios.tcgetattr(theirs), bytearray()
    environment = shell.environment(TERM="xterm", OTHERCHAIR_PACE="0.3", NO_COLOR=None, LC_ALL=None)
    process = await asyncio.create_subprocess_exec(
        shell.program, "chat", stdin=theirs, stdout=theirs, stderr=theirs, env=environment, cwd=shell.folder
    )
    asyncio.get_running_loop().add_reader(ours, lambda: screen.extend(os.read(ours, 4096)))
    try:
        steps = {"I agree": "1\r", "Pick a theme": f"{WORRY['en']}\r", "Not that feeling": "1\r", "ask again": "skip\r"}
        for shown, typed in (steps | {"Example": key.decode()}).items():
            await eventually(lambda shown=shown: shown.encode() in screen, seconds=90)
            os.write(ours, typed.encode())
        assert await asyncio.wait_for(process.wait(), 30) == 0
        await eventually(lambda: b"Take care" in screen)
        assert termios.tcgetattr(theirs) == modes
    finally:
        asyncio.get_running_loop().remove_reader(ours)
        os.close(ours), os.close(theirs)
        if process.returncode is None:
            process.kill()
    assert b"\x1b[35m" in screen
    assert any(frame in screen.decode() for frame in "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
    assert b"Traceback" not in screen
