"""One embedded store per test process, lent empty to one bot at a time, because it is slow to start."""

import shutil
from contextlib import ExitStack, contextmanager

import redis

from otherchair.storage.embedded import embedded_server


class SharedStore:
    def __init__(self, home):
        self._home, self._running = home, ExitStack()
        self._client, self._lent = None, False

    @contextmanager
    def at(self, home):
        """Makes `home` a link to the shared one. A second bot in the same test starts a store of its own."""
        if self._lent or home.exists():
            yield
            return
        self._empty()
        home.symlink_to(self._home)
        self._lent = True
        try:
            yield
        finally:
            self._lent = False

    def close(self):
        self._running.close()

    def _empty(self):
        if not self._client:
            url = self._running.enter_context(embedded_server(self._home / "store"))
            self._client = self._running.enter_context(redis.Redis.from_url(url, protocol=2))
        self._client.config_set("appendfsync", "no")
        self._client.flushall()
        for left in self._home.iterdir():
            if left.name != "store":
                shutil.rmtree(left) if left.is_dir() else left.unlink()
