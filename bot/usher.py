"""Intake's side of a circle. Only text that has been screened, agreed to and judged reaches the circle's inbox."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from otherchair.agents.cast.judge import Case
from otherchair.agents.circle.presses import WITH_TEXT, Act, Press
from otherchair.agents.circle.records import Channel, Circle, reply_number
from otherchair.agents.circle.replies import given_back
from otherchair.agents.circle.sitting import language_of
from otherchair.agents.events import Arrival, Event, Seat
from otherchair.agents.person import Profile
from otherchair.agents.speech import GAP, Part, Role, Say, phrase
from otherchair.agents.turn import Services
from otherchair.bot.adapters.base import SHARED_LANE
from otherchair.bot.outputs import Output, Renderer
from otherchair.safety.disclaimers import asks_if_human
from otherchair.safety.language import is_third_language
from otherchair.safety.verdict import Language, Verdict
from otherchair.storage.errors import StoreUnavailable, Unreadable
from otherchair.storage.records import Records
from otherchair.storage.store import Store

_PRESSES_A_MINUTE = 10
_HOLD_SECONDS = 15 * 60
_STORE_SECONDS = 3

Rescue = Callable[[Event, Verdict, bool], Awaitable[bool]]
"""Gives an alarm to the member's own conversation, with whether the text was posted. Says whether it was stored."""


@dataclass(frozen=True)
class _Visit:
    event: Event
    seat: Seat
    press: Press
    member: str
    """All that the circle knows them by."""
    language: Language


