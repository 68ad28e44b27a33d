"""Times, days and zones as a person reads them."""

from datetime import datetime, time

from babel.dates import format_date, format_time
from babel.lists import format_list

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.reminders import parse_zone
from otherchair.agents.messages.outgoing import Phrase, phrase
from otherchair.agents.records.reminder import WEEK, WEEKDAYS, WEEKEND, Reminder, rules

_PATTERNS = {WEEK: "daily", WEEKDAYS: "weekdays", WEEKEND: "weekends"}


def clock(turn: Turn, at: time) -> str:
    # CLDR puts a narrow space before "PM", which some terminals cannot draw.
    return " ".join(format_time(at, "short", locale=turn.language).split())


def clock_in(turn: Turn, zone: str, moment: datetime) -> str:
    return clock(turn, moment.astimezone(rules(zone)).time())


def described(turn: Turn, key: str, reminder: Reminder) -> Phrase:
    schedule, zone = reminder.schedule, reminder.zone
    assert schedule
    assert zone
    listed = format_list([turn.text(phrase(f"remind-{day}")) for day in schedule.days], locale=turn.language)
    days = turn.text(phrase("remind-days", pattern=_PATTERNS.get(schedule.days, "listed"), listed=listed))
    return phrase(key, days=days, time=clock(turn, schedule.at), zone=parse_zone.label(zone, turn.language))


def next_one(turn: Turn, reminder: Reminder) -> Phrase:
    assert reminder.schedule
    assert reminder.zone
    zone = rules(reminder.zone)
    local = reminder.schedule.after(max(turn.now, reminder.quiet_until or turn.now), zone).astimezone(zone)
    return phrase(
        "remind-next",
        ahead=(local.date() - turn.now.astimezone(zone).date()).days,
        date=format_date(local, turn.text(phrase("remind-date-pattern")), locale=turn.language),
        time=clock(turn, local.time()),
        now=clock_in(turn, reminder.zone, turn.now),
    )
