"""The gate's checks, run off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.harm import HarmReader
from otherchair.safety.listening import Listener
from otherchair.safety.output_filter import Draft, Refusal, Vetted, Voice, vet_all
from otherchair.safety.screen import Screen
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Context, Verdict

_LONG_TEXT = 1000
_A_QUEUE = 4
_Found = TypeVar("_Found")


class Gate:
    def __init__(self) -> None:
        self._screen = Screen()
        self._harm: HarmReader | None = None
        self._listener: Listener | None = None
        # Long pastes queue on a thread of their own, so that they cannot delay another person's help.
        self._short = ThreadPoolExecutor(2, "screen")
        self._long = ThreadPoolExecutor(1, "screen-long")
        self._ahead, self._queued = ThreadPoolExecutor(2, "screen-ahead"), 0
        # Scenes and hints queue here, which leaves one of the encoder's lanes for a person's text and the answer to it.
        self._following = ThreadPoolExecutor(1, "filter")

    def being_screened(self) -> int:
        return self._queued

    def use(self, embedder: Embedder) -> None:
        """Until this is called, the rules screen alone."""
        self._screen, self._harm, self._listener = Screen(embedder), HarmReader(embedder), Listener(embedder)

    async def screen(self, text: str, context: Context, earlier: Sequence[str] = ()) -> Verdict:
        if not text:
            return Verdict()
        run, threads = asyncio.get_running_loop().run_in_executor, self._short
        if len(text) > _LONG_TEXT:
            return await run(self._long, self._screen.assess, text, context, earlier)
        # The rules are quick, so in a queue whatever they alarm at goes ahead.
        if self._queued > _A_QUEUE and (await self.ahead(self._screen.by_rules, text)).alarming:
            threads = self._ahead
        self._queued += 1
        try:
            return await run(threads, self._screen.assess, text, context, earlier)
        finally:
            self._queued -= 1

    async def signs(self, text: str) -> dict[Sign, float] | None:
        """What a message in a crisis conversation says. None until the encoder is there."""
        if self._listener is None:
            return None
        return await self.ahead(self._listener.signs, text)

    async def ahead(self, work: Callable[[str], _Found], text: str) -> _Found:
        """For whatever help waits for, which must not queue behind the exercises."""
        return await asyncio.get_running_loop().run_in_executor(self._ahead, work, text)

    async def vet(self, *drafts: Draft) -> list[Vetted | Refusal]:
        threads = self._following if any(voice in (Voice.NARRATOR, Voice.GUIDE) for _, voice, _ in drafts) else None
        return await asyncio.get_running_loop().run_in_executor(threads, vet_all, drafts, self._screen, self._harm)

    async def queue_once(self) -> float:
        """The seconds that a job now waits for a thread, in the slowest queue."""
        loop = asyncio.get_running_loop()
        began = loop.time()
        await asyncio.gather(*(loop.run_in_executor(one, int) for one in (self._short, self._following, None)))
        return loop.time() - began

    def close(self) -> None:
        for threads in (self._short, self._long, self._ahead, self._following):
            threads.shutdown(wait=False, cancel_futures=True)
