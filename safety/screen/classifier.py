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
_OPENING_CHARACTERS, EARLIER_CHARACTERS = 500, 200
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

    def read(self, text: str, earlier: Sequence[str] = ()) -> tuple[RiskReading, list[RiskReading]]:
        """The text; then each earlier message alone, and last all of them with the text as one. It is one batch."""
        pieces = windows(text)
        # Some signs show only across sentences: a lost job, then a question about bridges.
        if len(pieces) > 1:
            pieces.append(text[:_OPENING_CHARACTERS])
        pieces = self._worth_encoding([literal(piece, self._phrases) for piece in pieces])
        joined = ". ".join([*earlier, text[:EARLIER_CHARACTERS]])[-_JOINED_CHARACTERS:]
        every = [*pieces, *(literal(piece, self._phrases) for piece in ((*earlier, joined) if earlier else ()))]
        chances, labels = self._head.chances(every, self._embedder.embed(every)), self._head.labels
        own, others = chances[: len(pieces)], chances[len(pieces) :]
        return RiskReading(own, labels), [RiskReading(row[None], labels) for row in others]

    def _worth_encoding(self, pieces: Sequence[str]) -> list[str]:
        if len(pieces) <= _MOST_ENCODED:
            return list(pieces)
        logits = self._head.by_wording(pieces)
        ordinary = logits[:, self._head.labels.index("none")] - logits.max(axis=1)
        ordinary[-_LAST_ENCODED:] = -np.inf
        return [pieces[at] for at in sorted(np.argsort(ordinary, kind="stable")[:_MOST_ENCODED])]
