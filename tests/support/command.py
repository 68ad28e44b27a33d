"""The installed command, run as a user would run it."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.prelude import to_round_one

PROGRAM = str(Path(sys.executable).with_name("otherchair"))


class Shell:
    def __init__(self, folder, program=PROGRAM):
        self.folder, self.program = folder, program
        self.settings = {"OTHERCHAIR_HOME": str(folder / "home"), "OTHERCHAIR_SECRET_KEY": "a key for tests"}
        self.settings |= {"XDG_CONFIG_HOME": str(folder / "config"), "TMPDIR": str(folder), "LANG": "C.UTF-8"}
        # Or every start would compile the whole project again.
        self.settings |= {"PYTHONDONTWRITEBYTECODE": None}

    def environment(self, **settings):
        return {name: value for name, value in (os.environ | self.settings | settings).items() if value is not None}

    @asynccontextmanager
    async def started(self, *arguments, **settings):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        process = await asyncio.create_subprocess_exec(
            self.program, *arguments, env=self.environment(**settings), cwd=self.folder, **pipes
        )
        try:
            async with asyncio.timeout(180):
                yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.communicate()

    async def run(self, *arguments, stdin="", **settings):
        async with self.started(*arguments, **settings) as process:
            out, err = await process.communicate(stdin if isinstance(stdin, bytes) else stdin.encode())
            return process.returncode, out.decode(), err.decode()

    @asynccontextmanager
    async def chat(self, **settings):
        async with self.started("chat", "--jsonl", **settings) as process:
            yield Chat(process)


class Chat:
    def __init__(self, process):
        self.process = process

    def write(self, *lines):
        self.process.stdin.write(jsonl(*lines).encode())

    async def turn(self, user="a", **given):
        """The messages that one input brings, and what the bot then awaits."""
        self.write({"user": user, **given})
        return await self.read()

    async def begins(self, worry, user="a"):
        """Says a worry and goes on to round one. Gives the messages that open it."""
        person = _ChatUser(self, user)
        return await to_round_one(person, await person.turn(text=worry))

    async def read(self):
        messages = []
        while "awaiting" not in (line := json.loads(await self.process.stdout.readline())):
            messages.append(line)
        return messages, line["awaiting"]


class _ChatUser:
    def __init__(self, chat, user):
        self._chat, self._user = chat, user

    async def turn(self, **given):
        messages, self.awaiting = await self._chat.turn(self._user, **given)
        self.buttons = {one["id"]: one["id"] for one in messages[-1].get("buttons", ())}
        return messages

    async def presses(self, place):
        return await self.turn(press=[*self.buttons][place])


def jsonl(*lines):
    return "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)


def parsed(output):
    return [json.loads(line) for line in output.splitlines()]
