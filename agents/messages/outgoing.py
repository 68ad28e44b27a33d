"""What a flow says, before it is put into a language."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NewType, Protocol

from pydantic import BaseModel

from otherchair.agents.messages.incoming import Route
from otherchair.safety.output_filter import Vetted
from otherchair.safety.verdict import Language

Written = NewType("Written", str)
"""A line from the library, as opposed to a model's."""


class Role(StrEnum):
    SYSTEM = "system"
    SCENE = "scene"
    CHARACTER = "character"
    GUIDE = "guide"
    HELP = "help"


class Awaiting(StrEnum):
    CONSENT = "consent"
    WORRY = "worry"
    REPLY = "reply"
    RATING = "rating"
    CHOICE = "choice"
    TEXT = "text"
    NOTHING = "nothing"


class Phrase(BaseModel, frozen=True):
    """A written string, by its key."""

    key: str
    values: dict[str, str | int] = {}


def phrase(key: str, **values: str | int) -> Phrase:
    return Phrase(key=key, values=values)


Part = Phrase | Vetted | Written
"""Not `str`: nothing reaches a person unless it was written for the product or has passed the filter."""

GAP = Written("")


class Button(BaseModel, frozen=True):
    action: str
    """One that starts with a slash is a command, and never goes stale."""
    label: Phrase

    def id(self, question: int) -> str:
        return self.action if self.action.startswith("/") else f"{self.action}.{question:x}"


def button(action: str, label: str | None = None, **values: str | int) -> Button:
    return Button(action=action, label=phrase(f"button-{label or action.lstrip('/')}", **values))


class Question(BaseModel):
    """What the bot is waiting for."""

    number: int
    awaiting: Awaiting
    buttons: list[Button]
    reminder: Phrase | None
    """Brings the person back to the question after something else has been said."""
    asides: list[Button] = []
    """Buttons on other messages that can be typed as well."""
    about_safety: bool = False
    """Whatever is typed is read for what it says about safety, and a country's name is understood too."""
    about_life: bool = False
    """The person's own life is in question, so "tonight" or "too late" is an emergency."""
    takes_names: bool = False
    """The answer may be a place or a time, which shows no language."""

    @property
    def choices(self) -> list[Button]:
        return self.buttons + [aside for aside in self.asides if aside not in self.buttons]


@dataclass(frozen=True)
class File:
    name: str
    content: str
    """Text, or a picture in base 64."""
    picture: bool = False
    sketch: str = ""
    """The picture as text, for a terminal."""

    @classmethod
    def png(cls, name: str, data: bytes, sketch: str) -> "File":
        return cls(name, base64.b64encode(data).decode(), picture=True, sketch=sketch)

    @property
    def data(self) -> bytes:
        return base64.b64decode(self.content) if self.picture else self.content.encode()


@dataclass(frozen=True)
class Say:
    """One message, a line a part."""

    role: Role
    parts: Sequence[Part]
    speaker: str | None = None
    buttons: Sequence[Button] = ()
    copies: Sequence[str] = ()
    """Phone numbers in it, to be copied with one tap where the platform allows."""
    question: int = 0
    """The number of the question that its buttons answer."""
    asks: Awaiting | None = None
    """Set on the message that opens that question."""
    paced: bool = False
    """It follows a pause for reading."""
    edit: bool = False
    """It takes the place of the last question."""
    file: File | None = None
    shared: bool = False
    to: Route | None = None
    """Another way than the one that the event came by."""
    direct: bool = False
    """It must reach the person's direct messages, wherever they last wrote."""
    unprompted: bool = False
    """Nobody is waiting for it, so it yields to everything else and is dropped once overtaken."""


class Strings(Protocol):
    def text(self, said: Phrase, language: Language) -> str: ...

    def wordings(self, key: str) -> int:
        """How many ways there are to say this: the strings `key-1`, `key-2` and so on."""

    def typed(self, label: Phrase) -> frozenset[str]:
        """Everything, in either language, that a person might type to mean this button."""
