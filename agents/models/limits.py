"""How much of the model may be used. The risk judge has first claim on all of it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Protocol

from otherchair.agents.models.port import ModelFailure

_KEPT_FOR_JUDGE = 8
"""One slot in this many."""


class OverLimit(ModelFailure):
    """The call was never made."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason, retry_after=None)


class Budget(Protocol):
    async def check(self, for_judge: bool) -> None:
        """Raises `OverLimit` if the day's tokens are spent."""

    def spend(self, tokens: int) -> None: ...


class Slots:
    """Calls at once. The judge goes to the front of the line, and some slots are for it alone."""

    def __init__(self, size: int) -> None:
        self.in_use = 0
        self._most = {True: size, False: size - size // _KEPT_FOR_JUDGE}
        self._lines: dict[bool, deque[asyncio.Future[None]]] = {True: deque(), False: deque()}

    @asynccontextmanager
    async def one(self, for_judge: bool, patience: float | None = None) -> AsyncIterator[None]:
        turn = asyncio.get_running_loop().create_future()
        self._lines[for_judge].append(turn)
        self._admit()
        try:
            if not turn.done():
                await asyncio.wait([turn], timeout=patience)
            if not turn.done():
                raise OverLimit("no_free_slot")
            yield
        finally:
            if turn.done():
                self.in_use -= 1
                self._admit()
            else:
                self._lines[for_judge].remove(turn)

    def _admit(self) -> None:
        for for_judge, line in self._lines.items():
            while line and self.in_use < self._most[for_judge]:
                self.in_use += 1
                line.popleft().set_result(None)
