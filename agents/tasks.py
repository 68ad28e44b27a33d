"""Work that outlives the step that began it."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

import structlog

log = structlog.get_logger()
_Result = TypeVar("_Result")


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, _Result], quiet: bool = False) -> asyncio.Task[_Result]:
        """A failure is logged, unless the task is `quiet` because the caller will await it."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard if quiet else self._finished)
        return task

    async def close(self) -> None:
        # A cancelled task may start another on its way out.
        while self._tasks:
            await cancelled(*self._tasks)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed.", exc_info=error)


async def cancelled(*tasks: asyncio.Future[Any]) -> None:
    """Cancels the tasks and waits until they have ended."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        # Asked again if need be: before Python 3.12, `wait_for` inside a library can swallow a cancellation.
        await asyncio.wait(running, timeout=2)
    await asyncio.gather(*tasks, return_exceptions=True)
    await asyncio.sleep(0)
