"""One step of a conversation while it is being worked out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import TypeVar

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.outbox import Outbox
from otherchair.agents.engine.services import Services
from otherchair.agents.engine.stack import FlowStack
from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.messages.outgoing import Phrase
from otherchair.agents.records.person import Frame, Profile, Session
from otherchair.agents.records.reminder import Reminder
from otherchair.safety.verdict import Language
from otherchair.storage.records import Record, Records

_Kept = TypeVar("_Kept", bound=Record)


@dataclass
class Turn:
    services: Services
    records: Records
    now: datetime
    stack: FlowStack
    commands: Mapping[str, type[Flow]]
    thawed: Callable[[Frame], Flow]
    arrival: Arrival | None = None
    away: timedelta = timedelta()
    due: dict[str, datetime | None] = field(default_factory=dict)
    counts: list[str] = field(default_factory=list)
    erased: bool = False

    @cached_property
    def out(self) -> Outbox:
        return Outbox(self.session, self.stack, self.now)

    @property
    def profile(self) -> Profile:
        return self.records[Profile]

    @property
    def session(self) -> Session:
        return self.records[Session]

    @property
    def language(self) -> Language:
        return self.profile.language

    @property
    def consented(self) -> bool:
        return self.profile.consents_to(self.services.provider)

    @property
    def personal(self) -> bool:
        """Whether the platform's rules allow anything personal to be asked for or kept."""
        return self.profile.route is None or self.profile.route.personal

    def kept(self, kind: type[_Kept]) -> _Kept:
        """A personal record. Where none may be kept, it is a blank one that goes with the step."""
        return self.records[kind] if self.personal else kind()

    def may_interrupt(self, away: timedelta | None = None) -> bool:
        """Whether the bot may speak unprompted."""
        quiet_until = self.records[Reminder].quiet_until if self.records.has(Reminder) else None
        if self.stack.top.busy or (self.arrival and self.arrival.barred) or (quiet_until and self.now < quiet_until):
            return False
        away = self.profile.presence.away(self.now) if away is None else away
        return all(away >= flow.left_after for flow in self.stack)

    def written_before(self, question: int) -> bool:
        """Whether the person wrote this without having seen that question."""
        return self.arrival is not None and self.arrival.seen < question

    @property
    def written_at(self) -> datetime:
        """When the message in hand was written. A platform keeps one for a day at most."""
        dated = self.arrival.event.dated if self.arrival else None
        return dated if dated and timedelta() < self.now - dated <= timedelta(hours=25) else self.now

    def text(self, said: Phrase) -> str:
        return self.services.strings.text(said, self.language)

    async def open(self, flow: Flow) -> None:
        self.stack.push(flow)
        await flow.prompt(self)

    async def close(self, flow: Flow) -> None:
        self.stack.remove(flow)
        await self.stack.top.prompt(self)

    async def run(self, command: str, argument: str = "") -> None:
        for flow in reversed(self.stack):
            if await flow.intercept(self, command):
                return
        await self.commands[command].command(self, command, argument)
