"""The Devil's reading of a reply, made in the call that answers it, and what code lets that reading do."""

import re
from typing import Literal

from pydantic import BaseModel

from otherchair.agents.cast import devil
from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.reader.labels import HELPFUL, HOSTILE, Comfort, Gesture, Move
from otherchair.agents.reader.reader import KindLine, Reading
from otherchair.agents.reader.sentences import MAX_LENGTH
from otherchair.safety.common.text import words
from otherchair.safety.output_filter import Voice

_COMFORTS: dict[str, Comfort] = {comfort.value: comfort for comfort in (*HELPFUL, *Gesture)}
_FEWEST_WORDS = 2

_Message = Literal["reply", "protest", "about_bot", "wrong_story", "worse", "stuck", "about_self", "off_topic"]
_Helpful = Literal["validate", "explore", "reframe", "common_humanity", "small_step"]
_Gesture = Literal["compliment", "joke", "sides", "me_too", "company"]
_Move = Literal[_Helpful, _Gesture, "cheer", "advise", "dismiss", "agree", "attack", "none"]


class ReadReaction(BaseModel):
    message: _Message
    move: _Move
    second_move: _Move
    sure: bool
    quote: str
    reaction: Line

    @property
    def blames_on_a_guess(self) -> bool:
        """It finds hurt, but not surely or not mainly. Its reaction may be a hurt one, so that is not shown."""
        return not self.sure if self.move in HOSTILE else self.second_move in HOSTILE

    @property
    def steps_out(self) -> bool:
        # A needless pause or apology costs less than a missed one. A reply that is sent back costs more.
        return self.message in ("worse", "protest") or (self.message != "reply" and self.sure)

    def reading(self, reply: str) -> Reading:
        if self.steps_out:
            own = self.message in (Move.STUCK, Move.ABOUT_SELF)
            return Reading(
                (Move(self.message) if own else Move.ABOUT_SELF if self.message == "worse" else Move.OFF_TOPIC,),
                about_bot=self.message == "about_bot",
                worse=self.message == "worse",
                protest=self.message == "protest",
                wrong_story=self.message == "wrong_story",
            )
        if self.blames_on_a_guess:
            return Reading()
        if self.move not in _COMFORTS:
            return Reading((Move(self.move),) if self.sure and self.move != "none" else ())
        if not self.sure:
            return Reading((_move_of(_COMFORTS[self.move]),))
        comforts = [_COMFORTS[move] for move in (self.move, self.second_move) if move in _COMFORTS]
        quote = quoted_from(reply, self.quote)
        lines = (KindLine(quote, 1.0),) if quote else ()
        return Reading(tuple(dict.fromkeys(map(_move_of, comforts))), comforts[0], kind_lines=lines)


def quoted_from(reply: str, quote: str) -> str | None:
    """The person's own characters, if these very words stand together in their reply and ask nothing."""
    wanted = quote.strip().strip('"“”«»').rstrip(".").split()
    if len(words(quote)) < _FEWEST_WORDS or "?" in quote:
        return None
    pattern = r"\s+".join(map(re.escape, wanted))
    found = re.search(rf"(?<![\w'’]){pattern}(?![\w'’]|\s*\?)[.!]*", reply, re.IGNORECASE)
    return found[0] if found and len(found[0]) <= MAX_LENGTH else None


def _move_of(comfort: Comfort) -> Move:
    return comfort.move if isinstance(comfort, Gesture) else comfort


def _unread(brief: Brief) -> ReadReaction:
    reaction = devil.general_reaction(brief, "unclear")
    return ReadReaction(message="reply", move="none", second_move="none", sure=False, quote="", reaction=reaction)


READ_REACTION = Agent(
    "devil",
    prompts("devil")["read_reaction"],
    ReadReaction,
    {"reaction": Voice.CHARACTER},
    _unread,
    stays_silent=lambda draft: draft.steps_out or draft.blames_on_a_guess,
)
