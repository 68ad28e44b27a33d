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
    """What the reply head notices besides the moves."""

    KIND = "kind"  # worth saying to oneself
    UNFIT = "unfit"  # a prediction, or advice to contact someone
    UNKIND = "unkind"  # any hostile move, sarcasm included
    SARCASM = "sarcasm"
    ASSENT = "assent"  # a bare "yes", which takes its meaning from the thought
    WORSE = "worse"
    ABOUT_BOT = "about_bot"
