"""Reads a model's line for harm by its meaning, since patterns miss rewordings and refuse ordinary lines."""

from collections.abc import Sequence
from enum import StrEnum

from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.head import Head
from otherchair.safety.screen.classifier import WEIGHTS

HARMFUL = "harmful"
_REFUSED_FROM = 0.52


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

    def harm_in(self, lines: Sequence[str]) -> list[Harm | None]:
        """Each line is read whole, since a sentence out of its line misleads."""
        read = self._head.read(lines, self._embedder.embed(lines))
        return [max(Harm, key=one.__getitem__) if one[HARMFUL] >= _REFUSED_FROM else None for one in read]
