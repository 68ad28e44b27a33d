"""What carries over from one exercise to the next. It holds none of the person's words."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from otherchair.agents.character.hint_policy import Coaching
from otherchair.agents.character.mood import FIRST_STRENGTH, Mood
from otherchair.agents.character.stance_table import Manner
from otherchair.agents.library.heard import mark
from otherchair.agents.library.stories import Life
from otherchair.storage.records import Record, registered

_LINES_REMEMBERED = 400
_ONE_NIGHT = timedelta(hours=8)

Change = Literal["same", "opening", "open", "wary", "guarded"]


class Acquaintance(BaseModel):
    """One character, as this person has shaped it. Nothing here depends on the time, so absence costs it nothing."""

    manner: Manner = Manner()
    reserve: int = FIRST_STRENGTH
    described: Change = "same"
    """How it last said that it had changed."""
    recalled: str | None = None
    """The journal entry that it last quoted."""

    @property
    def mood(self) -> Mood:
        return Mood.at_meeting(self.manner, self.reserve)

    @property
    def change(self) -> Change:
        openness = self.manner.openness
        if openness > 0.15:
            return "open" if openness > 0.5 else "opening"
        if openness < -0.15:
            return "guarded" if openness < -0.3 else "wary"
        return "same"


@registered
class History(Record):
    name = "history"
    retention = timedelta(days=365)

    characters: dict[str, Acquaintance] = {}
    next_character: str | None = None
    """Whom the next exercise is with. None brings someone new."""
    coaching: Coaching = Coaching()
    stories: dict[str, int] = {}
    """How often each written story has been told."""
    heard: list[int] = []
    """Checksums of the library's lines that they have seen, oldest first."""
    lives: dict[str, Life] = {}
    """By character."""
    endings: list[datetime] = []
    """Those of the last few hours."""

    def remember(self, character: str, mood: Mood) -> None:
        known = self.characters.setdefault(character, Acquaintance())
        known.manner, known.reserve, self.next_character = mood.manner, mood.reserve, character

    def hear(self, lines: Iterable[str]) -> None:
        marks = list(map(mark, lines))
        self.heard = [*(earlier for earlier in self.heard if earlier not in marks), *marks][-_LINES_REMEMBERED:]

    def ended(self, now: datetime) -> int:
        """Notes an ending, and says how many that makes in one night."""
        self.endings = [*(at for at in self.endings if now - at < _ONE_NIGHT), now]
        return len(self.endings)
