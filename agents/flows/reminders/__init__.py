"""Reminders."""

from otherchair.agents.turn import Flow

FLOWS: tuple[type[Flow], ...] = ()
