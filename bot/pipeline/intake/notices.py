"""Answers to events that no step will see."""

from collections.abc import Sequence

from cachetools import TTLCache

from otherchair.agents.messages.incoming import Arrival, Event
from otherchair.agents.messages.outgoing import Question, Role, Say
from otherchair.bot.adapters.messages import Done, Message, Output, Renderer
from otherchair.safety.verdict import Language
from otherchair.storage.store import Store

_POINTERS_A_MINUTE = 5
_MOST_REMEMBERED = 100_000


class Notices:
    def __init__(self, store: Store, renderer: Renderer) -> None:
        self._store, self._renderer = store, renderer
        self._pointed: TTLCache[str, set[str]] = TTLCache(_MOST_REMEMBERED, 60)
        self._refused: TTLCache[str, bool] = TTLCache(_MOST_REMEMBERED, 60)

    async def answer(
        self, event: Event, said: Sequence[Say], language: Language, question: Question | None = None
    ) -> None:
        """It also ends the event, with `question` still open."""
        messages = [message for say in said for message in self._renderer.messages(say, language)]
        await self.post(event, *messages, self._renderer.done([event.id], question, language))

    async def refuse(self, arrival: Arrival, said: Sequence[Say], language: Language) -> None:
        """A long paste arrives as several messages, and one refusal will do for them all."""
        event = arrival.event
        if said[0].role is not Role.HELP and not (event.press or arrival.command or event.route.expires):
            if event.conversation in self._refused:
                said = []
            else:
                self._refused[event.conversation] = True
        await self.answer(event, said, language)

    async def point_to_private(self, arrival: Arrival, pointer: Message) -> None:
        """A few a minute, so that nobody can fill a group with them. For someone at risk there is always one."""
        event = arrival.event
        lately = self._pointed.setdefault(event.conversation, set())
        if event.id not in lately and (len(lately) < _POINTERS_A_MINUTE or arrival.verdict.alarming):
            await self.post(event, pointer)
            lately.add(event.id)

    async def post(self, event: Event, *items: Message | Done) -> None:
        outputs = [Output(route=event.route, item=item).dumped() for item in items]
        await self._store.post(self._store.conversation(event.conversation), event.route.lane, outputs)
