"""What role reversal is compared with. No command opens these: a study's arm does, or the lab's ablation."""

from otherchair.agents.flows.comparison.empathy import EmpathyTraining
from otherchair.agents.flows.comparison.support import SupportChat
from otherchair.agents.turn import Flow

__all__ = ["FLOWS", "EmpathyTraining", "SupportChat"]

FLOWS: tuple[type[Flow], ...] = (SupportChat, EmpathyTraining)
