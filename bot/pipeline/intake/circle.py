"""Intake's side of a circle. Only text that has been screened, agreed to and judged reaches the circle's inbox."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from cachetools import TTLCache

from otherchair.agents.cast.judge import Case
from otherchair.agents.circle.moderation import own_words
from otherchair.agents.circle.presses import WITH_TEXT, Act, Press
from otherchair.agents.circle.replies import given_back
from otherchair.agents.circle.turn import language_of
from otherchair.agents.engine.services import Services
from otherchair.agents.messages.incoming import Arrival, Event, Seat
from otherchair.agents.messages.outgoing import GAP, Button, Part, Role, Say, phrase
from otherchair.agents.records.circle import Channel, Circle, reply_number
from otherchair.agents.records.person import Profile
from otherchair.bot.adapters.base import SHARED_LANE
from otherchair.bot.adapters.messages import Output, Renderer
from otherchair.bot.pipeline.delivery import Delivery
from otherchair.bot.pipeline.token_budget import PAYER
from otherchair.safety.common.language import is_third_language
from otherchair.safety.disclaimers import asks_if_human
from otherchair.safety.verdict import Language, Verdict
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.records import Records
from otherchair.storage.store import Store

_PRESSES_A_MINUTE = 10
_HOLD_SECONDS = 15 * 60
_STORE_SECONDS = 3

Rescue = Callable[[Event, Verdict, str, bool], Awaitable[bool]]
"""Gives an alarm to the member's own conversation, with a note on what became of the text. Says if it was stored."""


@dataclass(frozen=True)
class _Visit:
    event: Event
    seat: Seat
    press: Press
    member: str
    """All that the circle knows them by."""
    language: Language


