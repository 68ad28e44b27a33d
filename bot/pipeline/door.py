"""Lets exercises' messages in to the worker only as fast as leaves the processor free for the screen and for help."""

import asyncio
import time
from collections.abc import Callable

_SLOW_LOOP_SECONDS = 0.05
_LOOP_TURNS = 3
_A_QUEUE = 4
# Even when the screen alone fills the processor, about a dozen a second get in.
_LONGEST_HOLD_SECONDS = 0.06
_LOOK_SECONDS = 0.02


class Door:
    """Without it every conversation advances at once, and each of help's few dozen turns of the loop waits for all."""

    def __init__(self, being_screened: Callable[[], int]) -> None:
        self._being_screened = being_screened
        self._one_at_a_time = asyncio.Lock()
        self._since: dict[object, float] = {}

    @property
    def wait(self) -> float:
        """For how many seconds the first in the queue has been waiting."""
        return time.monotonic() - next(iter(self._since.values())) if self._since else 0.0

    async def is_clear(self) -> bool:
        return not self._since and await self._has_room()

    async def enter(self) -> None:
        self._since[ticket := object()] = time.monotonic()
        try:
            async with self._one_at_a_time:
                until = time.monotonic() + _LONGEST_HOLD_SECONDS
                while not await self._has_room() and time.monotonic() < until:  # noqa: ASYNC110
                    await asyncio.sleep(_LOOK_SECONDS)
        finally:
            del self._since[ticket]

    async def _has_room(self) -> bool:
        began = time.monotonic()
        for _ in range(_LOOP_TURNS):
            await asyncio.sleep(0)
        return time.monotonic() - began < _SLOW_LOOP_SECONDS and self._being_screened() <= _A_QUEUE
