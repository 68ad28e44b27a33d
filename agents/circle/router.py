"""Routes what happens in a circle's conversation, as the orchestrator does in a person's."""

from datetime import datetime

from otherchair.agents.circle import channel_settings, replies, rounds
from otherchair.agents.circle.presses import WITH_TEXT, Act, Press
from otherchair.agents.circle.turn import CircleTurn
from otherchair.agents.engine.services import Services
from otherchair.agents.engine.step import Step
from otherchair.agents.messages.incoming import Arrival, Event, Route, Seat
from otherchair.agents.messages.outgoing import GAP, phrase
from otherchair.agents.records.circle import Channel, Circle
from otherchair.storage.records import Record, Records

_DUE, _EXPIRY = "circle", "circle_expiry"


def is_reacting(records: Records) -> bool:
    return records.has(Circle) and records[Circle].reacting


class CircleRouter:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def handle(self, records: Records, arrival: Arrival, now: datetime) -> Step:
        sitting, event = self._sitting(records, now, arrival), arrival.event
        assert event.seat
        sitting.channel.conversation, sitting.channel.route = event.conversation, event.seat.channel
        sitting.channel.forget_until(now)
        if event.due:
            _time_is_up(sitting)
        elif press := Press.parsed(event.press):
            await _route(sitting, arrival, event.seat, press)
        if arrival.barred:
            sitting.said.clear()
            sitting.circle = Circle()
        return _finished(sitting, records, event.route, event)

    async def proceed(self, records: Records, now: datetime) -> Step:
        sitting, route = self._sitting(records, now), records[Circle].route
        assert route
        await rounds.react(sitting)
        return _finished(sitting, records, route)

    async def give_up(self, records: Records, arrival: Arrival | None, now: datetime) -> Step:
        """A member's press is set aside. A circle that cannot go on is ended."""
        sitting, event = self._sitting(records, now, arrival), arrival.event if arrival else None
        route = event.route if event else sitting.circle.route
        assert route
        if event and not event.due:
            sitting.tell(phrase("circle-try-again"), *replies.given_back(event.text))
        else:
            sitting.announce(phrase("circle-broken"))
            sitting.circle = Circle()
        return _finished(sitting, records, route, event)

    def _sitting(self, records: Records, now: datetime, arrival: Arrival | None = None) -> CircleTurn:
        language = arrival.written_in if arrival else None
        return CircleTurn(self._services, records[Channel], records[Circle], now, language or "en")


async def _route(sitting: CircleTurn, arrival: Arrival, seat: Seat, press: Press) -> None:
    circle, event, act = sitting.circle, arrival.event, press.act
    if act in channel_settings.CHOICES and not seat.manages:
        sitting.tell(phrase("circle-managers-only"))
    elif act in (Act.MUTE, Act.MUTE_LONG, Act.APPROVE, Act.DROP, Act.END) and not seat.moderates:
        sitting.tell(phrase("circle-moderators-only"))
    elif act in channel_settings.CHOICES:
        channel_settings.choose(sitting, seat, act)
    elif act is Act.START:
        _start(sitting, event, seat, press)
    elif act in WITH_TEXT and seat.lacking:
        sitting.tell(channel_settings.lacking(seat), *replies.given_back(event.text))
    elif act in WITH_TEXT:
        await replies.hear(sitting, arrival, seat, press)
    elif act is Act.REMOVE:
        replies.remove(sitting, arrival, seat, press.number)
    elif act in (Act.MUTE, Act.MUTE_LONG):
        replies.mute(sitting, press)
    elif act in (Act.APPROVE, Act.DROP):
        replies.decide(sitting, press)
    elif circle.round_asked_as(press.number) is None:
        sitting.tell(phrase("circle-gone"))
    elif act is Act.END:
        rounds.end(sitting, phrase("circle-ended-early"))
        sitting.tell(phrase("circle-you-ended"))
    elif act is Act.AGREE:
        circle.told.add(event.actor)
        sitting.tell(phrase("circle-send-again"))
    else:
        _hurry(sitting, event, seat, press)


def _start(sitting: CircleTurn, event: Event, seat: Seat, press: Press) -> None:
    if sitting.circle.story:
        sitting.tell(sitting.about("circle-running"))
    elif not sitting.channel.allowed and seat.manages:
        channel_settings.show(sitting, seat, phrase("circle-allow-first"), GAP)
    elif not sitting.channel.allowed:
        sitting.tell(phrase("circle-not-here"))
    elif event.actor in sitting.channel.muted:
        sitting.tell(phrase("circle-held-muted-long"))
    elif seat.lacking:
        sitting.tell(channel_settings.lacking(seat))
    else:
        sitting.circle = Circle(
            conversation=event.conversation, route=seat.channel, language=sitting.language, starter=event.actor
        )
        sitting.tell(phrase("circle-started"))
        rounds.begin(sitting, press.theme)


def _hurry(sitting: CircleTurn, event: Event, seat: Seat, press: Press) -> None:
    circle = sitting.circle
    if press.number != circle.rounds[-1].number:
        sitting.tell(sitting.about("circle-answered"))
    elif not circle.to_answer():
        sitting.tell(sitting.about("circle-nothing-to-answer"))
    elif seat.moderates or (event.actor == circle.starter and event.actor not in circle.muted):
        circle.reacting = True
        sitting.tell(sitting.about("circle-answering"))
    else:
        sitting.tell(sitting.about("circle-wait"))


def _time_is_up(sitting: CircleTurn) -> None:
    circle = sitting.circle
    # A reply may have moved the time since the scheduler read it.
    if circle.until is None or sitting.now < circle.until:
        return
    if circle.to_answer():
        circle.reacting = True
    else:
        rounds.end(sitting, phrase("circle-idle"))


def _finished(sitting: CircleTurn, records: Records, route: Route, event: Event | None = None) -> Step:
    circle, before = sitting.circle, records[Circle]
    kept: list[Record] = [circle] if circle.story or before.story else []
    return Step(
        route=route,
        language=before.language if before.story else sitting.language,
        said=sitting.said,
        records=kept + ([sitting.channel] if sitting.channel.language else []),
        due={_DUE: None if circle.reacting else circle.until, _EXPIRY: sitting.channel.next_expiry},
        counts=sitting.counts,
        erased=False,
        damaged=records.damaged,
        continues=circle.reacting,
        finished=[event.id] if event else [],
        question=None,
    )
