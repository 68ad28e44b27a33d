"""A Telegram and a model that fail by seeded chance."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

from aiohttp import web

from benchmarks.servers import SENDING, Telegram
from tests.support.model_server import Call, ModelServer, error, hang
from tests.support.telegram_server import Refused

# Each person writes their chat's number into every message, and the model repeats it.
FIRST_CHAT = 5000
SIGNATURE = re.compile(r"\b[5-9]\d{3}\b")


class Schedule:
    """Fails one call in every `period`, at a random place in it, taking the kinds of fault in turn."""

    def __init__(self, kinds: tuple[str, ...], period: int, chance: Random) -> None:
        self.injected: Counter[str] = Counter()
        self._kinds, self._period, self._chance = kinds, period, chance
        self._calls = self._next = 0

    def draw(self) -> str | None:
        turn, place = divmod(self._calls, self._period)
        self._calls += 1
        if place == 0:
            self._next = self._chance.randrange(self._period)
        if place != self._next:
            return None
        self.injected[kind := self._kinds[turn % len(self._kinds)]] += 1
        return kind


class FailingTelegram(Telegram):
    def __init__(self, chance: Random, period: int) -> None:
        super().__init__()
        kinds = ("timeout after delivery", "timeout", *("429", "500") * 4)
        self.sends = Schedule(kinds, period, chance)
        self.other_calls = Schedule(("429", "500"), 2 * period, chance)

    async def _result(self, method: str, given: dict[str, Any]) -> Any:
        fault = (self.sends if method in SENDING else self.other_calls).draw()
        if fault == "429":
            raise Refused(429, "Too Many Requests: retry after 1", retry_after=1)
        if fault == "500":
            raise Refused(500, "Internal Server Error")
        if fault == "timeout after delivery":
            with suppress(Refused):
                await super()._result(method, given)
        if fault:
            await asyncio.Future()
        return await super()._result(method, given)


class FailingModel(ModelServer):
    def __init__(self, chance: Random, period: int) -> None:
        super().__init__()
        self.faults = Schedule(("timeout", "429", "500"), period, chance)
        self.script = self._answer

    async def _answer(self, call: Call) -> web.Response | dict[str, str]:
        fault = self.faults.draw()
        if fault == "timeout":
            await hang(call)
        if fault:
            return error(int(fault))
        # Long enough for a kill to find calls in flight.
        await asyncio.sleep(0.2)
        signed = "".join(f" ({number})" for number in dict.fromkeys(SIGNATURE.findall(call.given)))
        return {key: f"{line}{signed}" for key, line in self.fields(call).items() if str(line).endswith(".")}
