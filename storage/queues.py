"""The commands that add to a queue or a stream, with what keeps each from growing when nobody reads it."""

import time
from collections.abc import Sequence
from datetime import timedelta

from otherchair.storage.connection import Command
from otherchair.storage.keys import Conversation

QUEUE_SECONDS = int(timedelta(days=7).total_seconds())
OUTBOX_DEPTH = 1000


def appending(outbox: str, entries: Sequence[bytes], depth: int = OUTBOX_DEPTH) -> list[Command]:
    pushes: list[Command] = [("RPUSH", outbox, entry) for entry in entries]
    return [*pushes, ("LTRIM", outbox, -depth, -1), ("EXPIRE", outbox, QUEUE_SECONDS)]


def waking(stream: str, conversation: Conversation) -> list[Command]:
    return [
        ("XADD", stream, "MINID", oldest_wakeup(), "*", "c", conversation.digest),
        ("EXPIRE", stream, QUEUE_SECONDS),
    ]


def oldest_wakeup() -> int:
    """Any older one is for a queue that has expired, or has a newer wake-up."""
    return int(time.time() - QUEUE_SECONDS) * 1000
