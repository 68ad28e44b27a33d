"""Settings of limits, logs and monitoring."""

import re
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_settings import BaseSettings

from otherchair.bot.settings.values import LogLevel

MONITOR_OFF = "off"


def host_and_port(address: str, example: str = "127.0.0.1:9464, or off") -> tuple[str, int]:
    """A bare port is on loopback."""
    try:
        parts = urlsplit(f"//127.0.0.1:{address}" if address.isdecimal() else f"//{address}")
        if parts.hostname and parts.port and not parts.path:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise ValueError(f"it should be a port, or an address such as {example}")


def _monitor(value: str) -> str:
    if value.lower() != MONITOR_OFF:
        host_and_port(value)
    return value.lower()


def _undivided(value: object) -> object:
    """200.000 would be read as 200."""
    if isinstance(value, str) and not re.fullmatch(r"[-+]?\d[\d_]*", value.strip()):
        raise ValueError("it should be a whole number, with no spaces, commas or points")
    return value


_Count = Annotated[int, BeforeValidator(_undivided)]


class OperationSettings(BaseSettings):
    otherchair_messages_per_minute: Annotated[_Count, Field(ge=0)] = 60
    otherchair_inbox_depth: Annotated[_Count, Field(ge=1)] = 100
    otherchair_model_calls: Annotated[_Count, Field(ge=1)] = 128
    otherchair_person_tokens: Annotated[_Count, Field(ge=0)] = 200_000
    otherchair_total_tokens: Annotated[_Count, Field(ge=0)] = 0
    otherchair_monitor: Annotated[str, AfterValidator(_monitor)] | None = None
    otherchair_log_level: LogLevel | None = None
    otherchair_log_format: Annotated[Literal["text", "json"], BeforeValidator(str.lower)] = "text"
