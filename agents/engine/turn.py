"""One step of a conversation while it is being worked out, and the base of every flow."""

import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import takewhile
from random import Random
from typing import ClassVar, Literal, TypeVar

from pydantic import BaseModel

from otherchair.agents.cast.cast import Cast
from otherchair.agents.cast.judge import Case
from otherchair.agents.engine.options import Options
from otherchair.agents.engine.running_study import RunningStudy
from otherchair.agents.library.analyser import Analyser
from otherchair.agents.library.library import Library
from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.messages.outgoing import Awaiting, Button, Part, Phrase, Question, Role, Say, Strings
from otherchair.agents.reader.labels import Feeling
from otherchair.agents.records.exercise import Story
from otherchair.agents.records.person import Profile, Session
from otherchair.safety.common.text import MAX_CHARACTERS, clipped
from otherchair.safety.gate import Gate
from otherchair.safety.helplines import Helplines
from otherchair.safety.verdict import Language, Level, Topic, Verdict
from otherchair.storage.records import Records

Happening = Literal["round", "model_line", "library_line", "finished", "stopped"]

AWAY = timedelta(hours=1)


@dataclass(frozen=True)
class Services:
    library: Library
    analyser: Analyser
    cast: Cast
    gate: Gate
    helplines: Helplines
    strings: Strings
    chance: Random
    provider: str | None
    """Who sees people's text, as they are told at the welcome."""
    report_late_alarm: Callable[[Profile, Verdict], Awaitable[None]]
    options: Options = field(default_factory=Options)
    totals: dict[str, int] = field(default_factory=dict)
    """A recent copy of the counts that carry no identity."""
    study: RunningStudy | None = None


class Alarm(Exception):
    """A flow has found risk in text that intake let through. It has already put the text out of its own state."""

    def __init__(self, verdict: Verdict, text: str) -> None:
        super().__init__()
        self.verdict, self.text = verdict, text


class Flow(BaseModel):
    """A flow is its own stored state. The top of a person's stack of flows gets their next message."""

    name: ClassVar[str]
    commands: ClassVar[tuple[str, ...]] = ()
    dues: ClassVar[tuple[str, ...]] = ()
    needs_consent: ClassVar[bool] = True
    in_exercise: ClassVar[bool] = False
    personal: ClassVar[bool] = False
    """Its commands are refused where the platform's rules forbid keeping anything personal."""
    hosts: ClassVar[bool] = False
    """It runs an exercise above itself, is told what happens there, and is returned to afterwards."""

    busy: bool = False
    """It wants `proceed` called as a step of its own."""

    @property
    def gathering(self) -> bool:
        """Whether more text should make a step in progress start again."""
        return False

    @property
    def concern(self) -> Topic | None:
        """The trouble that help lines should be chosen for."""
        return None

    @classmethod
    async def command(cls, turn: "Turn", name: str, argument: str) -> None:
        """One of `commands` was given. By default the flow opens, or comes to the top."""
        turn.remove_all(cls)
        await turn.open(cls())

    @classmethod
    async def due(cls, turn: "Turn", name: str) -> None:
        """One of `dues` has come."""

    async def prompt(self, turn: "Turn") -> None:
        """Asks the flow's current question: when it opens, and when the flow above it closes."""

    async def hear(self, turn: "Turn", text: str) -> None:
        """Text that is no button's equivalent. By default the flow steps aside for the one below."""
        turn.remove(self)
        await turn.top.hear(turn, text)

    async def press(self, turn: "Turn", action: str) -> None:
        await turn.close(self)

    async def proceed(self, turn: "Turn") -> None:
        """Slow work, while `busy`."""

    def feel(self, feeling: Feeling | None, theirs: bool, corrected: bool) -> None:
        """Takes the outcome of a guess at the person's feeling."""

    def take(self, story: Story, corrected: bool) -> None:
        """Takes the story that the person has accepted, and whether they corrected the guess at their feeling."""

    async def mend(self, turn: "Turn", how: str, worry: str) -> None:
        """Takes the person's choice of how to put a failure right."""

    def notice(self, turn: "Turn", what: Happening) -> None:
        """For a host: something has happened in its exercise."""

    def take_over(self, turn: "Turn") -> None:
        """For a host: its exercise is over, and the next question is its own."""

    async def left_behind(self, turn: "Turn", text: str) -> bool:
        """Lets a flow of an exercise take text that comes after a long absence, and may be about something new."""
        return False

    async def intercept(self, turn: "Turn", command: str) -> bool:
        """Lets a flow anywhere in the stack take a command for itself."""
        return False


_Kind = TypeVar("_Kind", bound=Flow)


