"""Copying the whole store to a file and back. It copies values, not Redis's own files, so any server can take it."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO, Literal

from pydantic import BaseModel, ConfigDict, TypeAdapter
from redis.exceptions import ResponseError

from otherchair.storage import backup_format, keys
from otherchair.storage.cipher import Cipher
from otherchair.storage.connection import Command, Connection, reaching
from otherchair.storage.errors import StoreError

_KEYS_A_PAGE = 200


class _Item(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    key: str
    kind: Literal["string", "list", "hash", "zset", "stream"]
    expires_ms: int | None
    """A moment, not a span: time in a backup counts toward how long something is kept."""
    values: list[bytes]

    def commands(self) -> Iterator[Command]:
        key, values = self.key, self.values
        pairs = zip(values[::2], values[1::2], strict=False)
        match self.kind:
            case "string":
                yield "SET", key, values[0]
            case "list":
                yield from (("RPUSH", key, value) for value in values)
            case "hash":
                yield from (("HSET", key, field, value) for field, value in pairs)
            case "zset":
                yield from (("ZADD", key, score, member) for member, score in pairs)
            case "stream":
                yield from (("XADD", key, "*", "c", value) for value in values)
        if self.expires_ms is not None:
            yield "PEXPIREAT", key, self.expires_ms


_PAGE = TypeAdapter(list[_Item])


async def write(connection: Connection, cipher: Cipher, file: BinaryIO) -> int:
    """Safe beside a running bot: each conversation is read at one moment. Says how many there were."""
    writer, conversations = backup_format.Writer(file, cipher), set[str]()
    for names in _batches([name for name in await _every_key(connection) if ":lease:" not in name]):
        now = int(time.time() * 1000)
        items = [
            _Item(key=key.decode(), kind=kind.decode(), expires_ms=now + left if left >= 0 else None, values=values)
            for key, kind, left, values in await connection.run("dump", names, [])
        ]
        conversations |= _with_records(items)
        writer.add(_PAGE.dump_json(items))
    writer.end()
    return len(conversations)


def check(cipher: Cipher, file: BinaryIO) -> bool:
    """Raises unless the whole file opens. Says whether the current key opens its contents without the old one."""
    current = True
    for page in backup_format.pages(file, cipher):
        for item in _PAGE.validate_json(page):
            if item.key == keys.NAMING_SECRET:
                cipher.open(item.values[0], "names")
                current = cipher.is_current(item.values[0])
    return current


async def restore(connection: Connection, cipher: Cipher, file: BinaryIO, replace: bool) -> int:
    """For a file that has passed `check`. Says how many conversations had not expired."""
    if await _is_being_served(connection):
        raise StoreError("A bot is running on this store; stop it, then restore.")
    present = await _every_key(connection)
    if not replace and any(map(_is_worth_keeping, present)):
        raise StoreError("The store already holds data; add --replace to erase it and restore the backup in its place.")
    # Until this is removed, nothing starts on half a store.
    await connection.together([("SET", keys.RESTORING, 1)])
    for names in _batches(name for name in present if name != keys.RESTORING):
        await connection.together([("DEL", name) for name in names])
    conversations = set[str]()
    for page in backup_format.pages(file, cipher):
        now = time.time() * 1000
        if items := [item for item in _PAGE.validate_json(page) if item.expires_ms is None or item.expires_ms > now]:
            await connection.together([command for item in items for command in item.commands()])
            conversations |= _with_records(items)
    await connection.together([("DEL", keys.RESTORING)])
    return len(conversations)


async def _every_key(connection: Connection) -> set[str]:
    with reaching():
        return {name.decode() async for name in connection.redis.scan_iter(keys.EVERYTHING, count=1000)}


def _batches(names: Iterable[str]) -> Iterator[list[str]]:
    """Each lies within one partition, and never splits a conversation."""
    partitions: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in names:
        partitions[keys.slot_name(name)][keys.owner(name) or name].append(name)
    for owners in partitions.values():
        batch: list[str] = []
        for owned in owners.values():
            if len(batch) >= _KEYS_A_PAGE:
                yield batch
                batch = []
            batch += owned
        yield batch


def _with_records(items: Iterable[_Item]) -> set[str]:
    return {owner for item in items if ":record:" in item.key and (owner := keys.owner(item.key))}


def _is_worth_keeping(name: str) -> bool:
    """Merely starting a bot leaves a few keys, which are no reason to refuse."""
    return bool(keys.owner(name)) or name.endswith((":due", ":counts"))


async def _is_being_served(connection: Connection) -> bool:
    """Workers and gateways are always waiting on a stream. Some hosted servers will not say."""
    with reaching(), suppress(ResponseError):
        database = str(connection.redis.get_connection_kwargs().get("db", 0))
        clients = await connection.redis.client_list()
        return any(client["cmd"] == "xreadgroup" and client["db"] == database for client in clients)
    return False
