"""Settings of limits, logs and monitoring."""

from typing import Annotated

from pydantic import Field
from pydantic_settings import BaseSettings

from otherchair.bot.settings.values import LogLevel


class OperationSettings(BaseSettings):
    otherchair_messages_per_minute: Annotated[int, Field(ge=0)] = 60
    otherchair_log_level: LogLevel | None = None
