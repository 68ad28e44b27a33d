"""Everything that is stored about a person."""

from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel

from otherchair.agents.library.characters import Gender
from otherchair.agents.library.stories import Theme
from otherchair.agents.messages.incoming import Arrival, Event, Route
from otherchair.agents.messages.outgoing import Question
from otherchair.agents.reader.labels import Comfort, Move, Trap
from otherchair.safety.disclaimers import Presence
from otherchair.safety.verdict import Language, Verdict
from otherchair.storage.records import Record, registered

_YEAR = timedelta(days=365)
_WITHOUT_CONSENT = timedelta(days=1)


class Consent(BaseModel):
    at: datetime
    provider: str | None
    """Who was named as seeing the text."""
    transcriber: str | None = None
    """Who was named as hearing voice notes."""
    viewer: str | None = None
    """Who was named as seeing pictures."""


@registered
class Profile(Record):
    name = "profile"
    retention = _YEAR

    conversation: str | None = None
    route: Route | None = None
    language: Language = "en"
    language_from: Literal["platform", "writing", "choice"] = "platform"
    consent: Consent | None = None
    country: str | None = None
    character_gender: Gender | None = None
    under_age: bool = False
    presence: Presence = Presence()
    recent_stories: list[str] = []

    def kept_for(self) -> timedelta:
        return self.retention if self.consent else _WITHOUT_CONSENT

    def consents_to(self, provider: str | None) -> bool:
        """Consent to one provider is not consent to the next."""
        return self.consent is not None and provider in (None, self.consent.provider)

    def event(self, event_id: str, at: datetime) -> Event:
        """One that comes from the bot itself, in the conversation of someone who has written before."""
        assert self.conversation
        assert self.route
        return Event(id=event_id, actor=self.conversation, conversation=self.conversation, route=self.route, at=at)

    def follow_language(self, arrival: Arrival) -> None:
        hint = arrival.event.platform_language
        if arrival.written_in and self.language_from != "choice":
            self.language, self.language_from = arrival.written_in, "writing"
        elif hint and self.language_from == "platform":
            self.language = "ru" if hint.lower().startswith("ru") else "en"


class Frame(BaseModel):
    flow: str
    state: dict[str, Any]


class Unjudged(BaseModel):
    """A message that the model judge has yet to read."""

    text: str
    earlier: list[str] = []
    answered: Verdict = Verdict()
    """The screen's verdict, which has had its response."""


class BeforeTranscript(BaseModel):
    """The conversation as it stood before a voice note, so that a wrong transcript can be taken back."""

    token: str
    stack: list[Frame]
    language: Language


@registered
class Session(Record):
    """The conversation in progress. It alone holds round-by-round text."""

    name = "session"
    retention = timedelta(days=7)

    stack: list[Frame] = []
    question: Question | None = None
    last_question: int = 0
    unanswered: list[str] = []
    """Events that the bot has not finished with."""
    cleared: str | None = None
    """A digest of text that raised a gentle check, which the person has answered."""
    unjudged: list[Unjudged] = []
    set_aside: str = ""
    """The last message, if it was taken for a question to the bot and may have been an answer."""
    before_transcript: BeforeTranscript | None = None
    help_given: int = 0
    before_consent: bool = False

    def kept_for(self) -> timedelta:
        return _WITHOUT_CONSENT if self.before_consent else self.retention


class JournalEntry(BaseModel):
    id: str
    at: datetime
    theme: Theme
    trap: Trap
    character: str
    rounds: int
    moves: list[Move]
    lines: list[str]
    said_to_character: bool = False
    """The first of the lines is the person's own, as the character heard it."""
    comforts: list[Comfort] = []
    """How each reply helped, where that was sure."""
    worry: str = ""
    """Only if they chose to keep it."""
    step: str = ""
    step_state: Literal["open", "asked", "done"] = "open"

    def without_words(self) -> "JournalEntry":
        return self.model_copy(update={"lines": [], "worry": "", "step": "", "said_to_character": False})


@registered
class Journal(Record):
    name = "journal"
    retention = _YEAR

    entries: list[JournalEntry] = []


@registered
class SafetyPlan(Record):
    name = "safety_plan"
    retention = _YEAR

    answers: dict[str, str] = {}
