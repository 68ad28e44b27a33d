"""Every command of the `otherchair` program."""

from otherchair.bot.cli.app import main

__all__ = ["main"]
