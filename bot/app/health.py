"""The /health and /metrics endpoints."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress

import structlog
from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from otherchair.bot.app.metrics import Metrics
from otherchair.bot.app.store_watch import StoreWatch
from otherchair.bot.settings.operation import host_and_port
from otherchair.storage.errors import StoreUnavailable

log = structlog.get_logger()

DEFAULT_PORTS = range(9464, 9480)
"""Each process on a machine takes the first that is free."""


class Monitor:
    def __init__(self, watch: StoreWatch, metrics: Metrics, others: Callable[[], Mapping[str, bool]]) -> None:
        """`others` says which parts besides Redis are working."""
        self._watch = watch
        self._metrics = metrics
        self._others = others

    @asynccontextmanager
    async def serving(self, address: str | None) -> AsyncIterator[None]:
        """People matter more than graphs, so an address that cannot be had is only a warning."""
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._page)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            for host, port in [host_and_port(address)] if address else [("127.0.0.1", one) for one in DEFAULT_PORTS]:
                with suppress(OSError, UnicodeError):
                    await web.TCPSite(runner, host, port).start()
                    log.info("Serving /health and /metrics.", host=host, port=port)
                    break
            else:
                log.warning(
                    "No /health or /metrics: the address is taken, or not this machine's. Set OTHERCHAIR_MONITOR."
                )
            yield
        finally:
            await runner.cleanup()

    async def _health(self, _request: web.Request) -> web.Response:
        parts = await self._parts()
        status = "ok" if all(parts.values()) else "degraded" if parts["redis"] else "down"
        return web.json_response({"status": status, "parts": parts}, status=200 if parts["redis"] else 503)

    async def _page(self, _request: web.Request) -> web.Response:
        parts = await self._parts()
        try:
            page = await self._metrics.page(parts)
        except StoreUnavailable:
            page = await self._metrics.page(parts | {"redis": False})
        return web.Response(body=page, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    async def _parts(self) -> dict[str, bool]:
        return {"redis": not await self._watch.trouble(), **self._others()}
