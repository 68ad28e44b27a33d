"""Spares people one wait after another on a model that has stopped working."""

import time
from collections.abc import Callable

import structlog

log = structlog.get_logger()

_STRIKES_TO_OPEN = 8
_TIMEOUT_STRIKES = 3
"""A timeout costs a person more than an error does."""
_FIRST_REST = 15.0
_LONGEST_REST = 60.0
_WHAT_TO_CHECK = {
    "timeout": "OTHERCHAIR_MODEL_TIMEOUT",
    "http_401": "OPENAI_API_KEY",
    "http_403": "OPENAI_API_KEY",
    "http_404": "OTHERCHAIR_MODEL and OPENAI_BASE_URL",
    "http_429": "the provider's quota, and OTHERCHAIR_MODEL_CALLS",
}


class Breaker:
    """Opens after failures in a row. After each rest it lets one call through, and closes if that is answered."""

    def __init__(self, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._monotonic = monotonic
        self._strikes = 0
        self._rest = _FIRST_REST
        self._resting_until = 0.0

    @property
    def open(self) -> bool:
        return self._strikes >= _STRIKES_TO_OPEN

    def admits(self) -> bool:
        if self.open:
            if self._monotonic() < self._resting_until:
                return False
            self._begin_rest(min(2 * self._rest, _LONGEST_REST))
        return True

    def answered(self) -> None:
        if self.open:
            log.warning("The model is answering again.")
        self._strikes = 0

    def failed(self, reason: str) -> None:
        if self.open:
            return
        self._strikes += _TIMEOUT_STRIKES if reason == "timeout" else 1
        if self.open:
            self._begin_rest(_FIRST_REST)
            log.error(
                "The model keeps failing. Until it answers, stories come from the library and only the local screen "
                f"judges risk. Check {_WHAT_TO_CHECK.get(reason, 'the server at OPENAI_BASE_URL')}.",
                reason=reason,
            )

    def _begin_rest(self, seconds: float) -> None:
        self._rest, self._resting_until = seconds, self._monotonic() + seconds
