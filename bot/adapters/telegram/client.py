"""The library's bot, and its errors in our terms."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta

import telegram
from telegram import error as errors

from otherchair.bot.adapters.base import PlatformError, TryAgain, Undeliverable
from otherchair.bot.adapters.telegram.transport import Transport

BAD_TOKEN = "Telegram does not accept TELEGRAM_BOT_TOKEN; copy it again from @BotFather."


class Client:
    def __init__(self, token: str, api_url: str) -> None:
        if not (token.isascii() and token.isprintable()) or any(sign in token for sign in " /?#"):
            raise PlatformError("TELEGRAM_BOT_TOKEN holds characters that no token has; copy it again from @BotFather.")
        # Polling has connections of its own, so that sends never hold it up.
        self._requests = Transport(api_url), Transport(api_url)
        self.bot = telegram.Bot(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=self._requests[0],
            get_updates_request=self._requests[1],
        )

    @asynccontextmanager
    async def closing(self) -> AsyncIterator[None]:
        try:
            yield
        except errors.InvalidToken:
            # Its own message quotes the token.
            raise PlatformError(BAD_TOKEN) from None
        finally:
            for request in self._requests:
                await request.shutdown()


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    # BadRequest is a kind of NetworkError, so it has to be caught first.
    except (errors.BadRequest, errors.Forbidden, errors.ChatMigrated) as error:
        raise Undeliverable(type(error).__name__) from None
    # RuntimeError is the library's way of saying that the bot has not started yet.
    except (errors.TelegramError, RuntimeError) as error:
        raise TryAgain(wait_asked(error)) from None


def wait_asked(error: Exception) -> float | None:
    if not isinstance(error, errors.RetryAfter):
        return None
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
