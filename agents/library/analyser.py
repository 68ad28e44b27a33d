"""The reader and the story finder, for use on the event loop. They become ready when the encoder does."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from otherchair.agents.library.finder import StoryFinder
from otherchair.agents.library.stories import WrittenStory
from otherchair.agents.reader.labels import Feeling, Move, Opener, Trap
from otherchair.agents.reader.reader import Reader, Reading


@dataclass(frozen=True)
class Match:
    stories: list[str]
    """Those that fit, best first."""
    trap: Trap
    """For a story that a model writes."""


class Analyser:
    def __init__(self, stories: Mapping[str, WrittenStory]) -> None:
        self._stories = stories
        self._written_moves: dict[str, tuple[Move, ...]] = {}
        self._parts: asyncio.Future[tuple[Reader, StoryFinder]] = asyncio.get_running_loop().create_future()

    def use(self, reader: Reader, finder: StoryFinder) -> None:
        self._parts.set_result((reader, finder))

    @property
    def ready(self) -> bool:
        return self._parts.done()

    async def opener(self, text: str) -> Opener:
        reader, _ = await asyncio.shield(self._parts)
        return await asyncio.to_thread(reader.opener, text)

    async def read(self, thought: str, reply: str) -> Reading:
        reader, _ = await asyncio.shield(self._parts)
        return await asyncio.to_thread(reader.read, thought, reply)

    async def traps(self, thought: str) -> dict[Trap, float]:
        reader, _ = await asyncio.shield(self._parts)
        return await asyncio.to_thread(reader.traps, thought)

    async def feeling(self, texts: Sequence[str]) -> Feeling:
        """The likeliest, from the worry and whatever the person has said of themselves since."""
        reader, _ = await asyncio.shield(self._parts)
        chances = await asyncio.to_thread(reader.feelings, texts)
        return max(chances, key=chances.__getitem__)

    async def moves_of_written(self, example: str) -> tuple[Move, ...]:
        """For the library's own lines only, since they are kept."""
        if example not in self._written_moves:
            self._written_moves[example] = (await self.read("", example)).moves
        return self._written_moves[example]

    async def match(self, worry: str, feeling: Feeling | None = None) -> Match:
        traps = await self.traps(worry)
        _, finder = self._parts.result()
        stories = await asyncio.to_thread(finder.fitting, worry, traps, feeling)
        nearest, named = self._stories[stories[0]].trap, max(traps, key=traps.__getitem__)
        # Grief is often worded like a trap ("it's all my fault"), and must still not be argued with.
        return Match(stories, nearest if Trap.NONE in (nearest, named) else named)
