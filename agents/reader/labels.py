"""What the reader can say about a text."""

from enum import StrEnum


class Trap(StrEnum):
    ALL_OR_NOTHING = "all_or_nothing"
    OVERGENERALIZING = "overgeneralizing"
    LABELING = "labeling"
    FORTUNE_TELLING = "fortune_telling"
    MIND_READING = "mind_reading"
    EMOTIONAL_REASONING = "emotional_reasoning"
    PERSONALIZING = "personalizing"
    CATASTROPHIZING = "catastrophizing"
    SHOULD_STATEMENTS = "should_statements"
    DISCOUNTING_POSITIVES = "discounting_positives"
    NONE = "none"


class Move(StrEnum):
    VALIDATE = "validate"
    EXPLORE = "explore"
    REFRAME = "reframe"
    COMMON_HUMANITY = "common_humanity"
    SMALL_STEP = "small_step"
    CHEER = "cheer"
    ADVISE = "advise"
    DISMISS = "dismiss"
    AGREE = "agree"
    ATTACK = "attack"
    STUCK = "stuck"
    ABOUT_SELF = "about_self"
    OFF_TOPIC = "off_topic"


class Gesture(StrEnum):
    """A way of comforting that no textbook lists. Each counts as one of the helpful moves."""

    COMPLIMENT = "compliment"
    JOKE = "joke"
    SIDES = "sides"
    ME_TOO = "me_too"
    COMPANY = "company"

    @property
    def move(self) -> Move:
        return Move.COMMON_HUMANITY if self is Gesture.ME_TOO else Move.VALIDATE


Comfort = Move | Gesture
"""How a reply helped."""


class Answer(StrEnum):
    """What is typed at an offer, such as a story or a check-in."""

    YES = "yes"
    NO = "no"
    FEELING = "feeling"
    OTHER_STORY = "other_story"
    MORE = "more"
    QUESTION = "question"


class Uptake(StrEnum):
    """What is typed at the other chair, where the person's own words have come back to them."""

    YES = "yes"
    NO = "no"
    DOUBT = "doubt"
    MOVED = "moved"
    QUESTION = "question"
    LINE = "line"
    HARSH = "harsh"
    MORE = "more"
    THANKS = "thanks"


class Feeling(StrEnum):
    SHAME = "shame"
    GUILT = "guilt"
    ANXIETY = "anxiety"
    SADNESS = "sadness"
    ANGER = "anger"
    LONELINESS = "loneliness"
    EXHAUSTION = "exhaustion"


class Opener(StrEnum):
    """What free text outside a round is."""

    WORRY = "worry"
    GREETING = "greeting"
    ABOUT_BOT = "about_bot"
    CHATTER = "chatter"


HELPFUL = (Move.VALIDATE, Move.EXPLORE, Move.REFRAME, Move.COMMON_HUMANITY, Move.SMALL_STEP)
UNHELPFUL = (Move.CHEER, Move.ADVISE, Move.DISMISS, Move.AGREE, Move.ATTACK)
NEITHER = (Move.STUCK, Move.ABOUT_SELF, Move.OFF_TOPIC)
HOSTILE = (Move.DISMISS, Move.AGREE, Move.ATTACK)


class Mark(StrEnum):
    """What the reply head notices besides the moves and gestures."""

    FRIENDLY = "friendly"  # any helpful move
    UNKIND = "unkind"  # any hostile move, sarcasm included
    SARCASM = "sarcasm"
    KIND = "kind"  # worth saying to oneself
    PORTABLE = "portable"  # means something away from the story
    UNFIT = "unfit"  # a prediction, or advice to contact someone
    ASSENT = "assent"  # a bare "yes", which takes its meaning from the thought
    WORSE = "worse"
    ABOUT_BOT = "about_bot"
    PROTEST = "protest"  # "I didn't mean it like that"
    WRONG_STORY = "wrong_story"
