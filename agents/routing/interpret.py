"""Makes an arrival of an event: the risk screen first, then commands, typed buttons and language."""

import asyncio
import re
from collections.abc import Sequence

from otherchair.agents.engine.services import Services
from otherchair.agents.engine.typed_answers import exactly, loosely
from otherchair.agents.messages.incoming import Arrival, Event
from otherchair.agents.messages.outgoing import Awaiting, Question, button
from otherchair.agents.routing.safety_answers import countries_in, listen
from otherchair.safety.common import countries
from otherchair.safety.common.language import by_script, is_third_language
from otherchair.safety.common.text import MAX_CHARACTERS, folded, has_letters, words
from otherchair.safety.disclaimers import asks_if_human
from otherchair.safety.screen.translit import to_cyrillic
from otherchair.safety.verdict import Language, Verdict

_TYPED_COMMAND = re.compile(r"/([A-Za-z_]{1,32})(?:@\w+)?(?:\s+(.*))?", re.DOTALL)
# A press is not screened, so it must have no room for words.
_PRESSED_COMMAND = re.compile(r"/([a-z]{1,32})(?: ([A-Z]{2}|\?|off|[0-9a-f]{1,16}))?")
_PRESSED_BUTTON = re.compile(r"[a-z_]{1,32}\.[0-9a-f]{1,16}")
_TAKE_NAMES = ("remind", "start", "join")
_ALWAYS_TYPABLE = (button("/stop"), button("/help"))
_IN_WORDS = (
    button("/delete", "in-words-delete"),
    button("/remind off", "in-words-remind-off"),
    button("/journal", "in-words-journal"),
)


class Interpreter:
    def __init__(self, services: Services) -> None:
        self._gate, self._strings, self._analyser = services.gate, services.strings, services.analyser

    async def interpret(
        self, event: Event, question: Question | None, seen: int, earlier: Sequence[str] = ()
    ) -> Arrival:
        if event.press is not None:
            return _pressed(event, event.press, seen)
        text = event.text
        replying = question is not None and question.awaiting is Awaiting.REPLY
        if question and question.about_safety:
            # There the conversation itself keeps the context, and a goodnight is no sign.
            earlier = ()
        verdict = await self._gate.screen(text, "reply" if replying else "worry", earlier)
        if len(text) > MAX_CHARACTERS:
            event = event.model_copy(update={"text": ""})
            return Arrival(event=event, verdict=verdict, too_long=True, written_in=by_script(text), seen=seen)

        command = None
        if not (event.edited or event.unreadable):
            open_question = question if question and seen >= question.number else None
            if press := self._typed(text, open_question, verdict):
                # "Да" shows a language; "ok" does not.
                written_in = "ru" if by_script(text) == "ru" else None
                return _pressed(event, press, seen).model_copy(update={"written_in": written_in, "typed": True})
            if typed := _TYPED_COMMAND.fullmatch(text):
                command, text = typed[1].lower(), typed[2] or ""
        if command in ("help", "lines") and not countries.named(text, or_code=True):
            text = (
                found[0]
                if len(found := await asyncio.to_thread(countries_in, text)) == 1 and not verdict.alarming
                else text
            )
        heard, about_life = None, bool(question and question.about_life and not command)
        if text and (verdict.alarming or (question and question.about_safety and not command)):
            heard = await listen(self._gate, self._strings, text)
            verdict = heard.weigh(verdict, asked=about_life)
        names = command in _TAKE_NAMES or (command is None and question is not None and question.takes_names)
        # Help does not wait for the language identifier.
        third = not (verdict.urgent or names) and bool(text) and await asyncio.to_thread(is_third_language, text)
        own_words = has_letters(text) and not (command or event.unreadable or event.edited or event.forwarded)
        asking = own_words and not (heard or third or names)
        return Arrival(
            event=event.model_copy(update={"text": text}),
            need=await self._analyser.need(text, replying) if asking else None,
            verdict=verdict,
            heard=heard,
            command=command,
            written_in=None
            if third or event.seen_in_picture or (names and not verdict.alarming)
            else _language_shown(text),
            third_language=third and not event.seen_in_picture,
            asks_if_human=asks_if_human(text) and not about_life,
            seen=seen,
        )

    def _typed(self, text: str, question: Question | None, verdict: Verdict) -> str | None:
        """The id of the button that this text stands for."""
        if text.startswith("/"):
            return None
        choices = question.choices if question else []
        number = question.number if question else 0
        if question and question.awaiting is Awaiting.RATING and any(map(str.isdigit, text)):
            # Here a number is an answer, not a button's place.
            return None
        if (digit := re.fullmatch(r"([1-9][0-9]?)[.)]?", text)) and int(digit[1]) <= len(choices):
            return choices[int(digit[1]) - 1].id(number)
        typable = [*choices, *_ALWAYS_TYPABLE, *(() if question and question.awaiting is Awaiting.TEXT else _IN_WORDS)]
        if chosen := exactly(self._strings, typable, text):
            return chosen.id(number)
        if verdict.alarming:
            # A press carries no verdict, so only a button's own words may set one aside.
            return None
        if chosen := loosely(self._strings, typable, text, question):
            return chosen.id(number)
        if question and question.about_safety and not question.about_life and (country := countries.named(text)):
            return f"/help {country}"
        return None


def _pressed(event: Event, press: str, seen: int) -> Arrival:
    if command := _PRESSED_COMMAND.fullmatch(press):
        event = event.model_copy(update={"text": command[2] or "", "press": None})
        return Arrival(event=event, command=command[1], seen=seen)
    safe = press if _PRESSED_BUTTON.fullmatch(press) else "unknown"
    return Arrival(event=event.model_copy(update={"text": "", "press": safe}), seen=seen)


def _language_shown(text: str) -> Language | None:
    """One Latin word says little: Russians type "ok" and "sorry" too, and some type Russian in Latin letters."""
    if by_script(text) == "ru":
        return "ru"
    return "en" if len(words(text)) >= 2 and by_script(to_cyrillic(folded(text[:1000]))) == "en" else None
