"""Work on the store as a whole: moving it to a new key, finding damage, and clearing deleted data from its file."""

import asyncio

from redis.exceptions import ResponseError

from otherchair.storage import keys
from otherchair.storage.connection import Connection, reaching
from otherchair.storage.errors import OtherKey, TooNew, Unreadable
from otherchair.storage.records import REGISTRY
from otherchair.storage.store import Entry, Store


async def reseal(store: Store) -> int:
    """Seals everything with the current key, and says how many values that changed. Safe beside a running bot."""
    redis, changed = store.connection.redis, 0

    async def renew(name: str, prefix: bytes, sealed: bytes | None, place: str) -> int:
        if not sealed or store.cipher.is_current(sealed):
            return 0
        try:
            fresh = store.cipher.seal(store.cipher.open(sealed, place), place)
        except OtherKey:
            # `count_damaged` tells the operator.
            return 0
        except Unreadable:
            fresh = store.cipher.relabelled(sealed)
        return int(await store.connection.run("replace", [name], [prefix + sealed, prefix + fresh]))

    with reaching():
        async for found in redis.scan_iter(keys.EVERY_CONVERSATION, count=500):
            name = found.decode()
            _, _, _, conversation, part, *_ = name.split(":")
            if part == "record":
                changed += await renew(name, b"", await redis.get(name), conversation)
            elif part in keys.QUEUES:
                for entry in map(Entry.parsed, await redis.lrange(name, 0, -1)):
                    changed += await renew(name, b"%d|" % entry.epoch, entry.sealed, conversation)
        # Last, so that the new key alone is refused at start until everything opens with it.
        return changed + await renew(keys.NAMING_SECRET, b"", await redis.get(keys.NAMING_SECRET), "names")


async def count_damaged(store: Store) -> int:
    """Records that cannot be opened, and those that have been set aside already."""
    redis, found = store.connection.redis, set[str]()
    with reaching():
        async for key in redis.scan_iter(keys.EVERY_CONVERSATION, count=500):
            _, _, _, conversation, part, *rest = (name := key.decode()).split(":")
            if part == "damaged":
                found.add(name)
            elif part == "record" and rest[0] in REGISTRY and (sealed := await redis.get(name)):
                try:
                    REGISTRY[rest[0]].loaded(store.cipher.open(sealed, conversation))
                except Unreadable as error:
                    found |= set() if isinstance(error, TooNew) else {name}
    return len(found)


async def rewrite_file(connection: Connection) -> None:
    """Deleted values stay in the append-only file until it is rewritten."""
    redis = connection.redis

    async def idle() -> None:
        while (state := await redis.info("persistence"))["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    with reaching():
        await idle()
        try:
            await redis.bgrewriteaof()
        except ResponseError as error:
            if "already in progress" not in str(error):
                raise
        await idle()
