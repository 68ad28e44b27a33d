"""Where a person stands in the study that is running."""

from dataclasses import dataclass
from datetime import datetime

from otherchair.agents.engine.hosting import participation
from otherchair.agents.engine.running_study import Forms
from otherchair.agents.engine.turn import Turn
from otherchair.agents.library.study_design import AFTER, Condition, Design, Wave
from otherchair.agents.records.study import Participation

DUE = "study"


@dataclass(frozen=True)
class Standing:
    design: Design
    own: Participation
    now: datetime
    forms: Forms

    @classmethod
    def of(cls, turn: Turn) -> "Standing | None":
        study, own = turn.services.study, participation(turn)
        return cls(study.design, own, turn.now, study.forms(own.design)) if study and own else None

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

    @property
    def to_remind_of(self) -> tuple[Wave, datetime] | None:
        """A follow-up that they have been told of and have not gone through, and when to say so once more."""
        for wave in self.left:
            if wave.reminds and wave.name in self.own.invited and wave.name not in self.own.reminded:
                return wave, self.own.joined_at + wave.reminds
        return None

    def plan_invitation(self, turn: Turn) -> None:
        wave, reminder = self.to_announce, self.to_remind_of
        turn.due[DUE] = reminder[1] if reminder else self.own.opening_of(wave) if wave else None
