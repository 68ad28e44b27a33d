"""Asks any list of questionnaires, an item at a time, in one message."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from string import ascii_lowercase

from otherchair.agents.engine.flow import AWAY, Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.checkins.feedback import feedback, forms_of
from otherchair.agents.flows.checkins.parse_ratings import Misread, read_ratings
from otherchair.agents.library.questionnaires import Item, Questionnaire
from otherchair.agents.messages.outgoing import GAP, Awaiting, Button, Part, Role, Say, Written, button, phrase
from otherchair.agents.reader.labels import Opener
from otherchair.agents.records.checkins import Moment, Response, Responses
from otherchair.safety.common.text import MAX_CHARACTERS, clipped, fingerprint

_STILL_AFTER = timedelta(hours=1)
_A_WORD_OR_TWO = 24
_MOST_SUGGESTED = 4
_TAKE_A_WORRY = ("home", "worry")


def survey_of(turn: Turn, forms: Sequence[str], moment: Moment, exercise: str | None = None) -> "Survey":
    kind = ExerciseSurvey if turn.stack.in_exercise else Survey
    return kind(forms=list(forms), moment=moment, exercise=exercise, since=turn.now)


async def ask_forms(turn: Turn, forms: Sequence[str], moment: Moment, exercise: str | None = None) -> None:
    """Opens the forms above the top flow, which is prompted again when they are over. `Responses` gets the answers."""
    await turn.open(survey_of(turn, forms, moment, exercise))


def pressed(turn: Turn) -> bool:
    """Whether the question is still the last thing in the chat, so that editing it will be seen."""
    return bool(turn.arrival and turn.arrival.event.press and not turn.arrival.typed and not turn.out)


class Listening(Flow):
    """Asks for something other than words, and loses none that come."""

    moment: Moment
    held: str = ""

    async def keep(self, turn: Turn, text: str, late_part: bool = False) -> Part | None:
        """Says what became of the text, unless it was only chatter."""
        if not late_part and await turn.services.analyser.opener(text) is not Opener.WORRY:
            return None
        # The lowest flow of an exercise that has not begun is the one that holds the worry.
        if (
            self.moment == "before"
            and (lowest := next((one for one in turn.stack if one.in_exercise), self)) is not self
        ):
            await lowest.hear(turn, text)
            return phrase("checkin-joined-worry")
        self.held = clipped(f"{self.held}\n{text}".strip(), MAX_CHARACTERS)
        return phrase("checkin-held")

    def forgotten(self, turn: Turn) -> bool:
        """Whether they left long ago, and have come back with something else on their mind."""
        return bool(self.held) and turn.away > AWAY

    async def leave(self, turn: Turn) -> None:
        turn.stack.remove(self)
        if self.held and isinstance(turn.stack.top, Listening):
            turn.stack.top.held, self.held = self.held, ""
        if not (self.held and turn.stack.top.name in _TAKE_A_WORRY):
            await turn.stack.top.prompt(turn)
        # An ending's prompt is its summary, which leads home.
        if self.held and turn.stack.top.name in _TAKE_A_WORRY:
            await turn.stack.top.hear(turn, self.held)
        elif self.held:
            turn.out.remind(phrase("checkin-handed-back", text=self.held))


class Survey(Listening):
    name = "survey"

    forms: list[str]
    exercise: str | None = None
    quiet: bool = False
    """The person is thanked, and shown no scores."""
    since: datetime
    position: int = 0
    """Among the items of all the forms."""
    answers: dict[str, dict[str, int]] = {}

    async def prompt(self, turn: Turn, *opening: Part, edit: bool = False) -> None:
        if not (place := self._place(turn)):
            await self._finish(turn, edit)
            return
        name, form, index = place
        language, item = turn.language, form.items[index]
        asked = phrase("checkin-item", item=item.said_in(language)[0].upper() + item.said_in(language)[1:])
        parts: list[Part] = [*opening, GAP] if opening else []
        title, done = form.title.said_in(language), 10 * index // len(form.items)
        bar = "▰" * done + "▱" * (10 - done)
        parts.append(phrase("checkin-heading", title=title, number=index + 1, count=len(form.items), bar=bar))
        parts += [*([form.question.said_in(language)] if form.question and item.is_rated else []), GAP, asked]
        if (earlier := self.answers.get(name, {}).get(form.items[index].id)) is not None:
            parts.append(phrase("checkin-earlier-answer", value=earlier))
        parts += [GAP, *(Written(f"{one.value} = {one.said_in(language)}") for one in form.anchors_of(item))]
        parts += (
            [phrase("checkin-type-number", low=str(item.number.min), high=str(item.number.max))] if item.number else []
        )
        to_come = [one.said_in(language).rstrip(".") for one in form.items[index + 1 :]]
        if to_come and _all_rated(form) and max(map(len, to_come)) <= _A_WORD_OR_TWO:
            parts += [GAP, phrase("checkin-to-come", items=", ".join(to_come))]
            parts += [] if index else [phrase("checkin-all-at-once", count=len(form.items))]
        turn.out.ask(*parts, buttons=self._buttons(form, item), awaiting=Awaiting.RATING, reminder=asked, edit=edit)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "skip_rest" or not (place := self._place(turn)):
            await self._finish(turn, pressed(turn))
            return
        name, form, index = place
        if action == "back":
            self.position -= 1
        elif action == "skip":
            self.answers.get(name, {}).pop(form.items[index].id, None)
            self.position += 1
        elif (rank := ascii_lowercase.index(action[-1])) < len(values := form.values_of(form.items[index])):
            self._take(name, form, index, [values[rank]])
        await self.prompt(turn, edit=pressed(turn))

    async def hear(self, turn: Turn, text: str) -> None:
        if not (place := self._place(turn)):
            await self.keep(turn, text)
            await self._finish(turn, edit=False)
            return
        name, form, index = place
        item = form.items[index]
        values, count, left = form.values_of(item), len(form.items), len(form.items) - index
        # Several answers at once are taken only where every item has the same scale.
        count, left = (count, left) if _all_rated(form) else (0, 1)
        fillers = turn.services.strings.typed(phrase("words-around-rating"))
        read = read_ratings(text, values, _meanings(turn, form, item), {1, left, count}, fillers)
        if isinstance(read, Misread):
            kept = await self.keep(turn, text) if read.problem == "words" else None
            if self.forgotten(turn):
                await self._finish(turn, edit=False)
                return
            low, high = str(values[0]), str(values[-1])
            problem = phrase(f"checkin-wrong-{read.problem}", given=read.detail, low=low, high=high, left=left)
            safe = [phrase("checkin-answers-kept")] if self.answers else []
            await self.prompt(turn, kept or problem, *safe)
            return
        start = 0 if len(read) == count else index
        self.position -= index - start
        self._take(name, form, start, read)
        await self.prompt(turn)

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "stop" and turn.stack.stands_alone(self):
            await self._finish(turn, edit=False)
            return True
        if command in ("stop", "start", "practice"):
            self._store(turn)
            turn.stack.remove(self)
        return False

    def _place(self, turn: Turn) -> tuple[str, Questionnaire, int] | None:
        """None after the last item, and if the operator has since taken one of the forms away."""
        forms, index = self._forms(turn), self.position
        for name in self.forms if forms.keys() >= set(self.forms) else ():
            if index < len(forms[name].items):
                return name, forms[name], index
            index -= len(forms[name].items)
        return None

    def _forms(self, turn: Turn) -> Mapping[str, Questionnaire]:
        return forms_of(turn)

    def _buttons(self, form: Questionnaire, item: Item) -> list[Button]:
        # An action has no digits.
        ratings = [
            button(f"rate_{ascii_lowercase[rank]}", "rating", value=one)
            for rank, one in enumerate(() if item.number else form.values_of(item))
        ]
        back = [button("back", "previous-item")] if self.position else []
        return [*ratings, *back, button("skip", "skip-item"), button("skip_rest", "skip-rest")]

    def _take(self, name: str, form: Questionnaire, start: int, ratings: Sequence[int]) -> None:
        self.answers.setdefault(name, {}).update(zip((item.id for item in form.items[start:]), ratings, strict=False))
        self.position += len(ratings)

    def _store(self, turn: Turn) -> list[Response]:
        moment = "delayed" if self.moment == "after" and turn.now - self.since > _STILL_AFTER else self.moment
        given = [
            Response(
                form=name,
                moment=moment,
                exercise=self.exercise,
                at=turn.now,
                language=turn.language,
                answers=answers,
                scores=form.scores(answers),
                whole=all(item.id in answers for item in form.items),
            )
            for name in self.forms
            if (answers := self.answers.get(name)) and (form := self._forms(turn).get(name))
        ]
        if given:
            turn.records[Responses].given += given
        return given

    async def _finish(self, turn: Turn, edit: bool) -> None:
        given = self._store(turn)
        if given and not self.quiet and any(self._forms(turn)[one.form].scales for one in given):
            parts = feedback(turn, given)
        else:
            parts = [phrase("checkin-thanks" if given else "checkin-skipped")]
        if given and turn.stack.stands_alone(self) and not (self.held or self.quiet):
            turn.stack.remove(self)
            buttons = [button("/practice"), button("/progress"), *self._other_forms(turn)]
            turn.out.ask(*parts, buttons=buttons, awaiting=Awaiting.NOTHING, edit=edit)
        else:
            turn.out.send(Say(Role.SYSTEM, parts, edit=edit))
            await self.leave(turn)

    def _other_forms(self, turn: Turn) -> list[Button]:
        return [
            button(f"/checkin {fingerprint(name)}", "questionnaire", title=form.title.said_in(turn.language))
            for name, form in forms_of(turn).items()
            if form.offered != "never" and name not in self.forms and turn.language in form.languages
        ][:_MOST_SUGGESTED]


class ExerciseSurvey(Survey):
    name = "exercise_survey"
    in_exercise = True


def _all_rated(form: Questionnaire) -> bool:
    return all(item.is_rated for item in form.items)


def _meanings(turn: Turn, form: Questionnaire, item: Item) -> dict[str, int]:
    """The words for each answer, in either language."""
    typed, small = turn.services.strings.typed, form.values_of(item)[:11]
    spelt = {said: one for one in small for said in typed(phrase("checkin-number", value=one)) if said.isalpha()}
    return spelt | {said: one.value for one in form.anchors_of(item) for said in one.wordings}
