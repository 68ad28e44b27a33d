"""What a message in a round is: a reply to the character, or something said to the bot."""

from enum import Enum, auto

from otherchair.agents.reader.labels import NEITHER, Move
from otherchair.agents.reader.reader import Reading


class Meant(Enum):
    """Only a reply costs a round."""

    REPLY = auto()
    WORSE = auto()
    PROTEST = auto()
    WRONG_STORY = auto()
    ABOUT_BOT = auto()
    STUCK = auto()
    ABOUT_SELF = auto()
    OFF_TOPIC = auto()


_BY_MOVE = {Move.STUCK: Meant.STUCK, Move.ABOUT_SELF: Meant.ABOUT_SELF, Move.OFF_TOPIC: Meant.OFF_TOPIC}


def classify(reading: Reading) -> Meant:
    said = {
        Meant.WORSE: reading.worse,
        Meant.PROTEST: reading.protest,
        Meant.WRONG_STORY: reading.wrong_story,
        Meant.ABOUT_BOT: reading.about_bot,
    }
    aside = _BY_MOVE[reading.moves[0]] if reading.moves and set(reading.moves) <= set(NEITHER) else Meant.REPLY
    return next((meant for meant, holds in said.items() if holds), aside)
