"""Who may use the bot, and what is said to those who may not. Help is for everyone."""

from collections.abc import Collection

from otherchair.agents.flows.account.privacy import Deletion
from otherchair.agents.flows.crisis.first_aid import first_aid
from otherchair.agents.flows.crisis.help import emergency, help_message
from otherchair.agents.messages.incoming import Arrival, Event
from otherchair.agents.messages.outgoing import GAP, Role, Say, button, phrase
from otherchair.agents.records.person import Profile, Session
from otherchair.bot.adapters.base import LOCAL_LANES
from otherchair.safety.common import countries
from otherchair.safety.helplines import Helplines
from otherchair.safety.verdict import Topic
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
        confirming = bool(stack) and stack[-1].flow == Deletion.name and arrival.event.press is not None
        return confirming or (arrival.command in ("privacy", "export", "delete") and not arrival.event.text)

    def refusal(self, arrival: Arrival, records: Records) -> list[Say]:
        """Made from the arrival alone, since nothing is kept between one and the next."""
        profile, verdict, helplines = records[Profile], arrival.verdict, self._helplines
        after = Say(Role.HELP, [phrase("not-allowed-after-help")])
        if verdict.urgent:
            return [first_aid(helplines, records, verdict, arrival.heard), after]
        if verdict.alarming:
            own_life = verdict.topic in (Topic.SUICIDE, Topic.SELF_HARM, None)
            key = "not-allowed-check" if own_life else f"risk-{verdict.topic}"
            opening = phrase(key, number=emergency(helplines, profile))
            return [help_message(helplines, profile, opening, GAP, topic=verdict.topic), after]
        if arrival.command in ("help", "lines"):
            profile.country = countries.named(arrival.event.text, or_code=True)
            return [help_message(helplines, profile, phrase("help-lead"))]
        return [Say(Role.SYSTEM, [phrase("not-allowed", id=_id_of(arrival.event))], buttons=[button("/lines")])]


def _id_of(event: Event) -> str:
    return event.actor.rpartition(":")[2]
