"""What comes in, in terms that no platform owns."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from otherchair.safety.common.text import MOST_SCREENED, clipped, plain
from otherchair.safety.listening import Heard
from otherchair.safety.verdict import Language, Verdict
from otherchair.storage.records import Versioned

PICTURE_TYPES = ("image/jpeg", "image/png", "image/webp")
LARGEST_FILE = 8_000_000
"""In bytes, of a picture or a voice note."""
_Plain = Annotated[
    str, BeforeValidator(lambda text: plain(clipped(text, MOST_SCREENED)) if isinstance(text, str) else text)
]


class Need(StrEnum):
    """What a message may ask the bot for, in place of answering it."""

    TALK = "talk"
    CALM = "calm"
    HEALTH = "health"
    CANNED = "canned"
    PRIVACY = "privacy"
    PURPOSE = "purpose"


class Route(BaseModel, frozen=True):
    """The way back to a person. Only the lane's adapter understands the address."""

    lane: str
    address: str
    shared: bool = False
    """Others can read what is sent there."""
    personal: bool = True
    """The platform's rules allow a worry, scores, a plan and a journal to be kept."""
    lasting: bool = True
    """The person can be reached along it after this process has ended."""
    server: str | None = None
    """The id of the server that the person came through, for the allow-list."""
    expires: datetime | None = None
    """After this, nothing can be sent along it."""


class ReviewPlace(BaseModel, frozen=True):
    """A channel in which moderators could be shown a circle's held replies."""

    route: Route
    public: bool
    writable: bool


class Seat(BaseModel, frozen=True):
    """Where an event stands in a circle. Its conversation is then the channel's, and its actor names the member's."""

    channel: Route
    private: Route | None = None
    """The way to the member's own conversation, should they need help."""
    review: ReviewPlace | None = None
    """The place for moderators that a manager has just named."""
    name: _Plain = ""
    manages: bool = False
    moderates: bool = False
    lacking: tuple[str, ...] = ()
    """Permissions that the bot needs in the channel and does not have, by their names there."""


class Recording(BaseModel, frozen=True):
    """A voice note that is still with the platform. Only the lane's adapter understands the reference."""

    reference: str
    seconds: int


class Picture(BaseModel, frozen=True):
    """A picture that is still with the platform. Only the lane's adapter understands the reference."""

    reference: str
    size: int
    """In bytes."""


class Event(BaseModel, frozen=True):
    id: str
    actor: str
    conversation: str
    route: Route
    at: datetime
    dated: datetime | None = None
    """When the platform says that it was written, which is earlier if the bot was down."""
    text: _Plain = ""
    press: _Plain | None = None
    platform_language: _Plain | None = None
    forwarded: bool = False
    """The text is someone else's words."""
    unreadable: bool = False
    """A voice note, a picture or the like. `text` is its caption."""
    location: bool = False
    """It is a shared location. Where that is never leaves the adapter."""
    recording: Recording | None = None
    heard: _Plain | None = None
    """What a voice note was transcribed as, which is in `text` too. Empty if nothing could be made out."""
    picture: Picture | None = None
    seen_in_picture: _Plain | None = None
    """A model's reading of a picture, which is in `text` too. Empty if it gave none."""
    edited: bool = False
    due: str | None = None
    """The name of a due time that has come. An adapter gives `unreachable` when direct messages are refused."""
    due_at: datetime | None = None
    seat: Seat | None = None
    privately: Route | None = None
    """For what was said along a shared route: a way to the actor alone, should they need help."""


class Arrival(Versioned, frozen=True):
    """An event that has passed the gate, as it waits in an inbox."""

    event: Event
    verdict: Verdict = Verdict()
    heard: Heard | None = None
    """For text that raised an alarm, or that follows a question about safety."""
    earlier: list[str] = []
    """The person's previous messages, for the judge."""
    command: str | None = None
    """With a command, the event's text is its argument."""
    written_in: Language | None = None
    third_language: bool = False
    asks_if_human: bool = False
    need: Need | None = None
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
    barred: bool = False
    """It is a due time of someone off the allow-list, so it takes effect and nothing is said."""
    unjudged: bool = False
    """The model judge failed or was late, so the text must reach no other agent."""
