"""MIND's fifth agent: someone with a worry and a style, played by a script or by a model."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from pydantic import BaseModel

from otherchair.agents.cast.prompt import Prompt
from otherchair.agents.messages.outgoing import Awaiting
from otherchair.agents.models.port import Model, ModelFailure
from otherchair.bot.adapters.messages import Choice
from otherchair.bot.lab.simulation.choices import STYLES, Style
from otherchair.bot.lab.simulation.transcript import PARTICIPANT, Transcript, TranscriptEntry
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import clipped, has_letters, plain
from otherchair.safety.verdict import Language

__all__ = ["STYLES", "Participant", "Player", "Style"]

_LINES_IN_VIEW = 4
_LONGEST_LINE = 400
_TRIES_BEFORE_INSISTING = 2


class _Style(Data, frozen=True):
    manner: str
    replies: dict[Language, list[str]]
    about_self: dict[Language, list[str]]
    stalls: dict[Language, list[str]] = {}
    """Said before every other reply."""


class _Script(Data, frozen=True):
    worries: dict[Language, list[str]]
    styles: dict[Style, _Style]
    prompt: Prompt


class Utterance(BaseModel):
    message: str


@dataclass(frozen=True)
class Player:
    """The model that plays participants. It is kept apart from the bot's, so that its calls count in no measure."""

    model: Model
    timeout: float


@cache
def _script() -> _Script:
    return load(Path(__file__).with_name("participants.yaml"), _Script)


class Participant:
    def __init__(
        self,
        name: str,
        style: Style = "supportive",
        language: Language = "en",
        seed: int = 0,
        worry: str | None = None,
        player: Player | None = None,
    ) -> None:
        self.name, self.language, self.seed = name, language, seed
        self._chance, self._style, self._player = Random(seed), _script().styles[style], player
        written = self._chance.choice(_script().worries[language])
        self.transcript = Transcript(style=style, language=language, worry=worry or written)
        self.rate: Callable[[Sequence[Choice]], Choice] = self._chance.choice
        """Chooses among the points of a scale. At random, so simulated scores carry no effect."""
        replies = self._style.replies[language]
        self._replies = self._chance.sample(replies, len(replies))
        self._used: Counter[str] = Counter()
        self._tries = 0

    async def act(self, awaiting: Awaiting, choices: Sequence[Choice]) -> str | Choice:
        """What to type, or which button to press."""
        anyway = next((one for one in choices if one.id.startswith("anyway")), None)
        self._tries = self._tries + 1 if anyway else 0
        if anyway and (awaiting is Awaiting.WORRY or self._tries >= _TRIES_BEFORE_INSISTING):
            return anyway
        if awaiting is Awaiting.WORRY:
            return self.transcript.worry
        if awaiting is Awaiting.RATING:
            return self.rate([one for one in choices if one.id.startswith("rate")] or choices)
        if awaiting is Awaiting.REPLY:
            return await self._improvised("answer the character") or self._reply(stalled=bool(anyway))
        if awaiting is Awaiting.TEXT or not choices:
            own = self._style.about_self[self.language]
            return await self._improvised("answer about yourself") or self._next("about_self", own)
        # No script is at risk, so a needless question about safety gets the true answer.
        by_action = {one.id.partition(".")[0]: one for one in choices}
        calm = ["no"] if "someone_else" in by_action else ["eased", "safe", "steadier"]
        return next((by_action[action] for action in calm if action in by_action), choices[0])

    def _reply(self, stalled: bool) -> str:
        stalls = self._style.stalls.get(self.language)
        if stalls and not stalled and self._used["stalls"] * 2 <= self._used["replies"]:
            return self._next("stalls", stalls)
        return self._next("replies", self._replies)

    def _next(self, kind: str, lines: Sequence[str]) -> str:
        self._used[kind] += 1
        return lines[(self._used[kind] - 1) % len(lines)]

    async def _improvised(self, task: str) -> str | None:
        """None if there is no model or it gives nothing usable, and the script then speaks."""
        if not self._player:
            return None
        prompt, transcript = _script().prompt, self.transcript
        chat = " / ".join(map(_as_seen, transcript.entries[-_LINES_IN_VIEW:]))
        facts = {"worry": transcript.worry, "manner": self._style.manner, "chat": chat, "task": task}
        try:
            async with asyncio.timeout(self._player.timeout):
                dialogue = prompt.dialogue(self.language, facts, Utterance)
                said = await self._player.model.answer(dialogue, Utterance, prompt.temperature)
        except (ModelFailure, TimeoutError):
            return None
        # A leading slash would be a command.
        line = clipped(plain(said.message).lstrip("/ "), _LONGEST_LINE)
        transcript.by_model += has_letters(line)
        return line if has_letters(line) else None


def _as_seen(entry: TranscriptEntry) -> str:
    who = "You" if entry.role == PARTICIPANT else entry.speaker or entry.role
    return f"{who}: {clipped(entry.text, _LONGEST_LINE)}"
