"""The parts of the bot that can run in processes of their own."""

from enum import StrEnum


class Duty(StrEnum):
    GATEWAY = "gateway"
    """Adapters, intake and delivery."""
    WORKER = "worker"
    SCHEDULER = "scheduler"
