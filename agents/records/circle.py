"""What is stored about a channel: its managers' choices, and the circle while there is one."""

import hashlib
from datetime import datetime, timedelta

from pydantic import BaseModel

from otherchair.agents.messages.incoming import Route
from otherchair.agents.reader.labels import Comfort, Move
from otherchair.agents.records.exercise import Story
from otherchair.safety.verdict import Language
from otherchair.storage.records import Record, registered


class Report(BaseModel):
    """Who wrote a reply that was held as abuse, so that they can be muted after the circle too."""

    member: str
    until: datetime


@registered
class Channel(Record):
    name = "channel"
    retention = timedelta(days=365)

    allowed: bool = False
    language: Language | None = None
    unnamed: bool = False
    review: Route | None = None
    """Where moderators are shown what was held."""
    muted: dict[str, datetime] = {}
    """Until when, by member."""
    reports: dict[int, Report] = {}
    """By the reply's number."""
    conversation: str = ""
    route: Route | None = None

    @property
    def next_expiry(self) -> datetime | None:
        return min([*self.muted.values(), *(report.until for report in self.reports.values())], default=None)

    def forget_until(self, now: datetime) -> None:
        self.muted = {member: until for member, until in self.muted.items() if until > now}
        self.reports = {number: report for number, report in self.reports.items() if report.until > now}


class Reply(BaseModel):
    number: int
    member: str
    round: int
    text: str = ""
    """Empty once it has been removed."""
    moves: tuple[Move, ...] = ()
    kind_line: str = ""
    kindness: float = 0.0
    unjudged: bool = False
    comfort: Comfort | None = None
    answers: tuple[str, ...] = ()
    """Written answers to the very thing that was said."""
    unanswered: bool = False
    name: str | None = None
    """Its author's, only while it waits."""


class Asked(BaseModel):
    number: int
    thought: str


@registered
class Circle(Record):
    """Members appear only as keyed digests that hold for this one channel. No id is kept."""

    name = "circle"
    # An idle circle ends much sooner. This is for when the bot is not there to end it.
    retention = timedelta(hours=6)

    conversation: str = ""
    route: Route | None = None
    language: Language = "en"
    story: Story | None = None
    starter: str = ""
    rounds: list[Asked] = []
    replies: list[Reply] = []
    waiting: list[Reply] = []
    """For a moderator's word."""
    told: set[str] = set()
    """Members who have agreed to the notice."""
    muted: set[str] = set()
    first_reply_at: datetime | None = None
    until: datetime | None = None
    """When the character answers, or with nothing to answer, when the circle ends."""
    reacting: bool = False

    def kept_for(self) -> timedelta:
        return self.retention if self.story else timedelta(seconds=1)

    def round_asked_as(self, number: int) -> int | None:
        return next((round_ for round_, asked in enumerate(self.rounds, 1) if asked.number == number), None)

    def reply(self, number: int) -> Reply | None:
        return next((reply for reply in self.replies if reply.number == number), None)

    def stop_waiting(self, number: int) -> Reply | None:
        found = next((reply for reply in self.waiting if reply.number == number), None)
        self.waiting = [reply for reply in self.waiting if reply is not found]
        return found

    def to_answer(self) -> list[Reply]:
        """This round's replies, those with a written answer first, and then the kindest."""
        standing = (reply for reply in self.replies if reply.text and reply.round == len(self.rounds))
        return sorted(standing, key=lambda reply: (not reply.answers, -reply.kindness))


def reply_number(event_id: str) -> int:
    """Known before the reply is posted, so that an alarm that comes late can name it."""
    return int(hashlib.sha256(event_id.encode()).hexdigest()[:12], 16)
