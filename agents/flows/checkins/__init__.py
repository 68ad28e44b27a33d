"""Check-ins and progress."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.flows.checkins.offers import CheckIn, Offer, after, before, distress
from otherchair.agents.flows.checkins.progress import Progress
from otherchair.agents.flows.checkins.survey import ExerciseSurvey, Survey, ask_forms

__all__ = ["FLOWS", "after", "ask_forms", "before", "distress"]

FLOWS: tuple[type[Flow], ...] = (CheckIn, Offer, Survey, ExerciseSurvey, Progress)
