"""What is stored of a person's reminder, and when it next falls."""

from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from functools import cache
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from otherchair.storage.records import Record, Records, registered


class Day(StrEnum):
    MON = "mon"
    TUE = "tue"
    WED = "wed"
    THU = "thu"
    FRI = "fri"
    SAT = "sat"
    SUN = "sun"


WEEK = tuple(Day)
WEEKDAYS, WEEKEND = WEEK[:5], WEEK[5:]


class Schedule(BaseModel, frozen=True):
    at: time
    days: tuple[Day, ...] = Field(min_length=1)

    def after(self, moment: datetime, zone: tzinfo) -> datetime:
        """A time that the clocks repeat falls on its first pass, and one that they skip is late by the skip."""
        today = moment.astimezone(zone).date()
        # From yesterday, whose time a skip may have pushed past midnight.
        dates = (today + timedelta(days=ahead) for ahead in range(-1, 8))
        times = (datetime.combine(date, self.at, zone) for date in dates if WEEK[date.weekday()] in self.days)
        return next(found for local in times if (found := local.astimezone(UTC)) > moment)


@registered
class Reminder(Record):
    name = "reminder"
    retention = timedelta(days=365)

    state: Literal["off", "on", "paused", "unreachable"] = "off"
    schedule: Schedule | None = None
    zone: str | None = None
    """An IANA name, or a fixed offset such as UTC+05:30. The city that was named is not kept."""
    next_at: datetime | None = None
    snoozed_until: datetime | None = None
    last_sent: datetime | None = None
    unanswered: int = 0
    wording: int = 0
    quiet_until: datetime | None = None


@cache
def rules(zone: str) -> tzinfo:
    if not is_fixed(zone):
        return ZoneInfo(zone)
    return timezone(datetime.strptime(zone, "UTC%z").utcoffset() or timedelta())


def is_fixed(zone: str) -> bool:
    return zone.startswith("UTC")


def local_zone(records: Records) -> tzinfo:
    """UTC, unless the person has said where they are."""
    zone = records[Reminder].zone if records.has(Reminder) else None
    return rules(zone) if zone else UTC
