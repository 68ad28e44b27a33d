"""Who may use the bot, and what is said to those who may not. Help is for everyone."""

from collections.abc import Collection

from otherchair.agents.flows.account.privacy import Deletion
from otherchair.agents.flows.crisis.first_aid import help_from_outside
from otherchair.agents.flows.study.withdrawal import Withdrawal
from otherchair.agents.messages.incoming import Arrival, Event
from otherchair.agents.messages.outgoing import Role, Say, button, phrase
from otherchair.agents.records.person import Profile, Session
from otherchair.bot.adapters.base import LOCAL_LANES
from otherchair.safety.helplines import Helplines
from otherchair.storage.records import Records


class AllowList:
    def __init__(self, ids: Collection[str], helplines: Helplines) -> None:
        """Of users and of servers. With none, everyone is let in."""
        self._ids = ids
        self._helplines = helplines

    def admits(self, event: Event) -> bool:
        from_no_member = event.seat is not None and event.seat.private is None
        if not self._ids or from_no_member or event.route.lane.startswith(LOCAL_LANES):
            return True
        return _id_of(event) in self._ids or event.route.server in self._ids

    def vouched_for(self, event: Event, profile: Profile) -> Event:
        """Someone who came through a listed server may go on in direct messages, which belong to no server."""
        server = profile.route.server if profile.route else None
        if event.route.server or server not in self._ids:
            return event
        return event.model_copy(update={"route": event.route.model_copy(update={"server": server})})

    def spares(self, arrival: Arrival, records: Records) -> bool:
        """Someone who was taken off the list can still see and erase what is held about them."""
        if not records.has(Profile) or arrival.verdict.alarming:
            return False
        stack = records[Session].stack
        confirming = (
            bool(stack) and stack[-1].flow in (Deletion.name, Withdrawal.name) and arrival.event.press is not None
        )
        return confirming or (arrival.command in ("privacy", "export", "delete", "withdraw") and not arrival.event.text)

    def refusal(self, arrival: Arrival, records: Records) -> list[Say]:
        """Made from the arrival alone, since nothing is kept between one and the next."""
        return help_from_outside(self._helplines, records, arrival) or [
            Say(Role.SYSTEM, [phrase("not-allowed", id=_id_of(arrival.event))], buttons=[button("/lines")])
        ]


def _id_of(event: Event) -> str:
    return event.actor.rpartition(":")[2]
