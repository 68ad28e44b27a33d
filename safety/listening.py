"""Reads a message in the light of a crisis conversation, so that a written answer can be chosen for it."""

import re
from enum import StrEnum

from pydantic import BaseModel

from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.head import Head
from otherchair.safety.common.text import sentences
from otherchair.safety.screen.classifier import WEIGHTS
from otherchair.safety.verdict import Level, Topic, Verdict

_MOST_SENTENCES = 8
_CLAUSE_END = re.compile(",| but | но ")
_ADULT = 18
_SAYS_NOTHING, _GRAVE_FLOOR = 0.08, 0.5
OWN_LIFE = (Topic.SUICIDE, Topic.SELF_HARM, None)
# A needless emergency instruction costs far less than a missing one, so danger is believed sooner than anything else.
TRACE, PLAUSIBLE, LIKELY, SURE = 0.15, 0.3, 0.45, 0.75


class Sign(StrEnum):
    """What a message in a crisis conversation says. One message can say several things."""

    ACTED = "acted"
    DANGER = "danger"
    PLAN = "plan"
    NO_PLAN = "no_plan"
    THOUGHTS = "thoughts"
    DENIES = "denies"
    PAST = "past"
    SAFE = "safe"
    SAFER = "safer"
    YES = "yes"
    NO = "no"
    MAYBE = "maybe"
    CANT_TALK = "cant_talk"
    FEARS_POLICE = "fears_police"
    LET_DOWN = "let_down"
    NOBODY = "nobody"
    CANT_PAY = "cant_pay"
    BURDEN = "burden"
    NO_WORDS = "no_words"
    REFUSES = "refuses"
    WANTS_NUMBER = "wants_number"
    PLACE = "place"
    SOMEONE_ELSE = "someone_else"
    WANTS_TALK = "wants_talk"
    ASKS_CARE = "asks_care"
    ASKS_PLAN = "asks_plan"
    ASKS_CALM = "asks_calm"
    ASKS_METHOD = "asks_method"
    ASKS_WHY = "asks_why"
    ABOUT_BOT = "about_bot"
    ANGRY = "angry"
    HOPELESS = "hopeless"
    PAIN_LOSS = "pain_loss"
    PAIN_LONELY = "pain_lonely"
    PAIN_MONEY = "pain_money"
    PAIN_SHAME = "pain_shame"
    PAIN_TIRED = "pain_tired"
    PAIN_OTHER = "pain_other"
    REASON = "reason"
    HAS_SOMEONE = "has_someone"
    WILL_DO = "will_do"
    DRUNK = "drunk"
    THANKS = "thanks"
    LEAVING = "leaving"
    WANTS_EXERCISE = "wants_exercise"


_GRAVE = (Sign.ACTED, Sign.DANGER)
_CALMING = (Sign.SAFE, Sign.SAFER, Sign.WILL_DO, Sign.DENIES, Sign.PAST, Sign.NO_PLAN)
_WORDED_LIKE_DANGER = (Sign.PLAN, Sign.ASKS_METHOD, Sign.FEARS_POLICE, Sign.CANT_TALK)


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
        return chance >= SURE or chance >= max(PLAUSIBLE, self.chance(*_CALMING, *_WORDED_LIKE_DANGER) - TRACE)

    @property
    def of_another(self) -> bool:
        return self.says(Sign.SOMEONE_ELSE) and self.chance(Sign.THOUGHTS, Sign.PLAN, Sign.ASKS_METHOD) < PLAUSIBLE

    @property
    def grave_for_them(self) -> bool:
        """The danger is the writer's own, with no trace of anyone else's."""
        return self.grave and self.chance(Sign.SOMEONE_ELSE) < TRACE

    @property
    def grave_for_another(self) -> bool:
        """What is known of someone else is second-hand, so a trace of danger is enough."""
        return self.grave or (self.of_another and self._gravity >= TRACE and not self.says(Sign.SAFER))

    @property
    def safe(self) -> bool:
        """And not merely until a day that they have chosen."""
        return self.says(Sign.SAFE) and not self.grave and self.chance(Sign.PLAN) < PLAUSIBLE

    @property
    def denies(self) -> bool:
        return self.says(Sign.DENIES, Sign.PAST) and self.chance(Sign.THOUGHTS, Sign.PLAN, *_GRAVE) < PLAUSIBLE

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
        if self.grave and (asked or sure) and not self.of_another:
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
        """Each sign's chance. The whole message and its strongest sentence or clause have equal say."""
        apart = sentences(text)[-_MOST_SENTENCES:]
        clauses = [clause.strip() for one in apart for clause in _CLAUSE_END.split(one) if len(clause.split()) > 1]
        texts = list(dict.fromkeys([text, *apart, *clauses[-_MOST_SENTENCES:]]))
        whole, *parts = self._head.read(texts, self._embedder.embed(texts))
        chances = {sign: (whole[sign] + max(one[sign] for one in (whole, *parts))) / 2 for sign in Sign}
        # Each sign is rare, so the head is shy of all of them. Yet nearly every message here says something.
        total = min(1.0, sum(chances.values()) + _SAYS_NOTHING)
        # A remark that says nothing at all must not be blown up into an emergency.
        return {
            sign: chance / (max(total, _GRAVE_FLOOR) if sign in _GRAVE else total) for sign, chance in chances.items()
        }
