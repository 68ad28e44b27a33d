"""Opens the two things that every command may need: the store and the encoder."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import platformdirs
from tqdm import tqdm

from otherchair.agents.models import encoder_files
from otherchair.bot.settings import Settings
from otherchair.bot.settings.proxies import proxy_for
from otherchair.safety.common.embeddings import Embedder
from otherchair.storage import maintenance, secret_file
from otherchair.storage.cipher import Cipher
from otherchair.storage.connection import Connection
from otherchair.storage.errors import StoreError, StoreUnavailable
from otherchair.storage.store import Store

if TYPE_CHECKING:
    from otherchair.agents.models.client import OpenAIModel

_SCRUB_SECONDS = 20
_Result = TypeVar("_Result")


def secret_key_file() -> Path:
    return platformdirs.user_config_path("otherchair") / "secret.key"


@asynccontextmanager
async def open_store(settings: Settings) -> AsyncIterator[Store]:
    """Nothing is written until the key is known to fit."""
    async with open_connection(settings) as connection:
        cipher = cipher_for(settings, await connection.holds_data())
        yield Store(connection, cipher, await connection.naming_secret(cipher), settings.otherchair_inbox_depth)


@asynccontextmanager
async def open_connection(settings: Settings) -> AsyncIterator[Connection]:
    async with AsyncExitStack() as closing:
        if settings.redis_url:
            url = settings.redis_url.get_secret_value()
        elif sys.platform == "win32":
            raise StoreError("The embedded store does not run on Windows; use WSL, or set REDIS_URL.")
        else:
            from otherchair.storage.embedded import embedded_server

            url = closing.enter_context(embedded_server(settings.otherchair_home / "store"))
        connection = Connection(url)
        closing.push_async_callback(connection.close)
        yield connection


def cipher_for(settings: Settings, holds_data: bool) -> Cipher:
    """The embedded store's key is made here, unless there is data that some other key has sealed."""
    if settings.otherchair_secret_key:
        secret = settings.otherchair_secret_key.get_secret_value()
    elif settings.redis_url:
        raise StoreError("With REDIS_URL, set OTHERCHAIR_SECRET_KEY too; `otherchair key new` makes one.")
    else:
        secret = secret_file.read_or_make(secret_key_file(), holds_data)
    older = settings.otherchair_old_secret_key
    return Cipher(secret, [older.get_secret_value()] if older else [])


async def scrub_file(settings: Settings, store: Store) -> None:
    """Clears deleted and expired data from the embedded store's file. Another server's are its operator's business."""
    if not settings.redis_url:
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_SCRUB_SECONDS):
                await maintenance.rewrite_file(store.connection)


def open_encoder(settings: Settings, on_progress: encoder_files.OnProgress | None = None) -> Embedder:
    """Blocks through the download, with a progress bar unless the caller shows its own."""
    from otherchair.agents.models.encoder import Encoder

    with _progress_bar() as advance:
        folder = encoder_files.prepare(settings.otherchair_encoder_dir, on_progress or advance)
    try:
        # Beside a model's seconds, nobody notices a few milliseconds.
        return Encoder(folder, hurried=settings.provider is None)
    except Exception as error:
        raise encoder_files.EncoderUnavailable(f"its copy is damaged, so delete {folder}") from error


def model_client(settings: Settings, name: str) -> "OpenAIModel":
    from otherchair.agents.models.client import OpenAIModel

    key, address = settings.openai_api_key, settings.openai_base_url
    return OpenAIModel(
        name, key.get_secret_value() if key else None, address, settings.otherchair_reasoning, proxy_for(address)
    )


async def in_daemon_thread(work: Callable[[], _Result]) -> _Result:
    """For work that must not keep the program from exiting, such as a long download."""
    outcome: Future[_Result] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)


@contextmanager
def _progress_bar() -> Iterator[encoder_files.OnProgress]:
    bars: list[tqdm] = []

    def advance(arrived: int) -> None:
        if not bars:
            total = encoder_files.DOWNLOAD_BYTES
            bars.append(
                tqdm(desc="Downloading the encoder (once)", total=total, unit="B", unit_scale=True, mininterval=1)
            )
        bars[0].update(arrived - bars[0].n)

    try:
        yield advance
    finally:
        for bar in bars:
            bar.close()
