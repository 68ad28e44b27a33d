"""When a person must be told again that this is an AI."""

import re
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import folded

_CONTINUOUS_USE = timedelta(hours=3)
_BREAK = timedelta(hours=1)
_LONG_AWAY = timedelta(days=7)


class Presence(BaseModel):
    last_seen: datetime | None = None
    unreminded_since: datetime | None = None

    def arrive(self, now: datetime) -> None:
        away = self.away(now)
        if away >= _LONG_AWAY:
            self.unreminded_since = now - _CONTINUOUS_USE
        elif self.unreminded_since is None or (away >= _BREAK and not self.notice_due(now - away)):
            self.unreminded_since = now
        self.last_seen = now

    def away(self, now: datetime) -> timedelta:
        return now - (self.last_seen or now)

    def notice_due(self, now: datetime) -> bool:
        return self.unreminded_since is not None and now - self.unreminded_since >= _CONTINUOUS_USE

    def noticed(self, now: datetime) -> None:
        self.unreminded_since = now


class _Questions(Data, frozen=True):
    patterns: list[str]


def asks_if_human(text: str) -> bool:
    return bool(_question().search(folded(text)))


@cache
def _question() -> re.Pattern[str]:
    patterns = load(Path(__file__).parent / "data" / "asks_if_human.yaml", _Questions).patterns
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))