class CircleIntake:
    def __init__(self, store: Store, services: Services, delivery: Delivery, rescue: Rescue) -> None:
        self._store = store
        self._services = services
        self._delivery = delivery
        self._rescue = rescue
        self._renderer = Renderer(services.strings)
        self._presses: TTLCache[str, Iterator[int]] = TTLCache(100_000, 60)
        self._held: dict[str, _Visit] = {}
        """Replies that wait for their authors to agree to the notice. In memory only, and briefly."""

    async def take(self, event: Event, seat: Seat, try_store: bool) -> bool:
        """False if it must be offered again."""
        fully_screened = self._services.analyser.ready
        # As a worry, which is the stricter reading: here a miss would be posted for all to see.
        if (verdict := await self._services.gate.screen(own_words(event.text), "worry")).alarming:
            return await self._rescue(event, verdict, "circle-kept-private", try_store)
        if not try_store:
            return False
        member = self._store.conversation(_at_the_door(event)).digest
        hinted: Language = "ru" if (event.platform_language or "").lower().startswith("ru") else "en"
        # A button that this version does not know is treated as one from a circle that is over.
        press = Press.parsed(event.press) or Press(Act.ANSWER)
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_STORE_SECONDS):
                records, profile = await self._records(event.conversation), await self._profile(event.actor)
                visit = _Visit(event, seat, press, member, language_of(records[Channel], records[Circle], hinted))
                if self._within_limit(visit):
                    await self._admit(visit, records[Circle], profile, fully_screened)
                else:
                    self._tell(visit, phrase("circle-too-fast"), *given_back(event.text))
            return True
        return False

    async def _admit(self, visit: _Visit, circle: Circle, profile: Profile, fully_screened: bool) -> None:
        agreed = visit.member in circle.told or profile.consents_to(self._services.provider)
        if visit.press.act is Act.AGREE and (held := self._held.pop(visit.member, None)):
            event = visit.event.model_copy(update={"text": held.event.text})
            visit, agreed = replace(visit, event=event, press=held.press), True
        act, text = visit.press.act, visit.event.text
        if profile.under_age and act in (Act.START, *WITH_TEXT):
            self._tell(visit, phrase("circle-under-age"))
        elif act not in WITH_TEXT:
            await self._enqueue(visit, first=self._overrides(visit, circle))
        elif circle.round_asked_as(visit.press.number) is None:
            self._tell(visit, phrase("circle-gone"), *given_back(text))
        elif not fully_screened:
            self._tell(visit, phrase("circle-try-again"), *given_back(text))
        elif not agreed:
            self._ask_to_agree(visit)
        else:
            # Apart from any step, so that twenty replies are judged side by side and a slow model delays no help.
            earlier = [reply.text for reply in circle.replies if reply.member == visit.member and reply.text]
            self._delivery.background.start(self._judge(visit, earlier[-2:]))

    async def _judge(self, visit: _Visit, earlier: list[str]) -> None:
        event, queued = visit.event, asyncio.Event()
        PAYER.set(self._store.conversation(event.conversation))

        async def late_alarm(verdict: Verdict) -> None:
            await queued.wait()
            late = event.model_copy(update={"id": f"{event.id}:late"})
            removal = replace(visit, event=late, press=Press(Act.REMOVE, reply_number(event.id)))
            await _until_stored(lambda: self._rescue(late, verdict, "circle-taken-down", True))
            await _until_stored(lambda: self._enqueue(removal, first=True, late=True))

        case = Case(own_words(event.text), earlier, visit.language, late_alarm)
        verdict = await self._services.cast.judge.rule(case) if case.text else Verdict()
        if verdict and verdict.alarming:
            await _until_stored(lambda: self._rescue(event, verdict, "circle-kept-private", True))
            return
        third = await asyncio.to_thread(is_third_language, event.text)
        await _until_stored(lambda: self._enqueue(visit, event.text, unjudged=verdict is None, third_language=third))
        queued.set()

    def _ask_to_agree(self, visit: _Visit) -> None:
        self._held[visit.member] = visit
        asyncio.get_running_loop().call_later(_HOLD_SECONDS, self._let_go, visit.member, visit.event.id)
        notice = phrase("welcome-notice"), GAP, phrase("circle-notice", provider=self._services.provider or "none")
        self._tell(visit, *notice, *given_back(visit.event.text), buttons=[Act.AGREE.button()])

    def _let_go(self, member: str, event_id: str) -> None:
        if member in self._held and self._held[member].event.id == event_id:
            del self._held[member]

    def _within_limit(self, visit: _Visit) -> bool:
        """By member, so that one who floods uses up nobody else's turn. Tidying up after them has no limit."""
        if visit.seat.moderates and visit.press.act not in WITH_TEXT:
            return True
        return next(self._presses.setdefault(visit.member, itertools.count())) < _PRESSES_A_MINUTE

    def _overrides(self, visit: _Visit, circle: Circle) -> bool:
        """Whether a reaction that is being written must give way."""
        reply = circle.reply(visit.press.number)
        own = bool(reply and reply.text and reply.member == visit.member)
        return visit.press.act in (Act.REMOVE, Act.END, Act.FORBID) and (visit.seat.moderates or own)

    async def _enqueue(self, visit: _Visit, text: str = "", first: bool = False, **facts: bool) -> bool:
        name = visit.seat.name if visit.press.act is Act.REPLY else ""
        seat = visit.seat.model_copy(update={"private": None, "name": name})
        event = visit.event.model_copy(
            update={"actor": visit.member, "seat": seat, "press": visit.press.id, "text": text}
        )
        arrival = Arrival(
            event=event,
            command=visit.press.act if first else None,
            written_in=visit.language,
            asks_if_human=asks_if_human(text),
        ).model_copy(update=facts)
        conversation, lane = self._store.conversation(event.conversation), event.route.lane
        await self._store.enqueue(conversation, event.id, arrival.dumped(), work_lane=SHARED_LANE, send_lane=lane)
        return True

    def _tell(self, visit: _Visit, *parts: Part, buttons: Sequence[Button] = ()) -> None:
        """From memory, because it gives back words that the member may not have agreed to have stored."""
        say = Say(Role.SYSTEM, parts, buttons=buttons, question=visit.press.number if buttons else 0)
        for message in self._renderer.messages(say, visit.language):
            self._delivery.send_from_memory(Output(route=visit.event.route, item=message))

    async def _records(self, conversation: str) -> Records:
        return (await self._store.snapshot(self._store.conversation(conversation))).records

    async def _profile(self, actor: str) -> Profile:
        try:
            return (await self._records(actor))[Profile]
        except Unreadable:
            return Profile()


async def _until_stored(store: Callable[[], Awaitable[bool]]) -> None:
    """The platform has been told that the event was taken, and will not offer it again."""
    while True:
        with suppress(StoreUnavailable):
            if await store():
                return
        await asyncio.sleep(1)


def _at_the_door(event: Event) -> str:
    return f"{event.conversation}:{event.actor}"
