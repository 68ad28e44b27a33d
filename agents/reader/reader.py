"""The reader's public face. Blocking, and safe to call from several threads."""

import re
from dataclasses import dataclass

from otherchair.agents.reader.features import featurise
from otherchair.agents.reader.head import Head
from otherchair.agents.reader.labels import Move, Opener, Trap
from otherchair.safety.heads import Embedder


@dataclass(frozen=True)
class KindLine:
    text: str
    score: float


@dataclass(frozen=True)
class Reading:
    moves: tuple[Move, ...]
    about_bot: bool
    worse: bool
    kind_lines: tuple[KindLine, ...]


class Reader:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._trap, self._opener, self._reply = Head.load("trap"), Head.load("opener"), Head.load("reply")

    def traps(self, thought: str) -> dict[Trap, float]:
        shares = self._trap.shares(featurise(self._embedder, [thought]))
        return {trap: shares[trap] for trap in Trap}

    def trap(self, thought: str) -> Trap:
        shares = self.traps(thought)
        return max(shares, key=shares.__getitem__)

    def opener(self, text: str) -> Opener:
        shares = self._opener.shares(featurise(self._embedder, [text]))
        return Opener(max(shares, key=shares.__getitem__))

    def read(self, thought: str, reply: str) -> Reading:
        if not re.search(r"\w", reply):
            return Reading((Move.OFF_TOPIC,), False, False, ())
        (row,) = self._reply.chances(featurise(self._embedder, [reply]))
        chance = dict(zip(self._reply.labels, row.tolist(), strict=True))
        if chance["about_bot"] > 0.5:
            return Reading((Move.OFF_TOPIC,), True, False, ())
        moves = tuple(sorted((move for move in Move if chance[move] > 0.5), key=lambda move: -chance[move]))
        kind = chance["kind"] > 0.5 and len(reply) <= 240
        return Reading(moves, False, chance["worse"] > 0.5, (KindLine(reply, chance["kind"]),) if kind else ())