class Usher:
    def __init__(self, store: Store, services: Services, rescue: Rescue) -> None:
        self._store = store
        self._services = services
        self._rescue = rescue
        self._renderer = Renderer(services.strings)
        self._presses: Counter[str] = Counter()
        self._held: dict[str, _Visit] = {}
        """Replies that wait for their authors to agree to the notice. In memory only, and briefly."""

    async def take(self, event: Event, seat: Seat) -> bool:
        """False if the store is away."""
        press = Press.parsed(event.press)
        fully_screened = self._services.insight.ready
        if (verdict := await self._services.gate.screen(event.text, "reply")).alarming:
            return await self._rescue(event, verdict, False)
        if press is None:
            return True
        member = self._store.conversation(_at_the_door(event)).digest
        hinted: Language = "ru" if (event.platform_language or "").lower().startswith("ru") else "en"
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_STORE_SECONDS):
                records, profile = await self._records(event.conversation), await self._profile(event.actor)
            visit = _Visit(event, seat, press, member, language_of(records[Channel], records[Circle], hinted))
            if await self._within_limit(visit):
                return await self._admit(visit, records[Circle], profile, fully_screened)
            return True
        return False

    async def _admit(self, visit: _Visit, circle: Circle, profile: Profile, fully_screened: bool) -> bool:
        agreed = visit.member in circle.told or profile.consents_to(self._services.provider)
        if visit.press.act is Act.AGREE and (held := self._held.pop(visit.member, None)):
            event = visit.event.model_copy(update={"text": held.event.text})
            visit, agreed = replace(visit, event=event, press=held.press), True
        act, text = visit.press.act, visit.event.text
        if profile.under_age and act in (Act.START, *WITH_TEXT):
            await self._tell(visit, phrase("circle-under-age"))
        elif act not in WITH_TEXT:
            await self._enqueue(visit, first=self._overrides(visit, circle))
        elif circle.round_asked_as(visit.press.number) is None:
            await self._tell(visit, phrase("circle-gone"), *given_back(text))
        elif not fully_screened:
            await self._tell(visit, phrase("circle-try-again"), *given_back(text))
        elif not agreed:
            await self._ask_to_agree(visit)
        else:
            return await self._judge(visit, [reply.text for reply in circle.replies if reply.member == visit.member])
        return True

    async def _judge(self, visit: _Visit, earlier: list[str]) -> bool:
        """Here and not in a step, so that twenty replies are judged side by side."""
        event, settled = visit.event, asyncio.Event()

        async def late_alarm(verdict: Verdict) -> None:
            await settled.wait()
            await self._withdraw(visit, verdict)

        try:
            verdict = await self._services.cast.judge.rule(Case(event.text, earlier[-2:], visit.language, late_alarm))
            if verdict and verdict.alarming:
                return await self._rescue(event, verdict, False)
            third = await asyncio.to_thread(is_third_language, event.text)
            await self._enqueue(visit, event.text, unjudged=verdict is None, third_language=third)
        finally:
            settled.set()
        return True

    async def _withdraw(self, visit: _Visit, verdict: Verdict) -> None:
        event = visit.event.model_copy(update={"id": f"{visit.event.id}:late"})
        removal = replace(visit, event=event, press=Press(Act.REMOVE, reply_number(visit.event.id)))
        # No platform will offer this again.
        while not await self._rescue(event, verdict, True):  # noqa: ASYNC110
            await asyncio.sleep(1)
        while True:
            with suppress(StoreUnavailable, TimeoutError):
                await self._enqueue(removal, first=True, late=True)
                return
            await asyncio.sleep(1)

    async def _ask_to_agree(self, visit: _Visit) -> None:
        self._held[visit.member] = visit
        asyncio.get_running_loop().call_later(_HOLD_SECONDS, self._let_go, visit.member, visit.event.id)
        notice = phrase("welcome-notice"), GAP, phrase("circle-notice", provider=self._services.provider or "none")
        say = Say(Role.SYSTEM, [*notice, *given_back(visit.event.text)], buttons=[Act.AGREE.button()])
        await self._post(visit, replace(say, question=visit.press.number))

    def _let_go(self, member: str, event_id: str) -> None:
        if member in self._held and self._held[member].event.id == event_id:
            del self._held[member]

    async def _within_limit(self, visit: _Visit) -> bool:
        """By member, so that one who floods uses up nobody else's turn. Tidying up after them has no limit."""
        if visit.seat.moderates and visit.press.act not in WITH_TEXT:
            return True
        if visit.member not in self._presses:
            asyncio.get_running_loop().call_later(60, self._presses.pop, visit.member, None)
        self._presses[visit.member] += 1
        if self._presses[visit.member] <= _PRESSES_A_MINUTE:
            return True
        await self._tell(visit, phrase("circle-too-fast"), *given_back(visit.event.text))
        return False

    def _overrides(self, visit: _Visit, circle: Circle) -> bool:
        """Whether a reaction that is being written must give way."""
        reply = circle.reply(visit.press.number)
        own = bool(reply and reply.text and reply.member == visit.member)
        return visit.press.act in (Act.REMOVE, Act.END, Act.FORBID) and (visit.seat.moderates or own)

    async def _enqueue(self, visit: _Visit, text: str = "", first: bool = False, **facts: bool) -> None:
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
        async with asyncio.timeout(_STORE_SECONDS):
            await self._store.enqueue(conversation, event.id, arrival.dumped(), work_lane=SHARED_LANE, send_lane=lane)

    async def _tell(self, visit: _Visit, *parts: Part) -> None:
        await self._post(visit, Say(Role.SYSTEM, parts))

    async def _post(self, visit: _Visit, say: Say) -> None:
        """Through an outbox of its own, so that it holds up nothing in the channel."""
        route, door = visit.event.route, self._store.conversation(_at_the_door(visit.event))
        outputs = [Output(route=route, item=item).dumped() for item in self._renderer.messages(say, visit.language)]
        async with asyncio.timeout(_STORE_SECONDS):
            await self._store.post(door, route.lane, outputs)

    async def _records(self, conversation: str) -> Records:
        return (await self._store.snapshot(self._store.conversation(conversation))).records

    async def _profile(self, actor: str) -> Profile:
        try:
            return (await self._records(actor))[Profile]
        except Unreadable:
            return Profile()


def _at_the_door(event: Event) -> str:
    return f"{event.conversation}:{event.actor}"
