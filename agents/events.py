"""What comes in, in terms that no platform owns."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from otherchair.safety.text import plain
from otherchair.safety.verdict import Language, Verdict
from otherchair.storage.records import Versioned

_Plain = Annotated[str, BeforeValidator(lambda text: plain(text) if isinstance(text, str) else text)]


class Route(BaseModel, frozen=True):
    """The way back to a person. Only the lane's adapter understands the address."""

    lane: str
    address: str
    shared: bool = False
    """Others can read what is sent there."""
    personal: bool = True
    """The platform's rules allow a worry, scores, a plan and a journal to be kept."""


class Event(BaseModel, frozen=True):
    id: str
    actor: str
    conversation: str
    route: Route
    at: datetime
    text: _Plain = ""
    press: _Plain | None = None
    platform_language: _Plain | None = None
    unreadable: bool = False
    """A voice note, a picture or the like. `text` is its caption."""
    edited: bool = False
    due: str | None = None
    """The name of a due time that has come. An adapter gives `unreachable` when direct messages are refused."""
    due_at: datetime | None = None


class Arrival(Versioned, frozen=True):
    """An event that has passed the gate, as it waits in an inbox."""

    event: Event
    verdict: Verdict = Verdict()
    command: str | None = None
    """With a command, the event's text is its argument."""
    written_in: Language | None = None
    third_language: bool = False
    asks_if_human: bool = False
    too_long: bool = False
    withheld: bool = False
    """There was text, but it came before consent."""
    seen: int = 0
    """The latest question that the person had been shown when they wrote."""
    typed: bool = False
    """A press was typed, so the question is no longer the last message in the chat."""
    answered: bool = False
    """Intake has already sent help."""
    late: bool = False
    """The verdict is the judge's, on text that the story has already moved past."""
