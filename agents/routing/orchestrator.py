"""Routes each arrival: risk first, then commands, then the top of the person's stack of flows."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime, timedelta

from pydantic import ValidationError

from otherchair.agents.circle.router import CircleRouter, is_reacting
from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.risk import Alarm, case_for
from otherchair.agents.engine.services import Services
from otherchair.agents.engine.stack import FlowStack
from otherchair.agents.engine.step import Step
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.account.journal import JournalView
from otherchair.agents.flows.account.preferences import Preferences
from otherchair.agents.flows.account.privacy import Deletion
from otherchair.agents.flows.crisis import conversation
from otherchair.agents.flows.exercise.ending import Ending
from otherchair.agents.flows.exercise.lapsing import gave_way
from otherchair.agents.flows.needs import asking
from otherchair.agents.flows.reminders.sending import tell_if_stopped
from otherchair.agents.flows.start import attachments, goodbye, transcripts
from otherchair.agents.flows.start.home import Home
from otherchair.agents.flows.start.welcome import Welcome
from otherchair.agents.messages.incoming import Arrival, Need, Route
from otherchair.agents.messages.outgoing import Awaiting, Phrase, Question, Role, Say, phrase
from otherchair.agents.records.person import Frame, Profile, Session, Unjudged
from otherchair.agents.records.reminder import Reminder
from otherchair.agents.routing.registry import BY_COMMAND, BY_DUE, BY_NAME, SAFETY_FLOWS
from otherchair.safety.common.text import MAX_CHARACTERS, has_letters, words
from otherchair.storage.records import REGISTRY, Records

__all__ = ["Orchestrator", "Step", "interrupts", "is_barrier", "unfinished"]

# Nobody expects to be brought back to one of these after another command.
_IN_PASSING = (JournalView, Preferences, Deletion)


def is_barrier(arrival: Arrival) -> bool:
    """Whether story text that is still on its way must be dropped."""
    return arrival.verdict.urgent or arrival.command in ("stop", "delete", "unheard")


def unfinished(records: Records) -> Flow | None:
    """The flow that wants another step, if any does."""
    if is_reacting(records):
        return Flow(busy=True)
    stack = records[Session].stack
    return _thawed(stack[-1]) if stack and stack[-1].state["busy"] else None


def interrupts(arrival: Arrival, flow: Flow) -> bool:
    """Whether a step in progress gives way to this arrival, to be started again after it."""
    return arrival.verdict.alarming or arrival.command is not None or (flow.gathering and bool(arrival.event.text))


class Orchestrator:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._circle_router = CircleRouter(services)

    async def handle(self, records: Records, arrival: Arrival, now: datetime) -> Step:
        if arrival.event.seat:
            return await self._circle_router.handle(records, arrival, now)
        if arrival.verdict.alarming or arrival.command in ("help", "lines"):
            # Nothing that is stored may stand in the way of help.
            records.insist_on(Profile, Session, Reminder)
        elif arrival.command in ("export", "delete"):
            records.insist_on(*REGISTRY.values())
        turn, event = self._turn(records, now, arrival), arrival.event
        if event.due:
            if records.has(Profile):
                await BY_DUE[event.due].due(turn, event.due)
            else:
                turn.erased = True
            step = replace(_finished(turn, event.route), idle=True)
            return replace(step, said=[]) if arrival.barred else step

        profile = turn.profile
        profile.conversation, profile.route = event.conversation, event.route
        spoke_before = profile.language
        profile.follow_language(arrival)
        turn.away = max(profile.presence.away(turn.written_at), timedelta())
        profile.presence.arrive(now)
        turn.session.unanswered.append(event.id)
        noted = _note_for_judge(turn, arrival)
        if arrival.command != "anyway":
            turn.session.set_aside = ""
        if arrival.command != "unheard":
            transcripts.note(turn, arrival, spoke_before)

        if arrival.verdict.alarming:
            # What a model saw in a picture is not the person's word, so no flow may hold it for later.
            await conversation.respond(turn, arrival.verdict, "" if event.seen_in_picture else event.text)
        else:
            async with _minding_alarms(turn):
                if not await attachments.answered(turn, event):
                    await self._route(turn, arrival)
                _remind_of_ai(turn)
                if arrival.command == "start":
                    tell_if_stopped(turn)
                if records.damaged and arrival.command not in ("help", "lines"):
                    turn.out.lead_with(Say(Role.SYSTEM, [phrase("record-damaged")]))
        if not noted:
            # The press that gives consent brings what was held back until then.
            _note_for_judge(turn, arrival)
        await _settle(turn)
        return _finished(turn, event.route)

    async def proceed(self, records: Records, now: datetime) -> Step:
        if is_reacting(records):
            return await self._circle_router.proceed(records, now)
        turn = self._turn(records, now)
        if turn.consented:
            async with _minding_alarms(turn):
                await turn.stack.top.proceed(turn)
        await _settle(turn)
        return _finished(turn, _route_of(turn))

    async def give_up(self, records: Records, arrival: Arrival | None, now: datetime) -> Step:
        """Sets aside what cannot be handled, so that it blocks nothing."""
        if arrival.event.seat if arrival else is_reacting(records):
            return await self._circle_router.give_up(records, arrival, now)
        session = records[Session]
        session.stack = [frame for frame in session.stack if _survives(frame)]
        session.stack[:0] = [Frame(flow=Home.name, state=Home().model_dump())]
        turn = self._turn(records, now, arrival)
        if arrival:
            session.unanswered.append(arrival.event.id)
            _note_for_judge(turn, arrival)
        if arrival and arrival.verdict.alarming and turn.stack.at_home:
            await conversation.respond(turn, arrival.verdict, arrival.event.text)
        else:
            turn.out.say(phrase("apology"))
            await turn.stack.top.prompt(turn)
        await _settle(turn)
        return _finished(turn, arrival.event.route if arrival else _route_of(turn))

    async def _route(self, turn: Turn, arrival: Arrival) -> None:
        event, command, question = arrival.event, arrival.command, turn.session.question
        gated, unusable = BY_COMMAND.get(command or "", turn.stack.top), _why_unusable(arrival, question)
        if command in BY_COMMAND and gated.personal and not turn.personal:
            turn.out.remind(phrase("not-personal"))
        elif gated.needs_consent and not turn.consented and command != "stop":
            if arrival.need is Need.CALM:
                await turn.run("calm")
                return
            if unusable:
                turn.out.say(unusable)
            await Welcome.require(turn)
        elif unusable:
            turn.out.remind(unusable)
        elif command in BY_COMMAND:
            await turn.run(command, event.text)
            turn.stack.remove(
                *(flow for flow in turn.stack if isinstance(flow, _IN_PASSING) and flow is not turn.stack.top)
            )
        elif event.press is not None:
            offered = {one.id(question.number): one.action for one in question.choices} if question else {}
            if event.press in offered:
                await turn.stack.top.press(turn, offered[event.press])
            else:
                turn.out.remind(phrase("stale-button"))
        elif (need := _need_in(turn, arrival)) and await asking.answered(turn, need, event.text):
            return
        elif _is_usable(event.text, question) or arrival.withheld or (question and question.about_life and not command):
            if not (await goodbye.answered(turn, event.text) or await gave_way(turn, event.text)):
                await turn.stack.top.hear(turn, event.text)
        elif command:
            await turn.run("help")
        else:
            turn.out.remind(phrase("no-words"))

    def _turn(self, records: Records, now: datetime, arrival: Arrival | None = None) -> Turn:
        stack = FlowStack([_thawed(frame) for frame in records[Session].stack] or [Home()])
        return Turn(self.services, records, now, stack, BY_COMMAND, _thawed, arrival)


@asynccontextmanager
async def _minding_alarms(turn: Turn) -> AsyncIterator[None]:
    try:
        yield
    except Alarm as alarm:
        await conversation.respond(turn, alarm.verdict, alarm.text)


def _need_in(turn: Turn, arrival: Arrival) -> Need | None:
    """A conversation about safety hears these in its own way, and a plan or a small step may well name one."""
    if arrival.asks_if_human:
        return Need.CANNED
    top = turn.stack.top
    naming_a_step = isinstance(top, Ending) and top.step == "small_step"
    return None if isinstance(top, SAFETY_FLOWS) or naming_a_step else arrival.need


def _is_usable(text: str, question: Question | None) -> bool:
    """A bare number is an answer where any text is asked for: it may be someone to call."""
    return has_letters(text) or bool(question and question.awaiting in (Awaiting.TEXT, Awaiting.RATING) and words(text))


def _why_unusable(arrival: Arrival, question: Question | None) -> Phrase | None:
    if arrival.too_long:
        return phrase("too-long", limit=MAX_CHARACTERS)
    if arrival.event.location and question and question.takes_names:
        return phrase("remind-no-location")
    if arrival.event.unreadable or arrival.event.edited:
        return phrase("unreadable" if arrival.event.unreadable else "edited")
    return phrase("third-language") if arrival.third_language and arrival.command in (None, "practice") else None


def _remind_of_ai(turn: Turn) -> None:
    if turn.consented and turn.profile.presence.notice_due(turn.now):
        turn.profile.presence.noticed(turn.now)
        turn.out.lead_with(Say(Role.SYSTEM, [phrase("still-an-ai")]))


async def _settle(turn: Turn) -> None:
    if turn.stack.top.needs_consent and not turn.consented and not turn.erased:
        await Welcome.require(turn)
    _have_judged(turn)


def _note_for_judge(turn: Turn, arrival: Arrival) -> bool:
    if noted := bool(arrival.event.text and turn.consented and turn.services.provider):
        turn.session.unjudged.append(
            Unjudged(text=arrival.event.text, earlier=arrival.earlier, answered=arrival.verdict)
        )
    return noted


def _have_judged(turn: Turn) -> None:
    """The judge reads every consented text. Only a flow about to wait for the verdict itself can put that off."""
    if not (turn.stack.top.busy and turn.stack.top.gathering):
        waiting, turn.session.unjudged = turn.session.unjudged, []
        for one in waiting:
            turn.services.cast.judge.watch(case_for(turn, one.text, one.earlier, one.answered))


def _survives(frame: Frame) -> bool:
    """A failed step ends whatever else was going on, but never a conversation about safety."""
    try:
        return isinstance(_thawed(frame), SAFETY_FLOWS)
    except (KeyError, ValidationError):
        return False


def _finished(turn: Turn, route: Route) -> Step:
    session, continues = turn.session, turn.stack.top.busy
    session.stack = [Frame(flow=flow.name, state=flow.model_dump(mode="json")) for flow in turn.stack]
    transcripts.keep_open(turn)
    session.before_consent = turn.profile.consent is None
    finished: list[str] = []
    if continues or turn.erased:
        session.question = None
    if not continues:
        finished, session.unanswered = session.unanswered, []
    return Step(
        route=route,
        language=turn.language,
        said=list(turn.out),
        records=list(turn.records.opened()),
        due=dict.fromkeys(BY_DUE) if turn.erased else turn.due,
        counts=turn.counts,
        erased=turn.erased,
        damaged=turn.records.damaged,
        continues=continues,
        finished=finished,
        question=session.question,
    )


def _thawed(frame: Frame) -> Flow:
    return BY_NAME[frame.flow].model_validate(frame.state)


def _route_of(turn: Turn) -> Route:
    assert turn.profile.route, "every handled event leaves its route"
    return turn.profile.route
