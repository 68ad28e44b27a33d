"""What Telegram says about a token. Asking changes nothing and takes no update from a running bot."""

from dataclasses import dataclass

from telegram import error as errors

from otherchair.bot.adapters.base import PlatformError
from otherchair.bot.adapters.telegram.client import Client


@dataclass(frozen=True)
class Account:
    name: str
    link: str
    reads_groups: bool
    """Its privacy mode is off."""
    webhook: str
    delivery_error: str | None
    """Why the updates that are waiting have not reached the webhook."""


async def look_up(token: str, api_url: str) -> Account:
    client = Client(token, api_url)
    async with client.closing():
        try:
            me = await client.bot.get_me()
            status = await client.bot.get_webhook_info()
        except errors.InvalidToken:
            raise
        except (errors.TelegramError, TypeError, LookupError):
            raise PlatformError(
                "Telegram cannot be reached; check the connection, and TELEGRAM_API_URL if you have set it."
            ) from None
    error = status.last_error_message if status.pending_update_count else None
    return Account(me.name, me.link or "", bool(me.can_read_all_group_messages), status.url, error)
