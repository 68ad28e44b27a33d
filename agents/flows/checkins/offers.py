"""When check-ins are offered: around an exercise, once more if put off, and on /checkin."""

import re
from datetime import datetime, timedelta
from difflib import get_close_matches

from otherchair.agents.engine.flow import AWAY, Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.checkins.feedback import forms_of
from otherchair.agents.flows.checkins.survey import Listening, Survey, ask_forms, pressed, survey_of
from otherchair.agents.library.questionnaires import (
    EXPERIENCE,
    LONG_MOOD,
    MOOD_FORMS,
    SHORT_MOOD,
    TWO_QUESTIONS,
    Questionnaire,
    form_name,
)
from otherchair.agents.messages.outgoing import button, phrase
from otherchair.agents.reader.labels import Answer
from otherchair.agents.records.checkins import CheckinState, Postponed, Responses
from otherchair.safety.common.text import fingerprint

_DAY = timedelta(days=1)
_SERVES_AS_OPENING = timedelta(minutes=30)
_LATER = timedelta(hours=1)
_TRY_AGAIN = timedelta(minutes=15)
_TOO_LATE_TO_OFFER = timedelta(hours=3)
_RATINGS_EVERY = 5
_DUE = "checkin_later"
# Its skip button needs the open question to itself.
_LEFT_OPEN = ("home", "journal", "settings")


async def before(turn: Turn, exercise: str) -> bool:
    """Opens the offer of a check-in above the exercise, if one is due."""
    if not _may_offer(turn):
        return False
    state = turn.records[CheckinState]
    # After another exercise it would no longer say anything about the last one.
    _forget_postponed(turn)
    if _adopt_recent(turn, exercise):
        state.offered_at = turn.now
        turn.out.say(phrase("checkin-adopted"))
        return False
    if state.offer == "daily" and state.offered_at and turn.now - state.offered_at < _DAY:
        return False
    state.offered_at = turn.now
    turn.counts.append("checkins:offered")
    await turn.open(Offer(moment="before", exercise=exercise, at=turn.now))
    return True


async def after(turn: Turn, exercise: str, finished: bool) -> bool:
    """Opens the closing offer above the ending, if one is due."""
    if not (finished and _may_offer(turn)):
        return False
    state, offers = turn.records[CheckinState], []
    state.until_ratings = max(0, state.until_ratings - 1)
    if not state.until_ratings:
        offers.append(Offer(moment="after", exercise=exercise, at=turn.now, ratings=True))
    if _closing_forms(turn, exercise):
        offers.append(Offer(moment="after", exercise=exercise, at=turn.now))
    if offers:
        turn.stack.push(*offers)
        await turn.stack.top.prompt(turn)
    return bool(offers)


def distress(turn: Turn, exercise: str) -> dict[str, int]:
    """The answers to the negative PANAS items, by their English words, in this exercise's opening check-in."""
    if not turn.records.has(Responses):
        return {}
    return {
        item.said_in("en"): one.answers[item.id]
        for one in turn.records[Responses].given
        if one.exercise == exercise and one.moment == "before" and one.form in MOOD_FORMS
        for item in forms_of(turn)[one.form].items_of("negative")
        if item.id in one.answers
    }


class Offer(Listening):
    name = "checkin_offer"
    in_exercise = True

    exercise: str
    at: datetime
    ratings: bool = False
    """It is for the six experience ratings."""
    asked: int = 0

    async def prompt(self, turn: Turn) -> None:
        yes, skip, never = button("yes", "checkin-yes"), button("skip", "checkin-skip"), button("never", "never-ask")
        if self.ratings:
            turn.records[CheckinState].until_ratings = _RATINGS_EVERY
            turn.out.ask(phrase("checkin-offer-ratings"), buttons=[yes, skip, never])
        elif self.moment == "before":
            asked = phrase("checkin-offer", count=turn.records[CheckinState].length)
            turn.out.ask(asked, buttons=[yes, button("two_taps", "two-taps"), skip, never])
        else:
            turn.out.ask(phrase("checkin-offer-closing"), buttons=[yes, button("later", "in-an-hour"), skip])
        self.asked = turn.session.last_question

    async def hear(self, turn: Turn, text: str) -> None:
        late = turn.written_before(self.asked)
        answer = None if late or turn.away > AWAY else await turn.services.analyser.answer(text)
        if answer in (Answer.YES, Answer.NO):
            await self.press(turn, "yes" if answer is Answer.YES else "skip")
            return
        kept = await self.keep(turn, text, late_part=late)
        if self.forgotten(turn):
            await self.press(turn, "skip")
        else:
            turn.out.remind(kept or phrase("checkin-optional"))

    async def press(self, turn: Turn, action: str) -> None:
        if action in ("yes", "two_taps"):
            await self.accept(turn, only_two=action == "two_taps")
            return
        state = turn.records[CheckinState]
        if action == "never":
            state.offer = "never"
            turn.out.say(phrase("checkin-never"))
        elif action == "later":
            state.postponed = Postponed(exercise=self.exercise, at=turn.now, help_given=turn.session.help_given)
            turn.due[_DUE] = turn.now + _LATER
            turn.out.say(phrase("checkin-postponed"))
        # One no is enough: ratings that wait beneath are left for another exercise.
        turn.stack.remove_all(Offer)
        await self.leave(turn)

    async def accept(self, turn: Turn, only_two: bool = False) -> None:
        if self.ratings:
            forms = [EXPERIENCE]
        elif self.moment == "before":
            turn.counts.append("checkins:accepted")
            added = [name for name, form in _in_their_language(turn).items() if form.offered == "with_exercises"]
            forms = [TWO_QUESTIONS] if only_two else [_mood_form(turn), TWO_QUESTIONS, *added]
        else:
            forms = _closing_forms(turn, self.exercise)
        turn.stack.remove(self)
        turn.stack.push(survey := survey_of(turn, forms, self.moment, self.exercise))
        survey.quiet, survey.since = self.ratings, self.at
        await survey.prompt(turn, edit=pressed(turn))
        if isinstance(turn.stack.top, Listening):
            turn.stack.top.held = self.held


