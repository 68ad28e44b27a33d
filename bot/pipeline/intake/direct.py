"""The only entrance: screen, deduplicate, limit, and enqueue with the verdict."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import structlog

from otherchair.agents.engine.services import Services
from otherchair.agents.flows.crisis.first_aid import help_at_once
from otherchair.agents.flows.start.welcome import AGREE
from otherchair.agents.messages.incoming import Arrival, Event, Seat
from otherchair.agents.messages.outgoing import GAP, Awaiting, Role, Say, button, phrase
from otherchair.agents.records.circle import Circle
from otherchair.agents.records.person import Profile, Session
from otherchair.agents.routing.interpret import Interpreter
from otherchair.agents.routing.orchestrator import is_barrier
from otherchair.bot.adapters.base import LOCAL_LANES, SHARED_LANE
from otherchair.bot.adapters.messages import Output, Renderer
from otherchair.bot.pipeline.delivery import Delivery
from otherchair.bot.pipeline.intake.allow_list import AllowList
from otherchair.bot.pipeline.intake.circle import CircleIntake
from otherchair.bot.pipeline.intake.earlier import EarlierMessages
from otherchair.safety.common import countries
from otherchair.safety.common.language import by_script
from otherchair.safety.common.text import MAX_CHARACTERS
from otherchair.safety.verdict import Language, Verdict
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.keys import Conversation
from otherchair.storage.records import Records
from otherchair.storage.store import Admission, Snapshot, Store

log = structlog.get_logger()

_STORE_SECONDS = 3
_HOLD_SECONDS = 15 * 60
_POINTERS_A_MINUTE = 5

Divert = Callable[[Arrival, Records], Awaitable[bool]]
"""Says whether it has stored the arrival for slower work, such as transcription, and will submit it again."""


@dataclass
class _Doorstep:
    """What is known of someone before their consent is stored. It lives in memory only, and briefly."""

    text: str = ""
    agreed: bool = False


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
        store: Store,
        services: Services,
        delivery: Delivery,
        lane: str,
        clock: Callable[[], datetime],
        per_minute: int,
        allow_list: AllowList,
        divert: Divert | None = None,
    ) -> None:
        self._store = store
        self._services = services
        self._delivery = delivery
        self._lane = lane
        self._clock = clock
        self._per_minute = per_minute
        self._divert = divert
        self._allow_list = allow_list
        self._circle_intake = CircleIntake(store, services, delivery, self._rescue)
        self._pointed_lately: dict[Conversation, set[str]] = {}
        self._refused_lately: set[Conversation] = set()
        self._interpreter = Interpreter(services)
        self._earlier = EarlierMessages()
        self._renderer = Renderer(services.strings)
        self._doorsteps: dict[Conversation, _Doorstep] = {}
        self._helped_from_memory: set[tuple[str, str]] = set()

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
                        await self._turn_away(event, Records(), "apology")
                        stored += 1
        return stored

    async def late_alarm(self, profile: Profile, verdict: Verdict) -> None:
        # A reply in parts is judged more than once. The same alarm within a minute is one event.
        minute = int(self._clock().timestamp() // 60)
        event = self._event_for(profile, f"{profile.conversation}:{verdict.level}:{verdict.topic}:{minute}")
        # No platform will offer this event again.
        while not await self._take(event, try_store=True, alarm=_Alarm(verdict, late=True)):  # noqa: ASYNC110
            await asyncio.sleep(1)

    async def due_for(self, records: Records, name: str, at: float) -> None:
        """A due time has come in the conversation that holds these records."""
        if records.has(Circle) and (route := records[Circle].route):
            channel, seat = records[Circle].conversation, Seat(channel=route)
            event = Event(id=channel, actor=channel, conversation=channel, route=route, at=self._clock(), seat=seat)
            await self._come_due(event, name, at)
        elif records[Profile].route:
            await self.due(records[Profile], name, at)

    async def due(self, profile: Profile, name: str, at: float) -> None:
        if self._allow_list.admits(event := self._event_for(profile, "")):
            await self._come_due(event, name, at)

    async def _offer(self, event: Event, try_store: bool) -> bool:
        if event.seat is None:
            return await self._take(event, try_store)
        if self._allow_list.admits(event):
            return await self._circle_intake.take(event, event.seat, try_store)
        return await self._take(_in_private(event), try_store)

    async def _come_due(self, event: Event, name: str, at: float) -> None:
        update = {"id": f"{event.conversation}:{name}:{at}", "due": name, "due_at": datetime.fromtimestamp(at, UTC)}
        conversation = self._store.conversation(event.conversation)
        await self._enqueue(conversation, Arrival(event=event.model_copy(update=update)), help_now=None, limited=False)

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
        shown = snapshot.shown if snapshot else None
        seen = shown.question - (event.at.timestamp() < shown.at) if shown else 0
        consented = records[Profile].consents_to(self._services.provider)
        if alarm:
            arrival = Arrival(event=event, verdict=alarm.verdict, late=alarm.late, seen=seen)
        else:
            arrival = await self._interpreter.interpret(
                event, records[Session].question, seen, self._earlier.of(event.actor)
            )
            if consented and self._services.provider:
                arrival = arrival.model_copy(update={"earlier": self._earlier.of(event.actor, only_consented=True)})
        records[Profile].follow_language(arrival)
        if event.privately and arrival.verdict.alarming:
            stored = await self._rescue(event, arrival.verdict, None, try_store=snapshot is not None)
            snapshot = snapshot if stored else None

        note = alarm.note if alarm else None
        answer = self._immediate_answer(arrival, records, note)
        if snapshot:
            with suppress(StoreUnavailable, TimeoutError):
                async with asyncio.timeout(_STORE_SECONDS):
                    if not (event.route.shared or self._lets_in(arrival, records)):
                        await self._refuse(conversation, arrival, records)
                        return True
                    await self._admit(conversation, arrival, records, answer, note)
                # Not before: an event that could not be stored comes again, and must be read as it was.
                self._earlier.note(arrival, consented and not event.route.shared)
                return True
        if answer and arrival.verdict.urgent and _key(event) not in self._helped_from_memory:
            self._helped_from_memory.add(_key(event))
            self._delivery.send_from_memory(conversation, answer)
        return False

    def _lets_in(self, arrival: Arrival, records: Records) -> bool:
        return self._allow_list.admits(arrival.event) or self._allow_list.spares(arrival, records)

    async def _refuse(self, conversation: Conversation, arrival: Arrival, records: Records) -> None:
        """Nothing is written but the answer, which is gone once it has been sent."""
        event, said = arrival.event, self._allow_list.refusal(arrival, records)
        if event.due:
            return
        if _key(event) in self._helped_from_memory:
            said = said[1:]
        elif said[0].role is not Role.HELP and not (event.press or arrival.command or event.route.expires):
            # A long paste arrives as several messages, and one notice will do for them all.
            if conversation in self._refused_lately:
                said = []
            else:
                self._refused_lately.add(conversation)
                asyncio.get_running_loop().call_later(60, self._refused_lately.discard, conversation)
        await self._post(event, said, Records(), records[Profile].language)
        self._end_help_from_memory(conversation, event)

    def _immediate_answer(self, arrival: Arrival, records: Records, note: str | None) -> Output | None:
        route = arrival.event.route
        if route.shared:
            # The same whatever was said, so that it reveals nothing to the others there.
            say = Say(Role.SYSTEM, [phrase("in-private")], buttons=[button("/start"), button("/lines")], shared=True)
        elif aid := help_at_once(self._services, records, arrival, records[Profile].presence.away(self._clock())):
            say = replace(aid, parts=[*aid.parts, GAP, phrase(note)]) if note else aid
        else:
            return None
        return Output(route=route, item=self._renderer.messages(say, records[Profile].language)[0])

    async def _admit(
        self, conversation: Conversation, arrival: Arrival, records: Records, answer: Output | None, note: str | None
    ) -> None:
        event = arrival.event
        unsent = answer.dumped() if answer and _key(event) not in self._helped_from_memory else None
        if event.route.shared:
            await self._point_to_private(conversation, arrival, unsent)
        elif not (self._divert and await self._divert(arrival, records)):
            queued = self._as_consent_allows(conversation, arrival, records).model_copy(
                update={"answered": bool(answer)}
            )
            if note and not answer:
                # Before the event, so that the question it brings is the last thing read.
                told = self._renderer.messages(Say(Role.HELP, [phrase(note)]), records[Profile].language)[0]
                await self._store.post(conversation, event.route.lane, [Output(route=event.route, item=told).dumped()])
            admission = await self._enqueue(conversation, queued, unsent, limited=not _never_limited(arrival, records))
            if admission is Admission.ACCEPTED:
                self._keep_at_doorstep(conversation, arrival, queued, records)
            elif admission is not Admission.DUPLICATE:
                await self._turn_away(event, records, "too-fast" if admission is Admission.LIMITED else None)
        log.debug("Took an event in.")
        self._end_help_from_memory(conversation, event)

    async def _point_to_private(self, conversation: Conversation, arrival: Arrival, pointer: bytes | None) -> None:
        """A few a minute, so that nobody can fill a group with them. For someone at risk there is always one."""
        event, lately = arrival.event, self._pointed_lately.get(conversation, set())
        if (
            pointer is None
            or event.id in lately
            or (len(lately) >= _POINTERS_A_MINUTE and not arrival.verdict.alarming)
        ):
            return
        await self._store.post(conversation, event.route.lane, [pointer])
        if conversation not in self._pointed_lately:
            asyncio.get_running_loop().call_later(60, self._pointed_lately.pop, conversation, None)
        self._pointed_lately.setdefault(conversation, set()).add(event.id)

    def _end_help_from_memory(self, conversation: Conversation, event: Event) -> None:
        if _key(event) in self._helped_from_memory:
            self._helped_from_memory.discard(_key(event))
            self._delivery.unmute(conversation)

    async def _enqueue(
        self, conversation: Conversation, arrival: Arrival, help_now: bytes | None, limited: bool
    ) -> Admission:
        return await self._store.enqueue(
            conversation,
            arrival.event.id,
            arrival.dumped(),
            # A terminal's scheduler may be the one to notice a platform's due time, but must not take on its work.
            work_lane=self._lane if arrival.event.route.lane.startswith(LOCAL_LANES) else SHARED_LANE,
            send_lane=arrival.event.route.lane,
            barrier=is_barrier(arrival),
            help_now=help_now,
            per_minute=self._per_minute if limited else 0,
        )

    def _as_consent_allows(self, conversation: Conversation, arrival: Arrival, records: Records) -> Arrival:
        """Before consent no text is queued. The press that gives consent brings what was held back."""
        event, doorstep = arrival.event, self._doorsteps.get(conversation, _Doorstep())
        if records[Profile].consents_to(self._services.provider):
            self._doorsteps.pop(conversation, None)
            return arrival
        if doorstep.agreed:
            return arrival
        if _agrees(event, records):
            text = doorstep.text
        elif arrival.command in ("help", "lines") and event.text:
            text = countries.named(event.text, or_code=True) or "?"
        elif arrival.command in ("start", "join") and (study := self._services.study):
            # The study's code is the researcher's word, not the person's.
            text = study.design.code if study.design.opens_with(event.text) else ""
        else:
            text = ""
        withheld = bool(event.text) and not text
        return arrival.model_copy(update={"event": event.model_copy(update={"text": text}), "withheld": withheld})

    def _keep_at_doorstep(
        self, conversation: Conversation, arrival: Arrival, queued: Arrival, records: Records
    ) -> None:
        event, agrees = arrival.event, _agrees(arrival.event, records)
        question = records[Session].question
        # What is said in answer to a question about safety is no worry to build a story on.
        at_welcome = question is None or question.awaiting is Awaiting.CONSENT
        worth_holding = (
            at_welcome and queued.withheld and arrival.command in (None, "practice") and not arrival.third_language
        )
        if arrival.verdict.alarming or arrival.command == "delete":
            self._doorsteps.pop(conversation, None)
        elif agrees or worth_holding:
            if conversation not in self._doorsteps:
                self._doorsteps[conversation] = _Doorstep()
                asyncio.get_running_loop().call_later(_HOLD_SECONDS, self._doorsteps.pop, conversation, None)
            doorstep = self._doorsteps[conversation]
            doorstep.agreed = agrees
            doorstep.text = "" if agrees else f"{doorstep.text}\n{event.text}".strip()[-MAX_CHARACTERS:]

    async def _turn_away(self, event: Event, records: Records, why: str | None) -> None:
        await self._post(event, [Say(Role.SYSTEM, [phrase(why)])] if why else [], records, records[Profile].language)

    async def _post(self, event: Event, said: Sequence[Say], records: Records, language: Language) -> None:
        """Answers an event that no step will see."""
        conversation = self._store.conversation(event.conversation)
        notice = [message for say in said for message in self._renderer.messages(say, language)]
        done = self._renderer.done([event.id], records[Session].question, language)
        outputs = [Output(route=event.route, item=item).dumped() for item in (*notice, done)]
        await self._store.post(conversation, event.route.lane, outputs)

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

    def _event_for(self, profile: Profile, event_id: str) -> Event:
        assert profile.conversation
        assert profile.route
        name = profile.conversation
        return Event(id=event_id, actor=name, conversation=name, route=profile.route, at=self._clock())


def _key(event: Event) -> tuple[str, str]:
    return event.conversation, event.id


def _never_limited(arrival: Arrival, records: Records) -> bool:
    event, question = arrival.event, records[Session].question
    on_safety = question and question.about_safety and event.press in [b.id(question.number) for b in question.buttons]
    return bool(arrival.verdict.alarming or arrival.command in ("stop", "help", "lines") or on_safety or event.due)


def _in_private(event: Event) -> Event:
    """What was done among others, as an event of the person's own conversation."""
    route = event.seat.private if event.seat else event.privately
    own = {"conversation": event.actor, "route": route, "seat": None, "privately": None, "press": None}
    return event.model_copy(update=own) if route else event


def _agrees(event: Event, records: Records) -> bool:
    question = records[Session].question
    return bool(question and any(b.action == AGREE and b.id(question.number) == event.press for b in question.buttons))
