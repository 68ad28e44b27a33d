"""The connection to Redis, and the check that the secret key fits what is stored."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis

from otherchair.storage import keys
from otherchair.storage.cipher import Cipher
from otherchair.storage.errors import StoreError, StoreUnavailable, Unreadable

Argument = bytes | str | int | float
SOCKET_TIMEOUT = 10


@contextmanager
def reaching() -> Iterator[None]:
    try:
        yield
    except (exceptions.RedisError, OSError) as error:
        raise StoreUnavailable(f"Redis is not answering ({type(error).__name__}).") from error


class Connection:
    def __init__(self, url: str) -> None:
        # A client made from a pool never retries by itself, so no write is applied twice behind our back.
        try:
            pool = BlockingConnectionPool.from_url(
                url, max_connections=64, timeout=10, socket_timeout=SOCKET_TIMEOUT, socket_connect_timeout=4, protocol=2
            )
        except ValueError:
            raise StoreError(
                "REDIS_URL is not a Redis address; it should look like redis://localhost:6379/0."
            ) from None
        options = pool.connection_kwargs
        self._place = options.get("path") or f"{options.get('host', 'localhost')}:{options.get('port', 6379)}"
        self.redis: Any = Redis.from_pool(pool)

    async def holds_data(self) -> bool:
        try:
            return bool(await self.redis.exists(keys.NAMING_SECRET))
        except exceptions.AuthenticationError:
            raise StoreError(f"Redis at {self._place} refused the password; check REDIS_URL.") from None
        except (exceptions.RedisError, OSError):
            raise StoreError(f"Cannot reach Redis at {self._place}; start it, or check REDIS_URL.") from None

    async def naming_secret(self, cipher: Cipher) -> bytes:
        """Stored sealed, so that key names survive a change of key, and a wrong key is caught before any write."""
        with reaching():
            await self.redis.set(keys.NAMING_SECRET, cipher.seal(cipher.first_naming_secret, "names"), nx=True)
            sealed = await self.redis.get(keys.NAMING_SECRET)
        try:
            return cipher.open(sealed, "names")
        except Unreadable:
            raise StoreError(
                "The secret key does not open the stored data; set OTHERCHAIR_SECRET_KEY to the one that wrote it."
            ) from None

    async def run(self, script: str, names: Sequence[str], arguments: Sequence[Argument]) -> Any:
        with reaching():
            return await self.redis.register_script(_source(script))(names, arguments)

    async def close(self) -> None:
        await self.redis.aclose()


@cache
def _source(script: str) -> bytes:
    return (Path(__file__).parent / "scripts" / f"{script}.lua").read_bytes()
