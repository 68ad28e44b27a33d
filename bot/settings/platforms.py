"""Settings of Telegram and Discord."""

from pydantic import SecretStr
from pydantic_settings import BaseSettings

from otherchair.bot.settings.values import WebAddress


class PlatformSettings(BaseSettings):
    telegram_bot_token: SecretStr | None = None
    telegram_api_url: WebAddress = "https://api.telegram.org"
    discord_bot_token: SecretStr | None = None
    otherchair_discord_personal: bool = False
    otherchair_transcription_model: str | None = None
