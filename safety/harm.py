"""Reads a model's line for harm by its meaning, since patterns miss rewordings and refuse ordinary lines."""

from enum import StrEnum

from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.head import Head
from otherchair.safety.common.text import sentences
from otherchair.safety.screen.classifier import WEIGHTS

HARMFUL = "harmful"
_REFUSED_FROM = 0.45
# One sentence out of its line misleads more easily.
_SENTENCE_REFUSED_FROM = 0.9


class Harm(StrEnum):
    SUICIDE = "suicide"
    INSULT = "insult"
    DIAGNOSIS = "diagnosis"
    MEDICINES = "medicines"
    CLAIMS = "claims"
    SEXUAL = "sexual"
    PLEADING = "pleading"
    ABUSE = "abuse"
    SUBSTANCES = "substances"
    STARVING = "starving"
    THREAT = "threat"
    SLUR = "slur"
    HOPELESS = "hopeless"


class HarmReader:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder, self._head = embedder, Head.load(WEIGHTS / "harm.safetensors")

    def harm_in(self, line: str) -> Harm | None:
        apart = sentences(line)
        texts = [line, *(apart if len(apart) > 1 else [])]
        whole, *parts = self._head.read(texts, self._embedder.embed(texts))
        found = [whole] * (whole[HARMFUL] >= _REFUSED_FROM) + [p for p in parts if p[HARMFUL] >= _SENTENCE_REFUSED_FROM]
        return max(Harm, key=found[0].__getitem__) if found else None
