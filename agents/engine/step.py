"""What one step of a conversation leaves to be committed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Question, Say
from otherchair.safety.verdict import Language
from otherchair.storage.records import Record


@dataclass(frozen=True)
class Step:
    route: Route
    language: Language
    said: Sequence[Say]
    records: Sequence[Record]
    due: dict[str, datetime | None]
    counts: Sequence[str]
    erased: bool
    continues: bool
    """There is more to do before it is the person's turn."""
    finished: Sequence[str]
    """Events that are now fully answered."""
    question: Question | None
    damaged: Sequence[str] = ()
    """Records that could not be opened, by name."""
    idle: bool = False
    """The person did nothing, so their records are kept no longer for it."""
