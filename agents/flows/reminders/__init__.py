"""Reminders: /remind sets one up, and due times send it."""

from otherchair.agents.flows.reminders.sending import Sending
from otherchair.agents.flows.reminders.setting import Setting
from otherchair.agents.turn import Flow

FLOWS: tuple[type[Flow], ...] = (Setting, Sending)
