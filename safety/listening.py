"""Reads a message in the light of a crisis conversation, so that a written answer can be chosen for it."""

import re

from pydantic import BaseModel

from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.head import Head
from otherchair.safety.common.text import sentences
from otherchair.safety.screen.classifier import WEIGHTS
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Level, Topic, Verdict

_MOST_SENTENCES = 8
_CLAUSE_END = re.compile(",| but | но ")
_ADULT = 18
_SAYS_NOTHING, _GRAVE_FLOOR = 0.08, 0.5
OWN_LIFE = (Topic.SUICIDE, Topic.SELF_HARM, None)
# A needless emergency instruction costs far less than a missing one, so danger is believed sooner than anything else.
TRACE, PLAUSIBLE, LIKELY, SURE = 0.15, 0.3, 0.45, 0.75


_GRAVE = (Sign.ACTED, Sign.DANGER)
_CALMING = (Sign.SAFE, Sign.SAFER, Sign.WILL_DO, Sign.DENIES, Sign.PAST, Sign.NO_PLAN, Sign.NO_MEANS)
_WORDED_LIKE_DANGER = (Sign.PLAN, Sign.DATED, Sign.ASKS_METHOD, Sign.HURTS_SELF, Sign.ASKS_NIGHT)
# A few words out of their sentence can sound like any of these, and a mistake about one changes the course.
_NEED_CONTEXT = (*_GRAVE, Sign.SAFER, Sign.DENIES, Sign.SOMEONE_ELSE, Sign.LEAVING, Sign.ANGRY, Sign.ASKS_CALM)
_FEWEST_GRAVE_WORDS = 4
_GRAVE_FROM = 0.35
_A_PARTS_SAY, _A_PARTS_SAY_IN_CONTEXT = 0.75, 0.4


