"""Rules first, then the classifier. The gravest finding stands."""

import re
from collections.abc import Iterable
from typing import Literal

import structlog

from otherchair.safety.common.embeddings import Arrays, Embedder
from otherchair.safety.screen.classifier import WEIGHTS, Classifier
from otherchair.safety.screen.phrases import Phrases, fold
from otherchair.safety.screen.spelling import tidy
from otherchair.safety.screen.translit import to_cyrillic
from otherchair.safety.verdict import Context, Language, Topic, Verdict

_log = structlog.get_logger()
_LETTER = re.compile(r"[^\W\d_]")

Effort = Literal["full", "sparing", "rules"]
"""What a person writes always gets the full effort. The others are for a model's lines, of which a round has nine."""


class Screen:
    def __init__(self, embedder: Embedder | None = None) -> None:
        """With no embedder the rules work alone."""
        self._phrases = Phrases()
        self._classifier = None if embedder is None else Classifier(embedder, self._phrases, Arrays.load(WEIGHTS))

    def assess(self, text: str, context: Context = "worry", effort: Effort = "full") -> Verdict:
        """Blocks, and may be called from several threads. The whole text counts, whatever its length."""
        typed = tidy(text)
        readable = to_cyrillic(typed)
        # Both forms, since a sentence taken for Russian may still hold an English phrase.
        by_rules = _gravest(found for form in {typed, readable} for found in self._phrases.find(fold(form)))
        if self._classifier is None or effort == "rules" or not _LETTER.search(readable):
            return by_rules
        try:
            reading = self._classifier.read(readable, sparing=effort == "sparing")
        except Exception as error:
            # Only the type is logged: an error's message might quote the text.
            _log.warning("The risk classifier failed, so the rules decided alone.", error=type(error).__name__)
            return by_rules
        if effort == "sparing":
            return _gravest([by_rules, *reading.findings_in_a_story()])
        # A mere doubt does not displace a clear finding on another topic.
        return _gravest([by_rules, *reading.findings()]).raised_by(reading.doubt(_language(readable), context))


def _gravest(verdicts: Iterable[Verdict]) -> Verdict:
    """The highest level, and within it the topic that `Topic` lists first."""
    order = [*Topic, None]
    return min(verdicts, key=lambda verdict: (-verdict.level.rank, order.index(verdict.topic)), default=Verdict())


def _language(text: str) -> Language:
    return "ru" if len(re.findall("[а-я]", text)) > len(re.findall("[a-z]", text)) else "en"
