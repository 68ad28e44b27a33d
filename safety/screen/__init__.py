"""The local risk screen: phrase rules and a small classifier, with no network."""

from otherchair.safety.screen.screen import Effort, Screen

__all__ = ["Effort", "Screen"]
