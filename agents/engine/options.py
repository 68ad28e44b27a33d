"""What the operator has chosen about the conversation."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    checkins: bool = True
    """Check-ins are offered around exercises. /checkin works either way."""
    feelings: bool = True
    """The bot guesses at the person's feeling."""
    questionnaires: Path | None = None
    study: Path | None = None
    transcriber: str | None = None
    """Who hears voice notes, as people are told at the welcome."""
    viewer: str | None = None
    """Who sees pictures, likewise."""
    operator: str | None = None
    contact: str | None = None
    """Who runs the bot and how to reach them, for /privacy."""
