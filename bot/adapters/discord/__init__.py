"""Discord: direct messages, and exercises in a server that only one member sees."""

from otherchair.bot.adapters.discord.adapter import DiscordAdapter
from otherchair.bot.adapters.discord.connecting import Application, check_token, invite_link

__all__ = ["Application", "DiscordAdapter", "check_token", "invite_link"]
