"""What happens at a reminder's due times, and the switches that set and clear them."""

from datetime import datetime, timedelta
from typing import Literal

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.worry import Worry
from otherchair.agents.messages.outgoing import Role, Say, button, phrase
from otherchair.agents.records.reminder import Reminder, rules

SNOOZE = timedelta(hours=1)
# A pressed command has no room for words, so the snooze button carries its length, in hexadecimal seconds.
SNOOZE_ARGUMENT = f"{SNOOZE.seconds:x}"
_TOO_LATE = timedelta(hours=1)
_TOO_SOON = timedelta(minutes=30)
_EXERCISE_LEFT = timedelta(hours=6)
_MOST_UNANSWERED = 3
_WORDINGS = 7


def switch_on(turn: Turn) -> None:
    reminder = turn.records[Reminder]
    reminder.state, reminder.unanswered, reminder.last_sent = "on", 0, None
    set_snooze(turn, None)
    _plan_next(turn, turn.now)


def switch_off(turn: Turn, state: Literal["off", "paused", "unreachable"]) -> None:
    """The schedule stays, so that one tap brings it back."""
    reminder = turn.records[Reminder]
    reminder.state = state
    reminder.next_at = turn.due["reminder"] = None
    set_snooze(turn, None)


def tell_if_stopped(turn: Turn) -> None:
    """For someone who is back after blocking the bot, and so could not be told at the time."""
    if turn.records.has(Reminder) and turn.records[Reminder].state == "unreachable":
        turn.records[Reminder].state = "paused"
        turn.out.lead_with(Say(Role.SYSTEM, [phrase("remind-was-stopped")]))


def set_snooze(turn: Turn, until: datetime | None) -> None:
    turn.records[Reminder].snoozed_until = turn.due["snooze"] = until


def in_exercise(turn: Turn) -> bool:
    """Being asked for a worry is not yet an exercise."""
    return any(flow.in_exercise and not isinstance(flow, Worry) for flow in turn.stack)


class Sending(Flow):
    name = "reminding"
    dues = ("reminder", "snooze", "quiet_over", "unreachable")

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        if not turn.records.has(Reminder):
            return
        assert turn.arrival
        reminder, due_at = turn.records[Reminder], turn.arrival.event.due_at
        if reminder.quiet_until and reminder.quiet_until <= turn.now:
            reminder.quiet_until = None
        elif name == "quiet_over":
            # Another machine's clock was ahead of this one's.
            turn.due[name] = reminder.quiet_until and reminder.quiet_until + timedelta(minutes=1)
        if reminder.state != "on":
            return
        if turn.profile.under_age:
            switch_off(turn, "off")
        elif name == "unreachable":
            switch_off(turn, "unreachable")
            turn.out.say(phrase("remind-unreachable"))
        # A due time that was changed while its event waited matches neither of these.
        elif name == "reminder" and due_at and due_at == reminder.next_at:
            _plan_next(turn, max(due_at, turn.now - _TOO_LATE))
            _invite(turn, due_at, turn.profile.presence.away(turn.now))
        elif name == "snooze" and due_at and due_at == reminder.snoozed_until:
            set_snooze(turn, None)
            presence = turn.profile.presence
            # The snooze itself does not put an exercise that was left back in use.
            used_since = presence.away(due_at) < SNOOZE - timedelta(seconds=1)
            _invite(turn, due_at, presence.away(turn.now) if used_since else _EXERCISE_LEFT)


def _plan_next(turn: Turn, after: datetime) -> None:
    reminder = turn.records[Reminder]
    assert reminder.schedule
    assert reminder.zone
    reminder.next_at = turn.due["reminder"] = reminder.schedule.after(after, rules(reminder.zone))


def _invite(turn: Turn, due_at: datetime, away: timedelta) -> None:
    reminder, last_seen = turn.records[Reminder], turn.profile.presence.last_seen
    just_sent = reminder.last_sent and turn.now - reminder.last_sent < _TOO_SOON
    if turn.now - due_at > _TOO_LATE or just_sent or not turn.may_interrupt(away):
        return
    if reminder.last_sent and last_seen and last_seen > reminder.last_sent:
        reminder.unanswered = 0
    if isinstance(turn.stack.top, Worry):
        turn.stack.go_home()
    if not turn.consented or reminder.unanswered >= _MOST_UNANSWERED:
        # Until they agree to a new provider, even the button that stops reminders would ask for consent.
        switch_off(turn, "paused")
        said = phrase("remind-pausing" if turn.consented else "remind-pausing-for-consent")
        turn.out.invite(said, [button("/remind", "remind-set-up")])
    else:
        buttons = [button("/checkin", "remind-checkin")] if turn.personal else []
        buttons += [button("/practice"), button(f"/remind {SNOOZE_ARGUMENT}", "remind-snooze")]
        turn.out.invite(
            phrase(f"remind-invitation-{reminder.wording}"), [*buttons, button("/remind off", "remind-stop")]
        )
        reminder.last_sent, reminder.unanswered = turn.now, reminder.unanswered + 1
        reminder.wording = (reminder.wording + 1) % _WORDINGS
        set_snooze(turn, None)