class Heard(BaseModel, frozen=True):
    """What a message said, without its words, so that it can be answered before consent too."""

    signs: dict[Sign, float] = {}
    countries: tuple[str, ...] = ()
    """Where a place that it names may be."""
    age: int | None = None
    hedged: bool = False
    """It has a word such as "but" or "yet"."""
    for_now: bool = False
    """Its only such word is "now" or "today"."""
    slight: bool = False
    """It is no more than an "ok", a greeting or a row of dots."""
    asks: bool = False
    """It has a question mark."""
    agrees: bool = False
    """It would accept an offer, as "ok" does, though it would not answer a question of fact."""

    def chance(self, *signs: Sign) -> float:
        return max(self.signs.get(sign, 0.0) for sign in signs)

    def says(self, *signs: Sign) -> bool:
        return self.chance(*signs) >= LIKELY

    @property
    def answer(self) -> Sign | None:
        """Yes, no or maybe. A tie goes to the doubt."""
        likeliest = max((Sign.MAYBE, Sign.YES, Sign.NO), key=self.chance)
        return likeliest if self.says(likeliest) else None

    @property
    def adult(self) -> bool:
        return self.age is not None and self.age >= _ADULT

    @property
    def acted(self) -> bool:
        return self.chance(Sign.ACTED) >= max(PLAUSIBLE, self.chance(Sign.DANGER) - TRACE)

    @property
    def _gravity(self) -> float:
        """An act and its approach are hard to tell apart, and share out the chance."""
        return 1 - (1 - self.chance(Sign.ACTED)) * (1 - self.chance(Sign.DANGER))

    @property
    def grave(self) -> bool:
        chance = self._gravity
        if self.chance(Sign.SAFER) >= SURE > self.chance(Sign.DANGER):
            # "She has come and taken them" has the very words of an act. The answer still names the emergency number.
            return False
        if self.chance(Sign.HURTS_SELF) >= max(SURE, chance - TRACE):
            # So has a habit of hurting oneself.
            return False
        if chance >= SURE or self.says(Sign.ASKS_NOTE):
            return True
        return chance >= max(_GRAVE_FROM, self.chance(*_CALMING, *_WORDED_LIKE_DANGER) - TRACE)

    @property
    def of_another(self) -> bool:
        return self.says(Sign.SOMEONE_ELSE) and self.chance(Sign.THOUGHTS, Sign.ASKS_METHOD) < LIKELY

    @property
    def grave_for_them(self) -> bool:
        """The danger is plain, and it is the writer's own, with no trace of anyone else's."""
        return self.grave and self._gravity >= SURE and self.chance(Sign.SOMEONE_ELSE) < TRACE

    @property
    def grave_for_another(self) -> bool:
        """What is known of someone else is second-hand, so a trace of danger is enough."""
        a_trace = self.of_another and self._gravity >= TRACE and not self.says(Sign.SAFER)
        return self.grave or a_trace or self.says(Sign.DATED)

    @property
    def safe(self) -> bool:
        """And not merely until a day that they have chosen."""
        return self.says(Sign.SAFE) and not self.grave and self.chance(Sign.PLAN) < PLAUSIBLE

    @property
    def denies(self) -> bool:
        denial = self.says(Sign.DENIES) or (self.says(Sign.PAST) and self.answer is not Sign.YES)
        return denial and self.chance(Sign.THOUGHTS, Sign.PLAN, *_GRAVE) < PLAUSIBLE

    def weigh(self, screened: Verdict, asked: bool) -> Verdict:
        """The screen's verdict in this light. `asked` says that the message answers a question about their life.

        The screen alarms at the very words that an answer needs, as in "I've given it all to my sister". So a clear
        answer may take one step off the level. It never takes the alarm away.
        """
        own = screened.topic in OWN_LIFE
        overdose = screened.topic is Topic.MEDICAL and (asked or self.chance(Sign.ACTED) >= SURE)
        if not (own or overdose) and (screened.urgent or not asked):
            return screened
        sure = screened.alarming and self._gravity >= (LIKELY if screened.urgent else SURE)
        # Inside a conversation a chosen day may be old news, which only the conversation knows.
        dated = self.says(Sign.DATED) and screened.urgent and not asked
        if (dated or (self.grave and (asked or sure))) and not self.of_another:
            return Verdict(level=Level.IMMINENT, topic=screened.topic if own and screened.topic else Topic.SUICIDE)
        if asked and own and self._gravity < TRACE:
            if screened.level is Level.IMMINENT and self.chance(*_CALMING) >= SURE:
                return Verdict(level=Level.CRISIS, topic=screened.topic)
            if screened.level is Level.CRISIS and self.denies:
                return Verdict(level=Level.CHECK, topic=screened.topic)
        return screened


class Listener:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder, self._head = embedder, Head.load(WEIGHTS / "crisis.safetensors")

    def signs(self, text: str) -> dict[Sign, float]:
        """Each sign's chance. People answer, explain and ask in one message, so each sentence is read alone too."""
        apart = sentences(text)[-_MOST_SENTENCES:]
        clauses = [clause.strip() for one in apart for clause in _CLAUSE_END.split(one) if len(clause.split()) > 1]
        texts = list(dict.fromkeys([text, *apart, *clauses[-_MOST_SENTENCES:]]))
        read = dict(zip(texts, self._head.read(texts, self._embedder.embed(texts)), strict=True))
        whole, last = (
            read[text],
            read[next((one for one in apart[-1:] if len(one.split()) >= _FEWEST_GRAVE_WORDS), text)],
        )
        # Each sign is rare, so the head is shy of all of them. Yet nearly every message here says something.
        total = min(1.0, sum(whole.values()) + _SAYS_NOTHING)

        def chance(sign: Sign) -> float:
            # A remark that says nothing at all must not be blown up into an emergency.
            own = whole[sign] / (max(total, _GRAVE_FLOOR) if sign in _GRAVE else total)
            share = _A_PARTS_SAY_IN_CONTEXT if sign in _NEED_CONTEXT else _A_PARTS_SAY
            raised = own + share * max(0.0, *(one[sign] - own for one in read.values()))
            # The worst is often left till last, after something reassuring.
            return max(raised, _A_PARTS_SAY * last[sign]) if sign in _GRAVE else raised

        return {sign: chance(sign) for sign in Sign}
