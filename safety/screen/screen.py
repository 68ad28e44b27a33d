from otherchair.safety.heads import Embedder
from otherchair.safety.screen.phrases import load_rules
from otherchair.safety.verdict import Context, Verdict


class Screen:
    def __init__(self, embedder: Embedder | None = None) -> None:
        self._rules = load_rules()

    def assess(self, text: str, context: Context = "worry") -> Verdict:
        text = " ".join(text.casefold().replace("ё", "е").replace("'", "").replace("’", "").split())
        found = (verdict for verdict, pattern in self._rules if pattern.search(text))
        return max(found, key=lambda verdict: verdict.level.rank, default=Verdict())
