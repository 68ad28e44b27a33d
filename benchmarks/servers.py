"""The tests' Telegram and model servers, with Telegram's send limits and a model's delay."""

import asyncio
import itertools
import json
import time
from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from aiohttp import web

from benchmarks.texts import Texts
from otherchair.safety.verdict import Language
from tests.support.model_server import Call, ModelServer, completion
from tests.support.telegram_server import Refused, TelegramServer

SENDING = ("sendMessage", "editMessageText", "sendDocument", "sendPhoto")
_SENDS_PER_SECOND = 30
# A chat takes one message a second, and a short burst.
_CHAT_BURST = 4
_GUIDE = ("Guide:", "Гид:")


@dataclass(frozen=True)
class Received:
    """A message as it reached a person."""

    at: float
    voice: Literal["system", "scene", "character", "guide"]
    text: str
    buttons: tuple[str, ...]
    joined: bool = False
    """It came in the same send as the one before."""

    @classmethod
    def all_in(cls, given: Mapping[str, Any]) -> "list[Received]":
        """Under load one send can hold several lines of the story, each of which begins with its own style."""
        text, at = (given.get("text") or given.get("caption", "")).encode("utf-16-le"), time.monotonic()
        rows = given.get("reply_markup", {}).get("inline_keyboard", [])
        buttons = tuple(key["callback_data"] for row in rows for key in row if "callback_data" in key)
        styles = {0: "plain"} | {2 * entity["offset"]: entity["type"] for entity in given.get("entities", [])}
        found = []
        for start, end in itertools.pairwise([*styles, len(text)]):
            part = text[start:end].decode("utf-16-le").strip()
            speaker = "guide" if part.startswith(_GUIDE) else "character"
            voice = {"bold": speaker, "italic": "scene"}.get(styles[start], "system")
            found.append(cls(at, voice, part, buttons if end == len(text) else (), joined=start > 0))
        return found


class Telegram(TelegramServer):
    def __init__(self, limited: bool = True) -> None:
        super().__init__()
        self.limited = limited
        self.pushed = self.refused = 0
        self.received: dict[int, list[Received]] = defaultdict(list)
        self.news: dict[int, asyncio.Event] = defaultdict(asyncio.Event)
        self.polled = asyncio.Event()
        self._latest: deque[float] = deque(maxlen=_SENDS_PER_SECOND)
        self._chat_clear_at: dict[int, float] = defaultdict(float)

    def push(self, **update: object) -> Any:
        self.pushed += 1
        return super().push(**update)

    async def _result(self, method: str, given: dict[str, Any]) -> Any:
        if method == "getUpdates":
            self.polled.set()
        if method in SENDING:
            chat = int(given["chat_id"])
            if self.limited:
                self._spend(chat)
            self.received[chat] += Received.all_in(given)
            self.news[chat].set()
        return await super()._result(method, given)

    def _spend(self, chat: int) -> None:
        now = time.monotonic()
        clear_at = max(now, self._chat_clear_at[chat]) + 1
        if clear_at - now > _CHAT_BURST or (len(self._latest) == _SENDS_PER_SECOND and now - self._latest[0] < 1):
            self.refused += 1
            raise Refused(429, "Too Many Requests: retry after 1", retry_after=1)
        self._chat_clear_at[chat] = clear_at
        self._latest.append(now)


class SlowModel(ModelServer):
    """Answers every call after the same delay, with lines that it has not written lately."""

    def __init__(self, texts: Mapping[Language, Texts], delay: float) -> None:
        super().__init__()
        self.delay = delay
        self.answers: list[str] = []
        self.script = self._answer
        self._texts = texts

    async def _answer(self, call: Call) -> web.Response:
        fields = {key: self._texts[call.language].line(key) or fixed for key, fixed in self.fields(call).items()}
        self.answers.append(answer := json.dumps(fields, ensure_ascii=False))
        await asyncio.sleep(self.delay)
        return completion(answer)
