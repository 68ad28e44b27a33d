"""The shape of the lines that fit any story."""

from pathlib import Path

from pydantic import Field

from otherchair.agents.character import Stance
from otherchair.agents.library.characters import Template
from otherchair.agents.library.stories import Beat
from otherchair.agents.reader.labels import Feeling, Trap
from otherchair.safety.datafile import Data, load
from otherchair.safety.verdict import Language

Choices = list[Template]


class Reactions(Data, frozen=True):
    trap: dict[str, dict[Stance, Choices]]
    company: dict[str, dict[Stance, Choices]]


class GuideLines(Data, frozen=True):
    hints: dict[str, Choices]
    praise: dict[str, Choices]
    steer: dict[str, Choices]
    kind_lines: Choices
    feeling: dict[Feeling, Choices]
    light: Choices


class Fallback(Data, frozen=True):
    scenes: list[Choices]
    endings: dict[str, Choices]
    rounds: dict[Trap, list[Beat]]
    more_rounds: dict[Trap, list[list[Beat]]] = Field(default_factory=lambda: {trap: [] for trap in Trap})


class NeutralLines:
    def __init__(self, language: Language) -> None:
        folder = Path(__file__).parent / "lines"
        self.reactions = load(folder / f"reactions.{language}.yaml", Reactions)
        self.guide = load(folder / f"guide.{language}.yaml", GuideLines)
        self.fallback = load(folder / f"fallback.{language}.yaml", Fallback)
