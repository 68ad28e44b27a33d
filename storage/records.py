"""Versioned records. Each type registers once; loading, export, deletion and key rotation walk the registry."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any, ClassVar, Self, TypeVar, cast

from pydantic import BaseModel

from otherchair.storage.errors import OtherKey, TooNew, Unreadable

Migration = Callable[[dict[str, Any]], dict[str, Any]]


class Versioned(BaseModel):
    version: ClassVar[int] = 1
    migrations: ClassVar[Mapping[int, Migration]] = {}
    """From each earlier version to the next."""

    def dumped(self) -> bytes:
        return f'{{"version":{self.version},"data":{self.model_dump_json()}}}'.encode()

    @classmethod
    def loaded(cls, raw: bytes) -> Self:
        try:
            stored = json.loads(raw)
            if stored["version"] > cls.version:
                raise TooNew(f"A stored {cls.__name__} was written by a newer Otherchair; upgrade this one.")
            data = stored["data"]
            for version in range(stored["version"], cls.version):
                data = cls.migrations[version](data)
            return cls.model_validate(data)
        except (ValueError, LookupError, TypeError):
            raise Unreadable(f"A stored {cls.__name__} is damaged.") from None


class Record(Versioned):
    """Something kept about a person. Every field has a default, so an absent record is an empty one."""

    name: ClassVar[str]
    retention: ClassVar[timedelta]
    """How long it outlives the person's last use."""

    def kept_for(self) -> timedelta:
        return self.retention

    def exported(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


REGISTRY: dict[str, type[Record]] = {}
_Kind = TypeVar("_Kind", bound=Record)


def registered(kind: type[_Kind]) -> type[_Kind]:
    REGISTRY[kind.name] = kind
    return kind


class Records:
    """One conversation's records, each opened only when it is asked for. A damaged one is taken for an empty one."""

    def __init__(self, stored: Mapping[str, Callable[[], bytes]] | None = None) -> None:
        self.damaged: list[str] = []
        """Those found so far, by name. The next commit sets them aside."""
        self._stored = stored or {}
        self._opened: dict[str, Record] = {}

    def __getitem__(self, kind: type[_Kind]) -> _Kind:
        if kind.name not in self._opened:
            self._open(kind, left_alone=(TooNew, OtherKey))
        return cast(_Kind, self._opened[kind.name])

    def has(self, kind: type[Record]) -> bool:
        return kind.name in self._stored

    def insist_on(self, *kinds: type[Record]) -> None:
        """For help and for a person's rights: a record that names an unknown key counts as damaged too."""
        for kind in kinds:
            if self.has(kind) and kind.name not in self._opened:
                with suppress(TooNew):
                    self._open(kind, left_alone=(TooNew,))

    def opened(self) -> Iterator[Record]:
        return iter(self._opened.values())

    def _open(self, kind: type[Record], left_alone: tuple[type[Unreadable], ...]) -> None:
        """What is `left_alone` may be whole, and readable by another process."""
        try:
            self._opened[kind.name] = kind.loaded(self._stored[kind.name]()) if self.has(kind) else kind()
        except left_alone:
            raise
        except Unreadable:
            self._opened[kind.name] = kind()
            self.damaged.append(kind.name)
