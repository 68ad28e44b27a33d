"""The local risk screen: phrase rules and a small classifier, with no network."""

from otherchair.safety.screen.screen import Screen

__all__ = ["Screen"]
