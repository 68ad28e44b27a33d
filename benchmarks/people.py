"""A simulated person, who knows only what Telegram shows them."""

import asyncio
import itertools
import time
from dataclasses import dataclass

from benchmarks.servers import Received, Telegram
from otherchair.safety.verdict import Language

# What the bot is waiting for, told by the first button.
_AWAITING = {"themes": "worry", "example": "reply", "hint": "reply", "keep": "fit", "retry": "room"}

_RETRY_SECONDS = 5


@dataclass(frozen=True)
class Turn:
    """What one input brought, up to the next question."""

    began: float
    messages: list[Received]

    @property
    def is_round(self) -> bool:
        """The character reacted, and the next round was put to the person."""
        return [one.voice for one in self.messages if one.voice != "system"] == [
            "character",
            "scene",
            "character",
            "guide",
        ]

    @property
    def first_words(self) -> float:
        return next(one.at for one in self.messages if one.voice == "character") - self.began

    @property
    def length(self) -> float:
        return self.messages[-1].at - self.began

    @property
    def longest_silence(self) -> float:
        times = [self.began, *(one.at for one in self.messages)]
        return max(later - earlier for earlier, later in itertools.pairwise(times))


class Person:
    def __init__(self, telegram: Telegram, chat: int, pause: float = 0.0) -> None:
        self.chat, self.pause = chat, pause
        self.language: Language = "ru" if chat % 2 else "en"
        self.buttons: tuple[str, ...] = ()
        self._telegram = telegram
        self._read = 0

    @property
    def awaiting(self) -> str:
        if all(button.startswith("/") for button in self.buttons[:1]):
            return "nothing"
        return _AWAITING.get(self.buttons[0].partition(".")[0], "choice")

    async def says(self, *texts: str) -> Turn:
        return await self._turn(*({"message": self.message() | {"text": text}} for text in texts))

    async def presses(self, button: str) -> Turn:
        message = self.message()
        query = {"id": "q", "from": message["from"], "chat_instance": "c", "data": button, "message": message}
        return await self._turn({"callback_query": query})

    async def moves_on(self) -> Turn:
        """Skips the question if it can be skipped, and otherwise takes the way forward."""
        await asyncio.sleep(_RETRY_SECONDS if self.awaiting == "room" else 0)
        return await self.presses(next((one for one in self.buttons if one.startswith("skip")), self.buttons[0]))

    async def reaches_the_worry(self) -> None:
        await self.says("/start")
        while self.awaiting != "worry":
            await self.moves_on()

    async def begins(self, worry: str) -> None:
        await self.reaches_the_worry()
        await self.says(worry)
        while self.awaiting == "room" or self.buttons[0].startswith("meet"):
            await self.moves_on()

    async def _turn(self, *updates: dict[str, object]) -> Turn:
        await asyncio.sleep(self.pause)
        received, news = self._telegram.received[self.chat], self._telegram.news[self.chat]
        began, first = time.monotonic(), self._read
        for update in updates:
            self._telegram.push(**update)
        while True:
            for message in received[self._read :]:
                self._read += 1
                # A question's buttons carry its number, so the same buttons are no new question.
                if message.buttons not in ((), self.buttons):
                    self.buttons = message.buttons
                    return Turn(began, received[first : self._read])
            news.clear()
            await news.wait()

    def message(self) -> dict[str, object]:
        user = {"id": self.chat, "is_bot": False, "first_name": "Someone", "language_code": self.language}
        return {"message_id": 1, "date": 1, "chat": {"id": self.chat, "type": "private"}, "from": user}
