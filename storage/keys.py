"""The names of Redis keys. Everything in one partition shares a hash tag, so a script can touch it on a cluster."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

PARTITIONS = 16
NAMING_SECRET = "oc:names"
RESTORING = "oc:restoring"
PROBE = "oc:probe"
EVERYTHING = "oc:*"
EVERY_CONVERSATION = "oc:{*}:c:*"
QUEUES = ("inbox", "outbox", "urgent", "held")

Job = Literal["work", "send"]


def wakeups(partition: int, job: Job, lane: str) -> str:
    return f"oc:{{{partition}}}:{job}:{lane}"


def due(partition: int) -> str:
    return f"oc:{{{partition}}}:due"


def counts(partition: int) -> str:
    return f"oc:{{{partition}}}:counts"


def tokens(day: date) -> str:
    return f"oc:tokens:{day}"


def slot_name(key: str) -> str:
    """Keys with the same one can be used in one script."""
    return key.partition("}")[0]


def owner(key: str) -> str | None:
    """The digest of the conversation that a key belongs to."""
    parts = key.split(":")
    return parts[3] if len(parts) > 4 and parts[2] == "c" else None


@dataclass(frozen=True)
class Conversation:
    digest: str

    @property
    def partition(self) -> int:
        return int(self.digest[:4], 16) % PARTITIONS

    def key(self, part: str) -> str:
        return f"oc:{{{self.partition}}}:c:{self.digest}:{part}"

    def record(self, name: str) -> str:
        return self.key(f"record:{name}")

    def damaged(self, name: str) -> str:
        return self.key(f"damaged:{name}")

    def lease(self, job: Job) -> str:
        return self.key(f"lease:{job}")

    def receipt(self, event_digest: str) -> str:
        """Kept apart from the conversation: it must outlast a deletion, and then say nothing about anyone."""
        return f"oc:{{{self.partition}}}:event:{event_digest}"
