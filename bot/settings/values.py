"""The kinds of value that settings hold."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator

from otherchair.safety.common import countries


class SettingsError(Exception):
    pass


def _web_address(value: str) -> str:
    if not value.lower().startswith(("http://", "https://")):
        raise ValueError("it should start with http:// or https://")
    with suppress(ValueError):
        if (parts := urlsplit(value)).hostname and parts.port != 0:
            return value.rstrip("/")
    raise ValueError("it should name a host, and any port as a number, as in http://127.0.0.1:8081")


def _expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError("it should start with ~/ for your home folder, or be a full path") from None


def _country(value: str) -> str:
    if code := countries.named(value, or_code=True):
        return code
    raise ValueError("it should be a country's name or two-letter code, such as GB")


WebAddress = Annotated[str, AfterValidator(_web_address)]
Place = Annotated[Path, AfterValidator(_expanded)]
LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)]
Country = Annotated[str, AfterValidator(_country)]
