"""Taking part in a study."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.flows.study.invitations import Inviting
from otherchair.agents.flows.study.joining import Joining
from otherchair.agents.flows.study.survey import StudySurvey
from otherchair.agents.flows.study.visit import Visit
from otherchair.agents.flows.study.withdrawal import Withdrawal

__all__ = ["FLOWS"]

FLOWS: tuple[type[Flow], ...] = (Joining, Visit, StudySurvey, Inviting, Withdrawal)
