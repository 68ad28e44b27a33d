"""Reads what is typed around a question about safety: its signs, a leading yes or no, a place and an age."""

import re

from otherchair.agents.engine.typed_answers import exactly, only_says
from otherchair.agents.flows.reminders import parse_zone
from otherchair.agents.messages.outgoing import Strings, button, phrase
from otherchair.safety.common import countries
from otherchair.safety.common.text import clipped, folded, has_letters, words
from otherchair.safety.disclaimers import asks_if_human
from otherchair.safety.gate import Gate
from otherchair.safety.listening import SURE, Heard
from otherchair.safety.screen.translit import to_cyrillic
from otherchair.safety.signs import Sign

_MOST_CHARACTERS = 1200
_ANSWERS = {"yes": Sign.YES, "no": Sign.NO, "unsure": Sign.MAYBE}
_CLAUSE_END = re.compile(r"[,.!?…—\n]+| - ")
_AGE = re.compile(
    r"(?:^(?:no|нет)?\W*|\b(?:i'?m|i am|turned|мне) (?:actually |already |literally |уже |вообще-то |вообще )?)"
    r"([1-9][0-9])\b(?! ?(?:min|hour|day|week|month|мин|час|дн|недел|месяц|%))"
)
# "My son is in Australia" says nothing of where they are.
_ANOTHERS_PLACE = re.compile(
    r"^(?!.*\b(?:i|i'?m|we|we'?re|я|мы|живу|живем)\b).*\b(?:is|are|lives?|moved|живет|живут|уехал\w*)\b"
)
_I_AM_IN = re.compile(r"\b(?:i'?m|i am|i live|я|живу) (?:\w+ )?(?:in|во?) ")
_WORTH_KEEPING = 0.05
_LONGEST_PLACE = 3
# A message this short that names a place is about that place.
_FEW_WORDS = 4
# Shorter names are mostly words too: "or", "la", "oh".
_SHORTEST_PLACE = 3


async def listen(gate: Gate, strings: Strings, text: str) -> Heard:
    """Until the encoder is there, only what the rules find."""
    text = clipped(text, _MOST_CHARACTERS)
    readable = to_cyrillic(folded(text))
    chances = (await gate.signs(readable) if has_letters(text) else None) or {}
    signs = {sign: round(chance, 2) for sign, chance in chances.items() if chance >= _WORTH_KEEPING}
    agrees = only_says(strings, text, "words-yes", "words-half-yes")
    said_yes = chances.get(Sign.YES, 0) >= SURE and not only_says(strings, text, "words-thanks")
    slight = (
        (agrees and not said_yes) or not has_letters(text) or only_says(strings, text, "words-hello", "words-surprise")
    )
    if slight:
        signs = {}
    if answer := _leading_answer(strings, readable):
        signs = {sign: chance for sign, chance in signs.items() if sign not in _ANSWERS.values()} | {answer: 1.0}
    if asks_if_human(text):
        signs[Sign.ABOUT_BOT] = 1.0
    found = await gate.ahead(countries_in, text)
    own = found and await gate.ahead(_own_place, text)
    if _ANOTHERS_PLACE.search(folded(text)):
        signs.pop(Sign.PLACE, None)
    elif own or (found and len(words(text)) <= _FEW_WORDS):
        # "Atlanta, Georgia" is narrower as a whole, and "I'm in Leeds, she's in Sydney" is about its first part.
        signs[Sign.PLACE], found = 1.0, own if own and set(own).isdisjoint(found) else found
    age = _AGE.search(folded(text))
    hedges = strings.typed(phrase("hedges")) & {*words(text)}
    return Heard(
        signs=signs,
        countries=found,
        age=int(age[1]) if age else None,
        hedged=bool(hedges),
        for_now=bool(hedges) and hedges <= strings.typed(phrase("hedges-of-time")),
        slight=slight,
        asks="?" in text and not slight,
        agrees=agrees,
    )


def countries_in(text: str) -> tuple[str, ...]:
    """Where the last place named may be. One before it narrows it, as in "Atlanta, Georgia"."""
    said, at = words(clipped(text, _MOST_CHARACTERS)), 0
    found: set[str] = set()
    if said == ["us"]:
        return ("US",)
    while at < len(said):
        for size in range(min(_LONGEST_PLACE, len(said) - at), 0, -1):
            if these := _countries_of(" ".join(said[at : at + size]), after=said[at - 1] if at else ""):
                found, at = (found & these) or these, at + size - 1
                break
        at += 1
    return tuple(sorted(found))


def _own_place(text: str) -> tuple[str, ...]:
    """From a clause that is only a place, or that says where they are."""
    clauses = (one for one in _CLAUSE_END.split(text) if _I_AM_IN.search(folded(one)) or _only_a_place(one))
    return next(filter(None, map(countries_in, clauses)), ())


def _only_a_place(clause: str) -> bool:
    return bool(countries.named(clause) or (len(said := words(clause)) == 1 and _countries_of(said[0], "")))


def _countries_of(name: str, after: str) -> set[str]:
    if countries.is_a_word_too(name, after):
        return set()
    country = countries.named(name)
    places = parse_zone.countries_of(name) if len(name) >= _SHORTEST_PLACE else set()
    return places | ({country} if country else set())


def _leading_answer(strings: Strings, text: str) -> Sign | None:
    """ "What? No, just tired" is a no. «Нет сил» is not, so the answer must end at a stop."""
    clauses = (one for one in _CLAUSE_END.split(text) if words(one) and not only_says(strings, one, "words-surprise"))
    chosen = exactly(strings, [button(answer) for answer in _ANSWERS], next(clauses, ""))
    return _ANSWERS[chosen.action] if chosen else None
