"""Discord's errors, in delivery's terms."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from otherchair.bot.adapters.base import TryAgain, Undeliverable
from otherchair.bot.adapters.network import PROXY_FAULTS

CLOSED_DIRECT_MESSAGES = (50007, 50278)
DEAD_TOKEN = (10015, 50027)
ALREADY_ACKNOWLEDGED = 40060
_OPENING_MESSAGES_TOO_FAST = 40003
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, *PROXY_FAULTS)
"""All that a request can fail with."""


@contextmanager
def translated() -> Iterator[None]:
    """The library has already waited out short rate limits, each in its own channel's bucket."""
    try:
        yield
    except discord.RateLimited as error:
        raise TryAgain(error.retry_after) from None
    except discord.HTTPException as error:
        if error.status == 429:
            wait = error.response.headers.get("Retry-After", "")
            raise TryAgain(float(wait) if wait.replace(".", "", 1).isdecimal() else None) from None
        # A message should outlast a reset of the bot's token.
        if (
            error.status >= 500
            or error.code == _OPENING_MESSAGES_TOO_FAST
            or (error.status == 401 and error.code not in DEAD_TOKEN)
        ):
            raise TryAgain from None
        raise Undeliverable(f"Discord error {error.code or error.status}") from None
    except (aiohttp.ClientError, OSError, *PROXY_FAULTS):
        raise TryAgain from None
