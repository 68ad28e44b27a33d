"""What the reply head is shown of the scene. The reply is encoded alone, so that the screen can share the pass."""

from collections.abc import Sequence

import numpy as np

from otherchair.safety.common.embeddings import Embedder, Matrix
from otherchair.safety.common.text import words

_STEM = 5


def beside(embedder: Embedder, replies: Sequence[str], scene: str, thought: str) -> Matrix:
    """Each reply's embedding, then how near it is to the scene and to the thought, in meaning and in words."""
    meanings = embedder.embed(replies)
    columns = []
    for text in (scene, thought):
        near = meanings @ embedder.embed([text])[0] if text else np.zeros(len(replies))
        own = _stems(text)
        echoes = [len(stems & own) / max(len(stems), 1) for stems in map(_stems, replies)]
        columns += [np.full(len(replies), bool(text)) / 4, near / 2, np.array(echoes) / 2]
    return np.column_stack([meanings, *columns]).astype(np.float32)


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in words(text) if len(word) > 3}
