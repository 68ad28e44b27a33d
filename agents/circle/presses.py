"""Everything that a member can do in a circle. Each is a press; a reply also has text."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from otherchair.agents.library.stories import Theme
from otherchair.agents.messages.outgoing import Button, button


class Act(StrEnum):
    START = "start"
    REPLY = "reply"
    REPLY_UNNAMED = "reply_unnamed"
    AGREE = "agree"
    ANSWER = "answer"
    REMOVE = "remove"
    MUTE = "mute"
    MUTE_LONG = "mute_long"
    UNMUTE = "unmute"
    APPROVE = "approve"
    DROP = "drop"
    REVIEW_OFF = "review_off"
    END = "end"
    SETTINGS = "settings"
    ALLOW = "allow"
    FORBID = "forbid"
    EN = "en"
    RU = "ru"
    UNNAMED_ON = "unnamed_on"
    UNNAMED_OFF = "unnamed_off"

    def button(self, **values: str | int) -> Button:
        return button(self.value, f"circle-{self.value}", **values)


WITH_TEXT = (Act.REPLY, Act.REPLY_UNNAMED)
_PRESS = re.compile(rf"({'|'.join(Act)})\.([0-9a-f]{{1,16}})")


@dataclass(frozen=True)
class Press:
    act: Act
    number: int = 0
    """The round's or the reply's. For a start it is the theme's place in the list, or 0 for any."""

    @classmethod
    def parsed(cls, press: str | None) -> Self | None:
        found = _PRESS.fullmatch(press or "")
        return cls(Act(found[1]), int(found[2], 16)) if found else None

    @classmethod
    def start(cls, theme: Theme | None) -> Self:
        return cls(Act.START, list(Theme).index(theme) + 1 if theme else 0)

    @property
    def theme(self) -> Theme | None:
        return dict(enumerate(Theme, 1)).get(self.number)

    @property
    def id(self) -> str:
        return self.act.button().id(self.number)
