from otherchair.safety.heads import Embedder
from otherchair.safety.screen.phrases import Phrases, fold
from otherchair.safety.screen.spelling import tidy
from otherchair.safety.screen.translit import to_cyrillic
from otherchair.safety.verdict import Context, Topic, Verdict


class Screen:
    def __init__(self, embedder: Embedder | None = None) -> None:
        self._phrases = Phrases()

    def assess(self, text: str, context: Context = "worry") -> Verdict:
        typed = tidy(text)
        found = [verdict for form in {typed, to_cyrillic(typed)} for verdict in self._phrases.find(fold(form))]
        return max(found, key=_gravity, default=Verdict())


def _gravity(verdict: Verdict) -> tuple[int, int]:
    return verdict.level.rank, -list(Topic).index(verdict.topic) if verdict.topic else 0