@dataclass
class Turn:
    services: Services
    records: Records
    now: datetime
    stack: list[Flow]
    commands: Mapping[str, type[Flow]]
    arrival: Arrival | None = None
    away: timedelta = timedelta()
    said: list[Say] = field(default_factory=list)
    due: dict[str, datetime | None] = field(default_factory=dict)
    counts: list[str] = field(default_factory=list)
    erased: bool = False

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
        return self.profile.route is None or self.profile.route.personal

    @property
    def top(self) -> Flow:
        return self.stack[-1]

    @property
    def host(self) -> Flow | None:
        return next((flow for flow in self.stack if flow.hosts), None)

    def note(self, what: Happening) -> None:
        if self.host:
            self.host.notice(self, what)

    def hand_back(self, stopped: bool) -> bool:
        """Ends an exercise by returning to its host, if it has one."""
        if host := self.host:
            self.note("stopped" if stopped else "finished")
            self.remove_above(host)
            self.due["abandoned"] = None
            host.take_over(self)
        return host is not None

    def find(self, kind: type[_Kind]) -> _Kind | None:
        return next((flow for flow in reversed(self.stack) if isinstance(flow, kind)), None)

    def written_before(self, question: int) -> bool:
        """Whether the person wrote this without having seen that question."""
        return self.arrival is not None and self.arrival.seen < question

    def text(self, said: Phrase) -> str:
        return self.services.strings.text(said, self.language)

    async def open(self, flow: Flow) -> None:
        self.stack.append(flow)
        await flow.prompt(self)

    async def close(self, flow: Flow) -> None:
        self.remove(flow)
        await self.top.prompt(self)

    def remove(self, *flows: Flow) -> None:
        self.stack[:] = [kept for kept in self.stack if not any(kept is flow for flow in flows)]

    def remove_all(self, *kinds: type[Flow]) -> None:
        self.remove(*(flow for flow in self.stack if isinstance(flow, kinds)))

    def remove_above(self, flow: Flow) -> None:
        while self.top is not flow:
            self.stack.pop()

    def go_home(self) -> None:
        """Leaves only the bottom flow, and that one fresh."""
        self.stack[:] = [type(self.stack[0])()]

    def drop_exercise(self) -> None:
        self.remove(*(flow for flow in self.stack if flow.in_exercise))

    async def hear(self, text: str) -> None:
        for flow in takewhile(lambda flow: flow.in_exercise and self.away > AWAY, self.stack[::-1]):
            if await flow.left_behind(self, text):
                return
        await self.top.hear(self, text)

    def joined(self, earlier: str, text: str) -> str:
        """One text of two. A gentle check that the person has answered about either is not asked again."""
        whole = clipped(f"{earlier}\n{text}".strip(), MAX_CHARACTERS)
        if self.session.cleared in (fingerprint(earlier), fingerprint(text)):
            self.session.cleared = fingerprint(whole)
        return whole

    async def run(self, command: str, argument: str = "") -> None:
        for flow in self.stack[::-1]:
            if await flow.intercept(self, command):
                return
        await self.commands[command].command(self, command, argument)

    def say(self, *parts: Part, role: Role = Role.SYSTEM, speaker: str | None = None, paced: bool = False) -> None:
        self.said.append(Say(role, parts, speaker, paced=paced))

    def ask(
        self,
        *parts: Part,
        buttons: Sequence[Button],
        awaiting: Awaiting = Awaiting.CHOICE,
        role: Role = Role.SYSTEM,
        reminder: Phrase | None = None,
        paced: bool = False,
        edit: bool = False,
    ) -> Question:
        """The reminder defaults to the last part."""
        # Taken from the clock, so that a button from before a deletion cannot match a question from after it.
        number = self.session.last_question = max(self.session.last_question + 1, int(self.now.timestamp() * 1000))
        if reminder is None and awaiting is not Awaiting.NOTHING and isinstance(parts[-1], Phrase):
            reminder = parts[-1]
        question = Question(
            number=number, awaiting=awaiting, buttons=list(buttons), reminder=reminder, about_safety=role is Role.HELP
        )
        self.session.question = question
        self.said.append(Say(role, parts, buttons=buttons, question=number, asks=awaiting, paced=paced, edit=edit))
        return question

    def remind(self, *parts: Part) -> None:
        """Says something beside the point, and puts the open question back in view."""
        question = None if self.top.busy else self.session.question
        if question and question.reminder:
            parts = (*parts, question.reminder)
        if question and parts:
            role = Role.HELP if question.about_safety else Role.SYSTEM
            self.said.append(Say(role, parts, buttons=question.buttons, question=question.number))
        elif parts:
            self.say(*parts)

    def aside(self, say: Say) -> None:
        """A message with command buttons of its own, which leaves the open question open."""
        self.said.append(say)
        if self.session.question:
            self.session.question.asides = list(say.buttons)
        self.remind()

    def cleared(self, text: str) -> bool:
        """Whether the person has answered a gentle check about this very text."""
        return self.session.cleared == fingerprint(text)

    def case(self, text: str, earlier: Sequence[str] = (), answered: Verdict | None = None) -> Case:
        """For the judge. Whoever asks for it has it judged, so the messages within it are not judged again."""
        profile, within = self.profile, [one for one in self.session.unjudged if one.text in text]
        self.session.unjudged = [one for one in self.session.unjudged if one not in within]
        return Case(
            text,
            earlier or (within[0].earlier if within else ()),
            self.language,
            lambda verdict: self.services.report_late_alarm(profile, verdict),
            answered=answered
            if answered and answered.alarming
            else Verdict(level=Level.CHECK if self.cleared(text) else Level.NONE),
        )


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
