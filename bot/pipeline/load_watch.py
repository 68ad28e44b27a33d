"""Measures how long work waits, and sheds some when that is too long."""

import asyncio
import time
from collections.abc import Callable

import structlog

from otherchair.agents.engine.load import Load
from otherchair.bot.pipeline.door import Door
from otherchair.safety.gate import Gate

log = structlog.get_logger()

_LOOK_SECONDS = 0.2
_BUSY_FROM, _FULL_FROM = 0.6, 3.0
# One slow look may be a pause of the whole machine.
_LOOKS_IN_A_ROW = 3
_CALM_SECONDS = 3


async def watch_load(load: Load, gate: Gate, door: Door, send_wait: Callable[[], float]) -> None:
    """The wait for the processor is that at the door, or of an empty job in the queues that real ones use."""
    waits, busy_at, full_at = [0.0] * _LOOKS_IN_A_ROW, float("-inf"), float("-inf")
    probe, began = asyncio.ensure_future(gate.queue_once()), time.monotonic()
    try:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            now = time.monotonic()
            if probe.done():
                waits = [*waits[1:], probe.result()]
                probe, began = asyncio.ensure_future(gate.queue_once()), now
            else:
                waits = [*waits[1:], max(now - began, waits[-1])]
            wait = max(min(waits), door.wait)
            busy_at = now if wait > _BUSY_FROM else busy_at
            full_at = now if max(wait, send_wait()) > _FULL_FROM else full_at
            before, load.busy, load.full = (
                (load.busy, load.full),
                now - busy_at < _CALM_SECONDS,
                now - full_at < _CALM_SECONDS,
            )
            if before != (load.busy, load.full):
                log.info("The load has changed.", written_lines=load.busy, new_exercises_wait=load.full)
    finally:
        probe.cancel()
