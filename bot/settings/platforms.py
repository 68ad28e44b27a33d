"""Settings of Telegram and Discord."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, SecretStr
from pydantic_settings import BaseSettings, NoDecode

from otherchair.bot.settings.operation import host_and_port
from otherchair.bot.settings.values import WebAddress


def _ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids = value.replace(",", " ").split()
    if not ids or not all(one.isascii() and one.isdigit() for one in ids):
        raise ValueError("it should be numeric user or server ids, separated by commas")
    return ids


def _webhook_secret(value: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", value.get_secret_value()):
        raise ValueError("Telegram allows only Latin letters, digits, _ and -, and at most 256 of them")
    return value


def _host_and_port(value: object) -> object:
    return host_and_port(value, example="127.0.0.1:8080") if isinstance(value, str) else value


class PlatformSettings(BaseSettings):
    telegram_bot_token: SecretStr | None = None
    telegram_api_url: WebAddress = "https://api.telegram.org"
    telegram_webhook_url: WebAddress | None = None
    telegram_webhook_secret: Annotated[SecretStr, AfterValidator(_webhook_secret)] | None = None
    telegram_webhook_listen: Annotated[tuple[str, int], NoDecode, BeforeValidator(_host_and_port)] = ("127.0.0.1", 8080)
    discord_bot_token: SecretStr | None = None
    otherchair_discord_personal: bool = False
    otherchair_allowed: Annotated[frozenset[str], NoDecode, BeforeValidator(_ids)] = frozenset()
    otherchair_transcription_model: str | None = None
