"""The shape of the lines that fit any story."""

from pathlib import Path

from otherchair.agents.character.mood import Stance
from otherchair.agents.library.characters import Template
from otherchair.agents.library.sheets import CommonRemarks
from otherchair.agents.library.stories import Beat
from otherchair.agents.reader.labels import Feeling, Trap
from otherchair.safety.common.datafile import Data, load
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


class _Scenes(Data, frozen=True):
    scenes: list[Choices]
    endings: dict[str, Choices]


class _Beats(Data, frozen=True):
    rounds: dict[Trap, list[Beat]]
    more_rounds: dict[Trap, list[list[Beat]]]


class Fallback(_Scenes, _Beats, frozen=True):
    """Enough to play an exercise with no story: when a model fails, or the fitting stories are used up."""


class NeutralLines:
    def __init__(self, language: Language) -> None:
        folder = Path(__file__).parent / "lines"
        self.reactions = load(folder / f"reactions.{language}.yaml", Reactions)
        self.guide = load(folder / f"guide.{language}.yaml", GuideLines)
        self.remarks = load(folder / f"remarks.{language}.yaml", CommonRemarks).topics
        scenes, beats = (
            load(folder / f"scenes.{language}.yaml", _Scenes),
            load(folder / f"beats.{language}.yaml", _Beats),
        )
        self.fallback = Fallback(**dict(scenes), **dict(beats))
