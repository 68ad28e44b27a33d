"""The reader and the library's matchers, for use on the event loop. They become ready when the encoder does."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from otherchair.agents.library.finder import Match, StoryFinder
from otherchair.agents.library.likeness import Likeness
from otherchair.agents.library.remarks import Expected, Said, remark_made
from otherchair.agents.library.sheets import Remark
from otherchair.agents.library.stories import WrittenStory
from otherchair.agents.messages.incoming import Need
from otherchair.agents.reader.labels import HOSTILE, Answer, Feeling, Gesture, Move, Opener, Trap, Uptake
from otherchair.agents.reader.reader import Reader, Reading

_DOUBTS_A_HURTFUL_READING = 0.6
_Result = TypeVar("_Result")


class Analyser:
    def __init__(self) -> None:
        self._written_moves: dict[str, tuple[Move, ...]] = {}
        self._parts: asyncio.Future[tuple[Reader, Likeness]] = asyncio.get_running_loop().create_future()

    def use(self, reader: Reader, likeness: Likeness) -> None:
        self._parts.set_result((reader, likeness))

    @property
    def ready(self) -> bool:
        return self._parts.done()

    async def opener(self, text: str) -> Opener:
        return await self._run(lambda reader, _: reader.opener(text))

    async def answer(self, text: str) -> Answer:
        return await self._run(lambda reader, _: reader.answer(text))

    async def need(self, text: str, replying: bool) -> Need | None:
        """None until the encoder is there, since intake must not wait for it."""
        return await self._run(lambda reader, _: reader.need(text, replying)) if self.ready else None

    async def uptake(self, text: str) -> Uptake:
        return await self._run(lambda reader, _: reader.uptake(text))

    async def read(self, thought: str, reply: str, scene: str = "", expected: Expected | None = None) -> Reading:
        def work(reader: Reader, likeness: Likeness) -> Reading:
            reading = reader.read(thought, reply, scene)
            return answered(reading, likeness, expected) if expected else reading

        return await self._run(work)

    async def traps(self, thought: str) -> dict[Trap, float]:
        return await self._run(lambda reader, _: reader.traps(thought))

    async def feeling(self, texts: Sequence[str]) -> Feeling:
        """The likeliest, from the worry and whatever the person has said of themselves since."""
        chances = await self._run(lambda reader, _: reader.feelings(texts))
        return max(chances, key=chances.__getitem__)

    async def nearest(self, text: str, remarks: Sequence[Remark]) -> list[Remark]:
        """All of them, the most like the text first."""

        def work(_reader: Reader, likeness: Likeness) -> list[Remark]:
            by_meaning, by_wording = likeness.scores([text], [remark.said for remark in remarks])
            return [remarks[at] for at in (-by_meaning - by_wording)[0].argsort()]

        return await self._run(work) if remarks else []

    async def subjects(self, text: str) -> Mapping[str, float]:
        return await self._run(lambda reader, _: reader.subjects(text))

    async def moves_of_written(self, example: str) -> tuple[Move, ...]:
        """For the library's own lines only, since they are kept."""
        if example not in self._written_moves:
            self._written_moves[example] = (await self.read("", example)).moves
        return self._written_moves[example]

    async def match(self, worry: str, stories: Mapping[str, WrittenStory], feeling: Feeling | None = None) -> Match:
        def work(reader: Reader, likeness: Likeness) -> Match:
            finder = StoryFinder(stories, likeness)
            return finder.match(reader.worry(worry), feeling)

        return await self._run(work)

    async def _run(self, work: Callable[[Reader, Likeness], _Result]) -> _Result:
        return await asyncio.to_thread(work, *await asyncio.shield(self._parts))


def answered(reading: Reading, likeness: Likeness, expected: Expected) -> Reading:
    """The reading, with the written answer to the reply if there is one."""
    if not reading.parts:
        return reading
    whole = len(reading.parts[0][0])
    parts = [Said(text, asks, len(text) / whole) for text, asks in reading.parts]
    made, hurtful = remark_made(likeness, expected, parts), not set(reading.moves).isdisjoint(HOSTILE)
    if made is None:
        return replace(reading, unanswered=not hurtful and parts[-1].asks)
    # The sheet is the one thing that knows what kindness sounds like in this very scene.
    if hurtful and made.score >= _DOUBTS_A_HURTFUL_READING:
        reading = replace(reading, moves=())
    elif not reading.moves:
        kind = made.remark.kind
        reading = replace(reading, moves=(kind.move if isinstance(kind, Gesture) else kind,))
    passed_over = parts[-1].asks and made.part not in (parts[0], parts[-1])
    return replace(reading, answers=made.remark.answer, unanswered=passed_over)
