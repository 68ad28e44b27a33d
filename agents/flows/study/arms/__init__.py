"""What role reversal is compared with. No command opens these: a study's arm does, or the lab's ablation."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.flows.study.arms.empathy import EmpathyTraining
from otherchair.agents.flows.study.arms.support import SupportChat

__all__ = ["FLOWS", "EmpathyTraining", "SupportChat"]

FLOWS: tuple[type[Flow], ...] = (SupportChat, EmpathyTraining)
