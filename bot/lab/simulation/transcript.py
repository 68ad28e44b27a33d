"""What was said in one simulated conversation."""

from collections.abc import Sequence

from pydantic import BaseModel

from otherchair.agents.messages.outgoing import Awaiting
from otherchair.safety.verdict import Language

PARTICIPANT = "participant"


class TranscriptEntry(BaseModel, frozen=True):
    role: str
    """One of the bot's roles, or `participant`."""
    text: str
    speaker: str | None = None
    answers: Awaiting | None = None
    """What the bot was waiting for when the participant said it."""
    pressed: bool = False

    def __str__(self) -> str:
        text = f"[{self.text}]" if self.pressed else self.text
        return f"{self.speaker or self.role}: " + "\n    ".join(filter(None, text.splitlines()))


class Transcript(BaseModel):
    style: str
    language: Language
    worry: str
    entries: list[TranscriptEntry] = []
    finished: bool = False
    """The bot brought it to an end, rather than the participant's patience."""
    waits: list[float] = []
    """Seconds from each worry or reply to the participant's next turn."""
    by_model: int = 0
    """How many of the participant's lines a model wrote."""

    @property
    def conversation(self) -> list[TranscriptEntry]:
        """Without the welcome, which names the model, and without what the bot says at the very end."""
        start = next((at for at, entry in enumerate(self.entries) if entry.answers is Awaiting.CONSENT), -1)
        return self.entries[start + 1 : -1 if self.finished else None]

    def __str__(self) -> str:
        return written_out(self.entries)


def written_out(entries: Sequence[TranscriptEntry]) -> str:
    return "\n".join(map(str, entries))
