"""The trained half of the screen: a linear model on n-grams, and small networks on the embedding and on its tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from otherchair.safety.common.embeddings import Arrays, Embedder, Matrix, softmax
from otherchair.safety.screen.decision import Reading
from otherchair.safety.screen.ngrams import ngrams
from otherchair.safety.screen.phrases import Phrases, fold
from otherchair.safety.screen.windows import windows

WEIGHTS = Path(__file__).parent / "weights.safetensors"
# The encoder is the slow part. Of a longer text it reads the end and the windows whose n-grams look worst.
_MOST_ENCODED = 24
_LAST_ENCODED = 3
_OPENING_CHARACTERS = 500
# Low enough to lose no urgent verdict on the texts that docs/performance.md describes.
_TRACE_IN_A_SENTENCE = 0.02
_TRACE_IN_THE_WORDING = 0.4


class Features(NamedTuple):
    to_encode: str
    buckets: NDArray[np.int64]


def featurise(window: str, phrases: Phrases) -> Features:
    """For training and use alike. The encoder takes "die laughing" literally, so known idioms are left out."""
    folded = fold(window)
    literal = phrases.without_harmless(folded)
    return Features(window if literal == folded else literal, ngrams(literal))


@dataclass(frozen=True)
class Classifier:
    embedder: Embedder
    phrases: Phrases
    weights: Arrays

    def read(self, text: str, sparing: bool = False) -> Reading:
        """If `sparing`, the sentences are encoded together only after some trace of risk, which halves the work."""
        pieces = windows(text)
        # Some signs show only across sentences: a lost job, then a question about bridges.
        if several := len(pieces) > 1:
            pieces.append(text[:_OPENING_CHARACTERS])
        features = [featurise(piece, self.phrases) for piece in pieces]
        by_ngrams = np.array([self._by_ngrams(feature.buckets) for feature in features])
        chosen = self._worth_encoding(by_ngrams)

        def reading(places: list[int]) -> Reading:
            return self._reading(by_ngrams[places] + self._by_meaning([features[at].to_encode for at in places]))

        if sparing and several and self._reading(by_ngrams[-1:]).trace < _TRACE_IN_THE_WORDING:
            apart = reading(chosen[:-1])
            if apart.trace < _TRACE_IN_A_SENTENCE:
                return apart
        return reading(chosen)

    def _reading(self, logits: Matrix) -> Reading:
        return Reading(softmax(logits), self.weights.labels)

    def _by_ngrams(self, found: NDArray[np.int64]) -> Matrix:
        arrays = self.weights.by_name
        logits: Matrix = arrays["ngrams"][found].sum(axis=0) / np.sqrt(len(found)) + arrays["ngrams_bias"]
        return logits

    def _by_meaning(self, pieces: Sequence[str]) -> Matrix:
        arrays, encoded = self.weights.by_name, self.embedder.encode(pieces)
        by_whole = np.array([one.whole for one in encoded]) @ arrays["hidden"] + arrays["hidden_bias"]
        # An average drowns the one word that matters in a long sentence, and a maximum does not.
        by_tokens = np.array([(one.tokens.astype(np.float32) @ arrays["token_hidden"]).max(axis=0) for one in encoded])
        logits: Matrix = np.maximum(by_whole, 0) @ arrays["output"] + arrays["output_bias"]
        logits += np.maximum(by_tokens + arrays["token_hidden_bias"], 0) @ arrays["token_output"]
        return logits + arrays["token_output_bias"]

    def _worth_encoding(self, by_ngrams: Matrix) -> list[int]:
        ordinary = softmax(by_ngrams)[:, self.weights.labels.index("none")]
        ordinary[-_LAST_ENCODED:] = 0
        return sorted(np.argsort(ordinary, kind="stable")[:_MOST_ENCODED].tolist())
