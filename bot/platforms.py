"""An adapter for each platform that has a token."""

import warnings
from collections.abc import Callable
from datetime import datetime

from otherchair.agents.speech import Strings
from otherchair.bot.adapters.base import Adapter
from otherchair.bot.adapters.telegram import TelegramAdapter
from otherchair.bot.settings import Settings, SettingsError

_NO_PLATFORM = """\
No platform has a token yet. For Telegram:
  1. Open https://t.me/BotFather and send /newbot.
  2. Put the token it gives you in a file named .env, as TELEGRAM_BOT_TOKEN=123456:ABC...
  3. Run this again.
`otherchair chat` needs no token."""


def adapters_for(settings: Settings, strings: Strings, clock: Callable[[], datetime]) -> list[Adapter]:
    if not settings.telegram_bot_token:
        raise SettingsError(_NO_PLATFORM)
    # The library announces a change to `retry_after` on every 429; the adapter takes either form.
    warnings.filterwarnings("ignore", message=".*retry_after.*")
    return [TelegramAdapter(settings.telegram_bot_token.get_secret_value(), settings.telegram_api_url, strings, clock)]