class CheckIn(Flow):
    name = "checkin"
    commands = ("checkin",)
    dues = (_DUE,)
    personal = True

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        postponed = turn.records[CheckinState].postponed
        if turn.profile.under_age:
            # Answered as the exercise is: this is for adults.
            await turn.run("practice")
        elif survey := turn.stack.find(Survey):
            if turn.away > AWAY:
                # The form asks about right now, so one score must not mix two sittings.
                survey.answers, survey.position = {}, 0
            turn.stack.remove(survey)
            await turn.open(survey)
        elif isinstance(turn.stack.top, Offer) and not turn.stack.top.ratings:
            await turn.stack.top.accept(turn)
        elif named := _named_form(turn, argument):
            await ask_forms(turn, [named], "alone")
        elif postponed and _takes_up(turn, postponed, argument):
            _forget_postponed(turn)
            await ask_forms(turn, _closing_forms(turn, postponed.exercise), "delayed", postponed.exercise)
        elif argument and not _is_token(argument):
            # The ratings came with the command, so the first item need not be shown.
            turn.stack.push(survey := survey_of(turn, [_mood_form(turn)], "alone"))
            await survey.hear(turn, argument)
        else:
            await ask_forms(turn, [_mood_form(turn)], "alone")

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        state, question = turn.records[CheckinState], turn.session.question
        if not (postponed := state.postponed):
            return
        crisis_since = turn.session.help_given > postponed.help_given or (question and question.about_safety)
        if crisis_since or turn.now - postponed.at > _TOO_LATE_TO_OFFER or not (turn.consented and _may_offer(turn)):
            state.postponed = None
        elif not (turn.may_interrupt() and all(flow.name in _LEFT_OPEN for flow in turn.stack)):
            turn.due[name] = turn.now + _TRY_AGAIN
        elif not postponed.offered:
            postponed.offered = True
            turn.stack.go_home()
            buttons = [button(f"/checkin {_token(postponed)}", "checkin-yes"), button("skip", "checkin-skip")]
            turn.out.invite(phrase("checkin-offer-delayed"), buttons)


def _may_offer(turn: Turn) -> bool:
    return turn.services.options.checkins and turn.personal and turn.records[CheckinState].offer != "never"


def _mood_form(turn: Turn) -> str:
    return LONG_MOOD if turn.records[CheckinState].length == 20 else SHORT_MOOD


def _in_their_language(turn: Turn) -> dict[str, Questionnaire]:
    return {name: form for name, form in forms_of(turn).items() if turn.language in form.languages}


def _named_form(turn: Turn, argument: str) -> str | None:
    """By its button, or by its name with perhaps a slip in it."""
    on_request = [name for name, form in _in_their_language(turn).items() if form.offered != "never"]
    pressed = [name for name in on_request if argument == fingerprint(name)]
    return next(iter(pressed or get_close_matches(form_name(argument), on_request, 1, 0.8)), None)


def _closing_forms(turn: Turn, exercise: str) -> list[str]:
    """Those that were scored at the opening, whatever the settings now say."""
    if not turn.records.has(Responses):
        return []
    responses = turn.records[Responses]
    closed = {one.form for one in responses.given if one.exercise == exercise and one.moment in ("after", "delayed")}
    opened = dict.fromkeys(one.form for one in responses.openings(exercise))
    return [name for name in opened if name in forms_of(turn) and name not in closed]


def _adopt_recent(turn: Turn, exercise: str) -> bool:
    """Makes a check-in of a moment ago this exercise's opening one."""
    given = turn.records[Responses].given if turn.records.has(Responses) else []
    latest = next((one for one in reversed(given) if one.form in MOOD_FORMS), None)
    if not (latest and latest.moment == "alone" and latest.whole and turn.now - latest.at <= _SERVES_AS_OPENING):
        return False
    latest.moment, latest.exercise = "before", exercise
    return True


def _forget_postponed(turn: Turn) -> None:
    if turn.records[CheckinState].postponed:
        turn.records[CheckinState].postponed = turn.due[_DUE] = None


def _takes_up(turn: Turn, postponed: Postponed, argument: str) -> bool:
    """By the later offer's button, or by a bare /checkin soon enough to be meant as the one put off."""
    waited = turn.now - postponed.at
    return waited < _DAY if argument == _token(postponed) else not argument and waited < _TOO_LATE_TO_OFFER


def _token(postponed: Postponed) -> str:
    return fingerprint(postponed.exercise)


def _is_token(argument: str) -> bool:
    """From a button that has outlived what it pointed at."""
    return re.fullmatch("[0-9a-f]{16}", argument) is not None
