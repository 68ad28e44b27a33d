"""Reads a message in the light of a crisis conversation, so that a written answer can be chosen for it."""

from enum import StrEnum

from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.head import Head
from otherchair.safety.common.text import sentences
from otherchair.safety.screen.classifier import WEIGHTS

_MOST_SENTENCES = 8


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


class Listener:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder, self._head = embedder, Head.load(WEIGHTS / "crisis.safetensors")

    def signs(self, text: str) -> dict[Sign, float]:
        """Each sign's chance. In a message of several sentences, the whole and the strongest one have equal say."""
        texts = [text, *sentences(text)[-_MOST_SENTENCES:]]
        whole, *parts = self._head.read(texts, self._embedder.embed(texts))
        return {sign: (whole[sign] + max(one[sign] for one in (whole, *parts))) / 2 for sign in Sign}
