"""The connection to Redis or a Redis cluster, and the check that the secret key fits what is stored."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from otherchair.storage import keys
from otherchair.storage.cipher import Cipher
from otherchair.storage.errors import StoreError, StoreUnavailable, Unreadable

Argument = bytes | str | int | float
Command = tuple[str, str, *tuple[Argument, ...]]
"""A command's name, its one key, and the rest."""

_OPTIONS: dict[str, Any] = {"socket_timeout": 10, "socket_connect_timeout": 4, "protocol": 2}
_FAULTS = (exceptions.RedisError, exceptions.RedisClusterException, OSError)
# A cluster's client fails instead of waiting when its connections are all in use.
_CONNECTIONS_A_NODE = 1000
_REFUSALS = {
    "OutOfMemory|OOM |maxmemory": "Redis is full and refuses writes; raise its maxmemory.",
    "MISCONF": "Redis cannot write to its disk, which may be full, and so refuses writes.",
    "ReadOnly|READONLY|read only": "Redis is a read-only replica; point REDIS_URL at the primary.",
    "NoPermission|NOPERM|no permissions|unknown command": (
        "Redis forbids a command that the bot needs; allow scripts, and all commands on the keys oc:*."
    ),
}


@contextmanager
def reaching() -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        cause = next((said for sign, said in _REFUSALS.items() if re.search(sign, repr(error) + str(error))), None)
        raise StoreUnavailable(cause or f"Redis is not answering ({type(error).__name__}).") from error


class Connection:
    def __init__(self, url: str) -> None:
        # A client made from a pool never retries by itself, so no write is applied twice behind our back.
        try:
            pool = BlockingConnectionPool.from_url(url, max_connections=64, timeout=10, **_OPTIONS)
        except ValueError:
            raise StoreError(
                "REDIS_URL is not a Redis address; it should look like redis://localhost:6379/0."
            ) from None
        options = pool.connection_kwargs
        self._place = options.get("path") or f"{options.get('host', 'localhost')}:{options.get('port', 6379)}"
        self._url = url
        self.redis: Any = Redis.from_pool(pool)

    @property
    def is_cluster(self) -> bool:
        return isinstance(self.redis, RedisCluster)

    async def holds_data(self) -> bool:
        """The first thing asked, so it also finds out whether the address is one node of a cluster."""
        try:
            await self._follow_cluster()
            return bool(await self.redis.exists(keys.NAMING_SECRET))
        except exceptions.AuthenticationError:
            raise StoreError(f"Redis at {self._place} refused the password; check REDIS_URL.") from None
        except (exceptions.ClusterError, exceptions.RedisClusterException):
            raise StoreError(
                f"The Redis cluster at {self._place} is not whole; start all its nodes, or check REDIS_URL."
            ) from None
        except exceptions.ResponseError:
            raise StoreError(
                f"Redis at {self._place} refused a command; check the user and the database number in REDIS_URL."
            ) from None
        except _FAULTS as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise StoreError(
                    f"The certificate of Redis at {self._place} is not trusted; add ?ssl_ca_certs=FILE to REDIS_URL."
                ) from None
            raise StoreError(f"Cannot reach Redis at {self._place}; start it, or check REDIS_URL.") from None

    async def naming_secret(self, cipher: Cipher) -> bytes:
        """Stored sealed, so that key names survive a change of key, and a wrong key is caught before any write.

        An empty store is left empty, or one command with a mistyped key would lock the right one out.
        """
        with reaching():
            if await self.redis.exists(keys.RESTORING):
                raise StoreError("A restore has not finished; let it, or run `otherchair restore --replace` again.")
            sealed = await self.redis.get(keys.NAMING_SECRET)
        try:
            return cipher.open(sealed, "names") if sealed else cipher.first_naming_secret
        except Unreadable:
            raise StoreError(
                "The secret key does not open the stored data; set OTHERCHAIR_SECRET_KEY to the one that wrote it."
            ) from None

    async def try_writing(self) -> None:
        """A scripted write, as every step makes."""
        await self.together([("SET", keys.PROBE, 1, "PX", 1)])

    async def risks(self) -> list[str]:
        """How the server is set up to lose data. Some hosted ones will not say."""
        with reaching(), suppress(exceptions.ResponseError):
            about = await self.redis.info("memory") | await self.redis.info("persistence")
            policy, found = about.get("maxmemory_policy", "noeviction"), []
            if policy != "noeviction":
                found.append(f"When it is full it drops people's data ({policy}); set maxmemory-policy to noeviction.")
            if not about.get("aof_enabled", True):
                found.append("It keeps no append-only file, so a restart loses data; set appendonly to yes.")
            return found
        return []

    async def run(self, script: str, names: Sequence[str], arguments: Sequence[Argument]) -> Any:
        source, sha = _script(script)
        with reaching():
            try:
                return await self.redis.evalsha(sha, len(names), *names, *arguments)
            except exceptions.NoScriptError:
                return await self.redis.eval(source, len(names), *names, *arguments)

    async def together(self, commands: Sequence[Command]) -> Any:
        """Runs commands on one partition's keys as one, and gives their replies."""
        names: list[str] = []
        arguments = packed(commands, names)
        return await self.run("together", names, arguments)

    async def close(self) -> None:
        await self.redis.aclose()

    async def _follow_cluster(self) -> None:
        about: dict[str, Any] = {}
        with suppress(exceptions.NoPermissionError):
            about = {} if self.is_cluster else await self.redis.info("cluster")
        if about.get("cluster_enabled"):
            await self.redis.aclose()
            never = Retry(NoBackoff(), 0)
            self.redis = RedisCluster.from_url(self._url, max_connections=_CONNECTIONS_A_NODE, retry=never, **_OPTIONS)
            await self.redis.initialize()


def packed(commands: Sequence[Command], names: list[str]) -> list[Argument]:
    """The commands as a script's arguments. Their keys are added to `names`."""
    arguments: list[Argument] = []
    for command, name, *rest in commands:
        used = (name, str(rest[0])) if command == "COPY" else (name,)
        names += [one for one in used if one not in names]
        arguments += [len(rest) + 2, command, names.index(name) + 1, *rest]
    return arguments


@cache
def _script(name: str) -> tuple[bytes, str]:
    source = (Path(__file__).parent / "scripts" / f"{name}.lua").read_bytes()
    return source, hashlib.sha1(source, usedforsecurity=False).hexdigest()
