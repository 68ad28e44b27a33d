"""/remind: asks only for what is still unknown of the time, the days and the zone."""

from datetime import time, timedelta
from string import ascii_lowercase
from typing import Literal

from babel.dates import format_date

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.other_risks import OtherRisk
from otherchair.agents.flows.reminders import parse_time, parse_zone, sending, wording
from otherchair.agents.messages.outgoing import Awaiting, Button, Part, Role, Say, button, phrase
from otherchair.agents.records.reminder import WEEK, WEEKDAYS, WEEKEND, Day, Reminder, Schedule, is_fixed, rules
from otherchair.safety.verdict import Topic

_TIMES = {"morning": time(9), "midday": time(13), "evening": time(20)}
_DAYS = {"daily": WEEK, "weekdays": WEEKDAYS, "weekends": WEEKEND}
_LEFT = timedelta(hours=1)
_ABOUT_ZONE = ("place", "which", "changes")
_Step = Literal["menu", "time", "half", "days", "place", "which", "changes"]


class ReminderSetup(Flow):
    """Nothing is changed until every answer is in."""

    name = "remind"
    commands = ("remind",)

    menu: bool = False
    clocks: tuple[time, ...] = ()
    days: tuple[Day, ...] = ()
    places: list[str] = []
    """The zones that they may be in."""
    changing: list[str] = []
    """Zones at the offset they gave whose clocks change, until they have said whether theirs do."""
    asked_again: int = 0
    """The question that followed the last answer that could not be read."""

    @property
    def step(self) -> _Step:
        if self.menu:
            return "menu"
        if len(self.clocks) != 1:
            return "half" if self.clocks else "time"
        if not self.days:
            return "days"
        if len(self.places) != 1:
            return "which" if self.places else "place"
        return "changes"

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        reminder = turn.records[Reminder]
        request = "snooze" if argument == sending.SNOOZE_ARGUMENT else parse_time.request(argument)
        if request in ("stop", "snooze"):
            await _answer_briefly(turn, _stop(turn) if request == "stop" else _snooze(turn))
            return
        turn.stack.remove_all(cls)
        if turn.profile.under_age:
            turn.stack.remove_all(OtherRisk)
            await turn.open(OtherRisk(topic=Topic.MINOR))
            return
        setting = cls(menu=reminder.schedule is not None, places=[reminder.zone] if reminder.zone else [])
        turn.stack.push(setting)
        await (setting.hear(turn, argument) if argument else setting.prompt(turn))

    async def prompt(self, turn: Turn, *before: Part) -> None:
        reminder, step = turn.records[Reminder], self.step
        asked: list[Part] = [phrase(f"remind-ask-{step}")]
        if step == "menu":
            asked.insert(0, wording.described(turn, f"remind-is-{reminder.state}", reminder))
            if reminder.state == "on":
                asked.insert(1, wording.next_one(turn, reminder))
        turn.out.ask(*before, *asked, buttons=self._buttons(turn), awaiting=Awaiting.TEXT).takes_names = True

    async def hear(self, turn: Turn, text: str) -> None:
        request, step = parse_time.request(text), self.step
        about_zone = step in _ABOUT_ZONE
        if request == "stop":
            await self.press(turn, "off")
        elif request == "resume":
            await (self.press(turn, "resume") if turn.records[Reminder].schedule else self.prompt(turn))
        elif (about_zone and self._take_zone(turn, text)) or self._take_schedule(turn, text):
            await self._advance(turn)
        elif turn.away > _LEFT and not (turn.arrival and turn.arrival.command):
            # They have come back about something else.
            await super().hear(turn, text)
        elif not (self.asked_again and turn.written_before(self.asked_again)):
            # Of several messages that waited together, only the first brings the question again.
            unknown = "interval" if parse_time.is_interval(text) else "place" if about_zone else "time"
            await self.prompt(turn, phrase(f"remind-unknown-{unknown}"))
            self.asked_again = turn.session.last_question

    async def press(self, turn: Turn, action: str) -> None:
        reminder = turn.records[Reminder]
        if action in ("skip", "off"):
            turn.out.say(_stop(turn) if action == "off" else phrase("remind-unchanged", state=reminder.state))
            await turn.close(self)
            return
        self.menu = False
        if action in ("resume", "zone"):
            assert reminder.schedule
            self.clocks, self.days = (reminder.schedule.at,), reminder.schedule.days
            self.places = [] if action == "zone" else self.places
        elif action in _TIMES:
            self.clocks = (_TIMES[action],)
        elif action in ("am", "pm"):
            self.clocks = (self.clocks[action == "pm"],)
        elif action in _DAYS:
            self.days = _DAYS[action]
        elif action == "fixed":
            self.changing = []
        elif action.startswith("zone_"):
            self._narrow(turn, [self._offered(turn)[ascii_lowercase.index(action[-1])]])
        await self._advance(turn)

    def _take_zone(self, turn: Turn, text: str) -> bool:
        found, when = parse_zone.named(text, turn.now), parse_time.read(text, turn.language)
        if not found and when and when.times and not when.days:
            found = parse_zone.showing(when.times, turn.written_at)
        if found:
            self._narrow(turn, found)
        return bool(found)

    def _take_schedule(self, turn: Turn, text: str) -> bool:
        """A time, days, a place, or several of them with the place last."""
        said = text.split() if len(text) <= parse_time.LONGEST else []
        for cut in range(len(said), -1, -1):
            when = parse_time.read(" ".join(said[:cut]), turn.language) if cut else parse_time.When()
            places = parse_zone.named(" ".join(said[cut:]), turn.now) if when else []
            if when and (places or (said and cut == len(said))):
                break
        else:
            return False
        if self.step in _ABOUT_ZONE and not (when.days or places):
            # It was meant as the time on their clock, and no clock shows it.
            return False
        current = turn.records[Reminder].schedule
        if self.menu and current and not when.times and (when.days or places):
            self.clocks = (current.at,)
        self.menu, self.clocks = False, when.times or self.clocks
        self.days = when.days or self.days or (current.days if current else WEEK if when.times else ())
        if places:
            self._narrow(turn, places)
        return True

    def _narrow(self, turn: Turn, places: list[str]) -> None:
        self.places = places
        is_offset = len(places) == 1 and is_fixed(places[0])
        self.changing = parse_zone.changing_like(places[0], turn.now) if is_offset else []

    async def _advance(self, turn: Turn) -> None:
        if self.step != "changes" or self.changing:
            await self.prompt(turn)
            return
        reminder = turn.records[Reminder]
        reminder.schedule, reminder.zone = Schedule(at=self.clocks[0], days=self.days), self.places[0]
        sending.switch_on(turn)
        caveats = {
            "quiet": reminder.quiet_until and reminder.quiet_until > turn.now,
            "exercise": sending.in_exercise(turn),
            "terminal": turn.profile.route and not turn.profile.route.lasting,
        }
        parts = [wording.described(turn, "remind-set", reminder), wording.next_one(turn, reminder)]
        parts += [phrase(f"remind-caveat-{name}") for name, applies in caveats.items() if applies]
        # Sent the way that reminders will be, so that closed direct messages are found now.
        turn.out.send(Say(Role.SYSTEM, [*parts, phrase("remind-how-to-change")], direct=True))
        await turn.close(self)

    def _offered(self, turn: Turn) -> list[str]:
        return self.changing or self.places or parse_zone.likely(turn.language)

    def _buttons(self, turn: Turn) -> list[Button]:
        """Few, because a typed number that is a button's place counts as that button."""
        cancel, step = button("skip", "remind-cancel"), self.step
        if step == "menu":
            keep = button("skip", "remind-keep")
            changes = [button("time", "remind-time"), button("zone", "remind-zone")]
            if turn.records[Reminder].state == "on":
                return [keep, *changes, button("off", "remind-off")]
            return [button("resume", "remind-resume"), *changes, keep]
        if step == "days":
            return [*(button(name, f"remind-{name}") for name in _DAYS), cancel]
        if step in ("time", "half"):
            clocks = _TIMES if step == "time" else dict(zip(("am", "pm"), self.clocks, strict=True))
            return [
                *(button(name, f"remind-{name}", time=wording.clock(turn, at)) for name, at in clocks.items()),
                cancel,
            ]
        # A typed "yes" picks a place only when there is just one.
        label = "remind-changes-only" if len(self.changing) == 1 else f"remind-{step}"
        places = [
            button(
                f"zone_{letter}",
                "remind-offset" if is_fixed(zone) else label,
                zone=parse_zone.label(zone, turn.language),
                day=format_date(turn.now.astimezone(rules(zone)), "EEE", locale=turn.language),
                time=wording.clock_in(turn, zone, turn.now),
            )
            for letter, zone in zip(ascii_lowercase, self._offered(turn), strict=False)
        ]
        return [*places, *([button("fixed", "remind-fixed")] if step == "changes" else []), cancel]


def _stop(turn: Turn) -> Part:
    sending.switch_off(turn, "off")
    return phrase("remind-off")


def _snooze(turn: Turn) -> Part:
    reminder = turn.records[Reminder]
    if reminder.state != "on" or not reminder.zone:
        return phrase("remind-nothing-to-snooze")
    until = (turn.now + sending.SNOOZE).replace(microsecond=0)
    if reminder.quiet_until and reminder.quiet_until > until:
        return phrase("remind-caveat-quiet")
    sending.set_snooze(turn, until)
    return phrase("remind-snoozed", time=wording.clock_in(turn, reminder.zone, until))


async def _answer_briefly(turn: Turn, said: Part) -> None:
    """Someone who only dismisses a reminder is not drawn back to what they left."""
    question = turn.session.question
    if isinstance(turn.stack.top, ReminderSetup):
        turn.out.say(said)
        await turn.close(turn.stack.top)
    elif question and question.awaiting is not Awaiting.NOTHING and (turn.away <= _LEFT or question.about_safety):
        turn.out.remind(said)
    else:
        turn.out.say(said)
