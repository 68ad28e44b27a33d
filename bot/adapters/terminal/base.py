"""What the two faces of `otherchair chat` share: people at this process, whose input comes as lines."""

import asyncio
import os
import sys
import tempfile
import threading
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from otherchair.agents.messages.incoming import Event, Route
from otherchair.agents.messages.outgoing import File
from otherchair.bot.adapters.base import LOCAL_LANES, Submit
from otherchair.bot.adapters.messages import Done

_RETRY_SECONDS = 1
_LONGEST_LINE = 32_000_000


@dataclass
class _Person:
    unstored: list[Event] = field(default_factory=list)
    unanswered: list[str] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    submitting: asyncio.Task[None] | None = None


class LocalAdapter:
    sends_per_second = 1e6

    def __init__(self, clock: Callable[[], datetime]) -> None:
        # A lane of its own, so that two commands on one store never print each other's messages.
        self.lane = f"{LOCAL_LANES}{uuid.uuid4().hex[:12]}"
        self._clock = clock
        self._people: dict[str, _Person] = {}
        self._idle = asyncio.Event()
        self._idle.set()

    @property
    def working(self) -> bool:
        return not self._idle.is_set()

    def take(
        self, submit: Submit, user: str, text: str = "", press: str | None = None, language: str | None = None
    ) -> None:
        name, route = f"terminal:{user}", Route(lane=self.lane, address=user, lasting=False)
        event = Event(
            id=uuid.uuid4().hex,
            actor=name,
            conversation=name,
            route=route,
            at=self._clock(),
            text=text,
            press=press,
            platform_language=language,
        )
        person = self._people.setdefault(user, _Person())
        person.unstored.append(event)
        person.unanswered.append(event.id)
        self._idle.clear()
        if person.submitting is None or person.submitting.done():
            person.submitting = asyncio.create_task(self._store(submit, person))

    async def until_idle(self) -> None:
        await self._idle.wait()

    def answered(self, route: Route, done: Done) -> int:
        """How many of this process's inputs the bot has now finished with."""
        waiting = self._people.get(route.address, _Person()).unanswered
        # Events finish in order, so this also settles any whose answer went to the same person's other window.
        count = max((position for position, event in enumerate(waiting, 1) if event in done.events), default=0)
        del waiting[:count]
        if not any(person.unanswered for person in self._people.values()):
            self._idle.set()
        return count

    def saved(self, route: Route, file: File) -> Path:
        """In a new folder that only this user can open."""
        path = Path(tempfile.mkdtemp(prefix="otherchair-")) / file.name
        path.write_bytes(file.data)
        self._people.setdefault(route.address, _Person()).files.append(path)
        return path

    def left_after(self, route: Route, done: Done) -> list[str]:
        """Files that outlast a /delete. They are not removed, since people export in order to keep their data."""
        files = self._people.get(route.address, _Person()).files if done.erased else []
        return [str(path) for path in files if path.exists()]

    async def typing(self, route: Route) -> None:
        """Nothing to send: `working` already says it."""

    @staticmethod
    async def _store(submit: Submit, person: _Person) -> None:
        while offered := person.unstored[:]:
            stored = await submit(offered)
            del person.unstored[:stored]
            if stored < len(offered):
                await asyncio.sleep(_RETRY_SECONDS)


async def input_lines(has_spoken: Callable[[], bool]) -> AsyncIterator[tuple[str, bool]]:
    """Each line of standard input, and whether it was written before the bot had said anything.

    Such lines are a script, to be taken a turn at a time. Later ones are taken as they come.
    """
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[tuple[bytes, bool] | None]()

    def read() -> None:
        rest = b""
        # The raw descriptor: a thread blocked inside Python's own buffer would hang the exit.
        with suppress(RuntimeError):
            with suppress(OSError):
                while chunk := os.read(sys.stdin.fileno(), 1 << 16):
                    *whole, rest = (rest + chunk).split(b"\n")
                    rest = rest[:_LONGEST_LINE]
                    scripted = not has_spoken()
                    for line in whole:
                        loop.call_soon_threadsafe(lines.put_nowait, (line, scripted))
            if rest:
                loop.call_soon_threadsafe(lines.put_nowait, (rest, True))
            loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line[0].decode("utf-8-sig", errors="replace").rstrip("\r"), line[1]
