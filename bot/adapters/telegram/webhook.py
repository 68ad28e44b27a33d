"""Updates that Telegram posts to us. The answer is 200 only once the update is stored."""

import asyncio
import hmac
import os
from collections.abc import Callable
from dataclasses import dataclass, field

import structlog
import telegram
from aiohttp import web
from telegram import error as errors

from otherchair.agents.messages.incoming import Event
from otherchair.bot.adapters.base import PlatformError, Submit
from otherchair.bot.adapters.telegram.ordering import Ordering
from otherchair.bot.adapters.telegram.updates import KINDS, MISSHAPEN, parsed

log = structlog.get_logger()

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_CHECK_SECONDS = 60


@dataclass(frozen=True)
class Webhook:
    url: str
    """Where Telegram reaches the proxy that stands in front of `listen`."""
    listen: tuple[str, int]
    secret: str | None = field(default=None, repr=False)


class Receiver:
    def __init__(
        self, bot: telegram.Bot, receive: Callable[[telegram.Update], Event | None], submit: Submit, webhook: Webhook
    ) -> None:
        self._bot, self._receive, self._webhook = bot, receive, webhook
        # Derived from the token, so that it is the same after a restart and tells nothing of the token.
        self._secret = webhook.secret or hmac.digest(bot.token.encode(), b"webhook", "sha256").hex()
        self._ordering = Ordering(submit)
        app = web.Application()
        # Any path, because a proxy may rewrite it. The secret is the guard.
        app.router.add_post("/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)

    async def start(self) -> None:
        if not self._runner.sites:
            await self._listen(*self._webhook.listen)
        await self._register()

    async def attend(self) -> None:
        """Nothing else would show a revoked token, a webhook taken away, or a proxy that has stopped."""
        await asyncio.sleep(_CHECK_SECONDS)
        status = await self._bot.get_webhook_info()
        if status.url != self._webhook.url:
            log.warning("Another program has used this Telegram token; stop it. Setting the webhook again.")
            await self._register()
        elif status.pending_update_count and status.last_error_message:
            log.warning("Telegram cannot deliver to TELEGRAM_WEBHOOK_URL.", reason=status.last_error_message)

    async def close(self) -> None:
        """The webhook stays set, so Telegram keeps what is written meanwhile and offers it again."""
        await self._runner.cleanup()

    async def _listen(self, host: str, port: int) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host, port).start()
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            raise PlatformError(
                f"The webhook cannot listen on {host}:{port} ({reason}); change TELEGRAM_WEBHOOK_LISTEN."
            ) from None

    async def _register(self) -> None:
        try:
            await self._bot.set_webhook(self._webhook.url, allowed_updates=KINDS, secret_token=self._secret)
        except errors.BadRequest as error:
            if "resolve host" in error.message.lower():
                # Telegram reports even a passing failure of its own look-up as a bad request.
                log.warning("Telegram cannot find the host of TELEGRAM_WEBHOOK_URL; check it, if this goes on.")
                raise errors.NetworkError("Unresolved") from None
            raise PlatformError(
                f"Telegram refused TELEGRAM_WEBHOOK_URL ({error.message}); "
                "it needs a public https:// address on port 443, 80, 88 or 8443."
            ) from None

    async def _handle(self, request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "")
        if not (given.isascii() and hmac.compare_digest(given, self._secret)):
            return web.Response(status=403)
        try:
            update = parsed(await request.json(), self._bot)
        except MISSHAPEN as error:
            # Confirmed all the same, or it would be offered again and again.
            log.error("An update could not be read.", exc_info=error)
            return web.Response()
        stored = await self._ordering.take(update.update_id, lambda: self._receive(update))
        return web.Response(status=200 if stored else 503)
