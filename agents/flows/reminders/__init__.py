"""Reminders: /remind sets one up, and due times send it."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.flows.reminders.sending import Sending
from otherchair.agents.flows.reminders.setup import ReminderSetup

FLOWS: tuple[type[Flow], ...] = (ReminderSetup, Sending)
