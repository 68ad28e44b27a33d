"""Telegram's private chats, by long polling or a webhook. An update is confirmed only after it has been stored."""

from otherchair.bot.adapters.telegram.adapter import TelegramAdapter
from otherchair.bot.adapters.telegram.webhook import Webhook

__all__ = ["TelegramAdapter", "Webhook"]
