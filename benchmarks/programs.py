"""The real program as a subprocess, and the servers around it."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.servers import Telegram
from otherchair.bot.settings import Settings
from otherchair.storage.cipher import Cipher
from otherchair.storage.connection import Connection
from otherchair.storage.store import Store
from tests.support.command import PROGRAM
from tests.support.redis_server import RedisServer, free_port
from tests.support.telegram_server import TOKEN

SECRET_KEY = "a key for benchmarks"
SERVE = (PROGRAM, "serve")
SERVE_UNLIMITED = (sys.executable, "-m", "benchmarks.unlimited", "serve")
# The questions around the exercise would add no work to a round.
ROUNDS_ONLY = {"OTHERCHAIR_CHECKINS": "false", "OTHERCHAIR_FEELINGS": "false"}
_START_SECONDS = 180


def addresses(telegram: str, model: str | None = None, redis: RedisServer | None = None) -> dict[str, str]:
    settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": telegram, "OTHERCHAIR_SECRET_KEY": SECRET_KEY}
    settings |= {"OTHERCHAIR_MODEL": "simulated", "OPENAI_BASE_URL": f"{model}/v1"} if model else {}
    return settings | ({"REDIS_URL": redis.url} if redis else {})


class Program:
    """Runs in an empty folder, so that no `.env` or setting of the developer's own reaches it."""

    def __init__(self, command: Sequence[str], settings: Mapping[str, str], folder: Path) -> None:
        self.log = folder / f"{id(self)}.log"
        self._command, self._folder = command, folder
        self._monitor = f"127.0.0.1:{free_port()}"
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name.lower() not in Settings.model_fields or name == "OTHERCHAIR_ENCODER_DIR"
        }
        path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(Path(__file__).parents[1])]))
        own = {"PYTHONPATH": path, "OTHERCHAIR_HOME": str(folder / "home"), "OTHERCHAIR_MONITOR": self._monitor}
        self._environment = inherited | own | dict(settings)

    async def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, env=self._environment, cwd=self._folder, stdout=log, stderr=log
            )

    async def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def metric(self, name: str, **labels: str) -> float:
        async with aiohttp.request("GET", f"http://{self._monitor}/metrics") as response:
            families = text_string_to_metric_families(await response.text())
        samples = (sample for family in families for sample in family.samples if sample.name == name)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


@asynccontextmanager
async def listening(command: Sequence[str], settings: Mapping[str, str], telegram: Telegram) -> AsyncIterator[Program]:
    """A program that has begun to poll."""
    with TemporaryDirectory() as folder:
        program = Program(command, settings, Path(folder))
        telegram.polled.clear()
        await program.start()
        try:
            signs = [asyncio.create_task(sign) for sign in (telegram.polled.wait(), program.process.wait())]
            await asyncio.wait(signs, timeout=_START_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            for sign in signs:
                sign.cancel()
            if not telegram.polled.is_set():
                raise RuntimeError(f"The program did not start:\n{program.log.read_text()}")
            yield program
            program.process.terminate()
            await program.process.wait()
        finally:
            await program.kill()


@contextmanager
def new_redis() -> Iterator[RedisServer]:
    with TemporaryDirectory() as folder:
        server = RedisServer(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()


@asynccontextmanager
async def store_in(redis: RedisServer) -> AsyncIterator[Store]:
    """The program's store, opened from outside."""
    connection, cipher = Connection(redis.url), Cipher(SECRET_KEY)
    try:
        yield Store(connection, cipher, await connection.naming_secret(cipher))
    finally:
        await connection.close()
