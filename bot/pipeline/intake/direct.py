"""The only entrance: screen, deduplicate, limit, and enqueue with the verdict."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

import structlog

from otherchair.agents.engine.services import Services
from otherchair.agents.flows.crisis.first_aid import help_at_once
from otherchair.agents.messages.incoming import Arrival, Event
from otherchair.agents.messages.outgoing import GAP, Role, Say, button, phrase
from otherchair.agents.records.person import Profile, Session
from otherchair.agents.routing.interpret import Interpreter
from otherchair.bot.adapters.messages import Message, Output, Renderer
from otherchair.bot.pipeline.delivery import Delivery
from otherchair.bot.pipeline.inboxes import Inboxes
from otherchair.bot.pipeline.intake.allow_list import AllowList
from otherchair.bot.pipeline.intake.circle import CircleIntake
from otherchair.bot.pipeline.intake.decision import Decision, decide
from otherchair.bot.pipeline.intake.earlier import EarlierMessages
from otherchair.bot.pipeline.intake.notices import Notices
from otherchair.bot.pipeline.intake.outage_help import OutageHelp
from otherchair.bot.pipeline.intake.pre_consent import PreConsentBuffer
from otherchair.safety.common.language import by_script
from otherchair.safety.verdict import Verdict
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.keys import Conversation
from otherchair.storage.records import Records
from otherchair.storage.store import Admission, Snapshot

log = structlog.get_logger()

_STORE_SECONDS = 3

Divert = Callable[[Arrival, Records], Awaitable[bool]]
"""Says whether it has stored the arrival for slower work, such as transcription, and will submit it again."""


@dataclass(frozen=True)
class _Alarm:
    """A verdict on text that the event does not carry."""

    verdict: Verdict
    late: bool = False
    note: str | None = None
    """The string that says what became of the text."""


class Intake:
    def __init__(
        self,
        inboxes: Inboxes,
        services: Services,
        delivery: Delivery,
        clock: Callable[[], datetime],
        allow_list: AllowList,
        divert: Divert,
    ) -> None:
        self._inboxes, self._store, self._services = inboxes, inboxes.store, services
        self._clock, self._allow_list, self._divert = clock, allow_list, divert
        self._circle_intake = CircleIntake(self._store, services, delivery, self._rescue)
        self._interpreter = Interpreter(services)
        self._renderer = Renderer(services.strings)
        self._notices = Notices(self._store, self._renderer)
        self._earlier = EarlierMessages()
        self._pre_consent = PreConsentBuffer(services)
        self._outage_help = OutageHelp(delivery)

    async def submit(self, events: Sequence[Event]) -> int:
        """Once one event cannot be stored, the rest are still screened but not stored, which keeps their order."""
        stored = 0
        for position, event in enumerate(events):
            try:
                stored += await self._offer(event, try_store=stored == position)
            except Exception as error:
                # Set aside, or the platform would offer it for ever and hold up everyone behind it.
                log.error("An event could not be taken in.", exc_info=error)
                if stored == position:
                    with suppress(StoreUnavailable):
                        await self._notices.answer(event, [Say(Role.SYSTEM, [phrase("apology")])], "en")
                        stored += 1
        return stored

    async def late_alarm(self, profile: Profile, verdict: Verdict) -> None:
        # A reply in parts is judged more than once. The same alarm within a minute is one event.
        minute = int(self._clock().timestamp() // 60)
        event = profile.event(f"{profile.conversation}:{verdict.level}:{verdict.topic}:{minute}", self._clock())
        # No platform will offer this event again.
        while not await self._take(event, try_store=True, alarm=_Alarm(verdict, late=True)):  # noqa: ASYNC110
            await asyncio.sleep(1)

    async def _offer(self, event: Event, try_store: bool) -> bool:
        if event.seat is None:
            return await self._take(event, try_store)
        if self._allow_list.admits(event):
            return await self._circle_intake.take(event, event.seat, try_store)
        return await self._take(_in_private(event), try_store)

    async def _rescue(self, event: Event, verdict: Verdict, note: str | None, try_store: bool) -> bool:
        """For what was said among others. The person's own conversation gets the alarm, and none of the words."""
        language = "ru" if by_script(event.text) == "ru" else event.platform_language
        own = _in_private(event).model_copy(update={"text": "", "platform_language": language})
        return await self._take(own, try_store, _Alarm(verdict, note=note))

    async def _take(self, event: Event, try_store: bool, alarm: _Alarm | None = None) -> bool:
        conversation = self._store.conversation(event.conversation)
        snapshot = await self._snapshot(conversation) if try_store else None
        records = snapshot.records if snapshot else Records()
        event = self._allow_list.vouched_for(event, records[Profile])
        arrival = await self._arrival(event, snapshot or Snapshot(records), alarm)
        records[Profile].follow_language(arrival)
        if event.privately and arrival.verdict.alarming:
            stored = await self._rescue(event, arrival.verdict, None, try_store=snapshot is not None)
            snapshot = snapshot if stored else None

        note = alarm.note if alarm else None
        answer = self._immediate_answer(arrival, records, note)
        if snapshot:
            with suppress(StoreUnavailable, TimeoutError):
                async with asyncio.timeout(_STORE_SECONDS):
                    await self._carry_out(arrival, records, answer, note)
                log.debug("Took an event in.")
                self._outage_help.stored(conversation, event)
                return True
        if answer and arrival.verdict.urgent:
            self._outage_help.give(conversation, event, Output(route=event.route, item=answer))
        return False

    async def _arrival(self, event: Event, snapshot: Snapshot, alarm: _Alarm | None) -> Arrival:
        records, seen = snapshot.records, snapshot.shown.question - (event.at.timestamp() < snapshot.shown.at)
        if alarm:
            return Arrival(event=event, verdict=alarm.verdict, late=alarm.late, seen=seen)
        earlier = self._earlier.of(event.actor)
        arrival = await self._interpreter.interpret(event, records[Session].question, seen, earlier)
        if self._services.provider and records[Profile].consents_to(self._services.provider):
            return arrival.model_copy(update={"earlier": self._earlier.of(event.actor, only_consented=True)})
        return arrival

    def _immediate_answer(self, arrival: Arrival, records: Records, note: str | None) -> Message | None:
        if arrival.event.route.shared:
            # The same whatever was said, so that it reveals nothing to the others there.
            say = Say(Role.SYSTEM, [phrase("in-private")], buttons=[button("/start"), button("/lines")], shared=True)
        elif aid := help_at_once(self._services, records, arrival, records[Profile].presence.away(self._clock())):
            say = replace(aid, parts=[*aid.parts, GAP, phrase(note)]) if note else aid
        else:
            return None
        return self._renderer.messages(say, records[Profile].language)[0]

    async def _carry_out(self, arrival: Arrival, records: Records, answer: Message | None, note: str | None) -> None:
        event, profile = arrival.event, records[Profile]
        helped = self._outage_help.was_given(event)
        match decision := decide(arrival, records, self._allow_list):
            case Decision.REFUSE:
                if not event.due:
                    said = self._allow_list.refusal(arrival, records)
                    await self._notices.refuse(arrival, said[helped:], profile.language)
                return
            case Decision.POINT_TO_PRIVATE:
                if answer and not helped:
                    await self._notices.point_to_private(arrival, answer)
            case _ if not await self._divert(arrival, records):
                if note and not answer:
                    # Before the event, so that the question it brings is the last thing read.
                    told = self._renderer.messages(Say(Role.HELP, [phrase(note)]), profile.language)
                    await self._notices.post(event, *told)
                answered = arrival.model_copy(update={"answered": bool(answer)})
                await self._enqueue(answered, records, None if helped else answer, decision is Decision.ENQUEUE)
        # Not before: an event that could not be stored comes again, and must be read as it was.
        self._earlier.note(arrival, profile.consents_to(self._services.provider) and not event.route.shared)

    async def _enqueue(self, arrival: Arrival, records: Records, help_now: Message | None, limited: bool) -> None:
        admission = await self._inboxes.put(self._pre_consent.storable(arrival, records), help_now, limited)
        if admission is Admission.ACCEPTED:
            self._pre_consent.note(arrival, records)
        elif admission is not Admission.DUPLICATE:
            said = [Say(Role.SYSTEM, [phrase("too-fast")])] if admission is Admission.LIMITED else []
            await self._notices.answer(arrival.event, said, records[Profile].language, records[Session].question)

    async def _snapshot(self, conversation: Conversation) -> Snapshot | None:
        try:
            async with asyncio.timeout(_STORE_SECONDS):
                snapshot = await self._store.snapshot(conversation)
        except (StoreUnavailable, TimeoutError):
            log.warning("Redis is not answering; messages wait, and crises are answered from memory.")
            return None
        try:
            snapshot.records[Profile], snapshot.records[Session]
        except Unreadable:
            return Snapshot(Records())
        return snapshot


def _in_private(event: Event) -> Event:
    """What was done among others, as an event of the person's own conversation."""
    route = event.seat.private if event.seat else event.privately
    own = {"conversation": event.actor, "route": route, "seat": None, "privately": None, "press": None}
    return event.model_copy(update=own) if route else event
