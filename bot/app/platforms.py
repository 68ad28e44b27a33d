"""An adapter for each platform that has a token. A platform's library is loaded only if it is used."""

import warnings
from collections.abc import Callable
from datetime import datetime

import structlog
from pydantic import SecretStr

from otherchair.agents.messages.outgoing import Strings
from otherchair.bot.adapters.base import Adapter, PlatformError
from otherchair.bot.settings import Settings, SettingsError

log = structlog.get_logger()

TOKEN_STEPS = {
    "Telegram": """\
  1. Open https://t.me/BotFather and send /newbot.
  2. Give the bot a name, then a username that ends in "bot".
  3. Copy the token from the answer. It looks like 123456:ABC...""",
    "Discord": """\
  1. Open https://discord.com/developers/applications and press New Application.
  2. Open its Bot page and press Reset Token. Leave the privileged intents off.
  3. Copy the token.""",
}
_NO_PLATFORM = f"""\
No platform has a token yet.
For Telegram:
{TOKEN_STEPS["Telegram"]}
For Discord:
{TOKEN_STEPS["Discord"]}
Then run `otherchair setup`, or put it in a file named .env, as TELEGRAM_BOT_TOKEN=... or DISCORD_BOT_TOKEN=...
`otherchair chat` needs no token."""

_Clock = Callable[[], datetime]


def adapters_for(settings: Settings, strings: Strings, clock: _Clock) -> list[Adapter]:
    """A token that cannot be right stops the program only if it is the only one."""
    adapters, problems = [], []
    for token, make in ((settings.telegram_bot_token, _telegram), (settings.discord_bot_token, _discord)):
        try:
            if token:
                adapters.append(make(token, settings, strings, clock))
        except PlatformError as error:
            problems.append(str(error))
    if not adapters:
        raise PlatformError("\n".join(problems)) if problems else SettingsError(_NO_PLATFORM)
    for problem in problems:
        log.error(problem)
    return adapters


def _telegram(token: SecretStr, settings: Settings, strings: Strings, clock: _Clock) -> Adapter:
    from otherchair.bot.adapters.telegram import TelegramAdapter, Webhook

    # The library announces a change of type each time one of these is read; the adapter takes either form.
    warnings.filterwarnings("ignore", message=".*(retry_after|duration).*")
    url, secret = settings.telegram_webhook_url, settings.telegram_webhook_secret
    webhook = (
        Webhook(url, settings.telegram_webhook_listen, secret.get_secret_value() if secret else None) if url else None
    )
    return TelegramAdapter(token.get_secret_value(), settings.telegram_api_url, strings, clock, webhook)


def _discord(token: SecretStr, settings: Settings, strings: Strings, clock: _Clock) -> Adapter:
    from otherchair.bot.adapters.discord import DiscordAdapter

    return DiscordAdapter(token.get_secret_value(), strings, clock, settings.otherchair_discord_personal)
