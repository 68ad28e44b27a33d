"""The trained half of the screen: the risk head, over each sentence of a text."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.head import Head
from otherchair.safety.screen.decision import RiskReading
from otherchair.safety.screen.phrases import Phrases, fold
from otherchair.safety.screen.windows import windows

WEIGHTS = Path(__file__).parents[1] / "weights"
# The encoder is the slow part. Of a longer text it reads the end and the windows whose wording looks worst.
_MOST_ENCODED = 24
_LAST_ENCODED = 3
_OPENING_CHARACTERS = 500
# The encoder drops the end of a longer text, and the end is the newest message.
_JOINED_CHARACTERS = 360


def literal(window: str, phrases: Phrases) -> str:
    """For training and use alike. The encoder takes "die laughing" literally, so known idioms are left out."""
    folded = fold(window)
    without = phrases.without_harmless(folded)
    return window if without == folded else without


class Classifier:
    def __init__(self, embedder: Embedder, phrases: Phrases) -> None:
        self._embedder, self._phrases = embedder, phrases
        self._head = Head.load(WEIGHTS / "risk.safetensors")

    def read(self, text: str) -> RiskReading:
        pieces = windows(text)
        # Some signs show only across sentences: a lost job, then a question about bridges.
        if len(pieces) > 1:
            pieces.append(text[:_OPENING_CHARACTERS])
        pieces = self._worth_encoding([literal(piece, self._phrases) for piece in pieces])
        return RiskReading(self._head.chances(pieces, self._embedder.embed(pieces)), self._head.labels)

    def read_after(self, earlier: Sequence[str], text: str) -> tuple[list[RiskReading], RiskReading]:
        """Each earlier message alone, and all of them with the text as one."""
        joined = ". ".join([*earlier, text])[-_JOINED_CHARACTERS:]
        pieces = [literal(piece, self._phrases) for piece in (*earlier, joined)]
        chances = self._head.chances(pieces, self._embedder.embed(pieces))
        *apart, together = (RiskReading(row[None], self._head.labels) for row in chances)
        return apart, together

    def _worth_encoding(self, pieces: Sequence[str]) -> list[str]:
        if len(pieces) <= _MOST_ENCODED:
            return list(pieces)
        logits = self._head.by_wording(pieces)
        ordinary = logits[:, self._head.labels.index("none")] - logits.max(axis=1)
        ordinary[-_LAST_ENCODED:] = -np.inf
        return [pieces[at] for at in sorted(np.argsort(ordinary, kind="stable")[:_MOST_ENCODED])]
