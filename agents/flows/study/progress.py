"""Where a person stands in the study that is running."""

from dataclasses import dataclass
from datetime import datetime

from otherchair.agents.engine.turn import Turn
from otherchair.agents.library.study_design import AFTER, Condition, Design, Wave
from otherchair.agents.records.study import Participation, Studies

DUE = "study"


@dataclass(frozen=True)
class Standing:
    design: Design
    own: Participation
    now: datetime

    @classmethod
    def of(cls, turn: Turn) -> "Standing | None":
        study = turn.services.study
        # Opening a record stores it, and most people are in no study.
        held = turn.records.has(Studies) or any(isinstance(one, Studies) for one in turn.records.opened())
        own = turn.records[Studies].joined.get(study.design.id) if study and held else None
        return cls(study.design, own, turn.now) if study and own else None

    @property
    def left(self) -> list[Wave]:
        return self.own.waves_left(self.design, self.now)

    @property
    def wave(self) -> Wave | None:
        """The one that they are at, or working towards in the first sitting."""
        return next((wave for wave in self.left if self.own.joined_at + wave.opens <= self.now), None)

    @property
    def conversation_is_next(self) -> bool:
        at_it = self.wave is not None and self.wave.name == AFTER
        return at_it and self.own.arm is not Condition.NO_DIALOGUE and not self.own.ending

    @property
    def to_announce(self) -> Wave | None:
        """The next wave that they need to be told of."""
        later = (wave for wave in self.left if wave.follows_up or (wave.name == AFTER and self.own.waits_until))
        return next((wave for wave in later if wave.name not in self.own.invited), None)

    def plan_invitation(self, turn: Turn) -> None:
        wave = self.to_announce
        turn.due[DUE] = self.own.opening_of(wave) if wave else None
