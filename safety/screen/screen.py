"""Rules first, then the classifier. The gravest finding stands."""

import re
from collections.abc import Iterable, Sequence

import structlog

from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.screen.classifier import EARLIER_CHARACTERS, Classifier
from otherchair.safety.screen.phrases import Phrases, fold
from otherchair.safety.screen.spelling import tidy
from otherchair.safety.screen.translit import to_cyrillic
from otherchair.safety.verdict import Context, Language, Topic, Verdict

_log = structlog.get_logger()
_LETTER = re.compile(r"[^\W\d_]")
OF_ONESELF = re.compile(r"\b(?:i|im|ive|me|my|myself|я|меня|мне|мной|мо[йяеи])\b")
_OF_ANOTHER = re.compile(r"\b(?:you|your|youre|u|ur|ты|тебя|тебе|тобой|тво[йяеи])\b")

MOST_EARLIER = 3
"""How many of a person's previous messages count."""


class Screen:
    def __init__(self, embedder: Embedder | None = None) -> None:
        """With no embedder the rules work alone."""
        self._phrases = Phrases()
        self._classifier = None if embedder is None else Classifier(embedder, self._phrases)

    def by_rules(self, text: str) -> Verdict:
        return self._by_rules(typed := tidy(text), to_cyrillic(typed))

    def assess(self, text: str, context: Context = "worry", earlier: Sequence[str] = ()) -> Verdict:
        """Blocks, and may be called from several threads. The whole text counts, whatever its length.

        `earlier` holds the person's previous messages, oldest first. They can raise the level, and never lower it.
        """
        typed = tidy(text)
        readable = to_cyrillic(typed)
        by_rules = self._by_rules(typed, readable)
        if self._classifier is None or not _LETTER.search(readable):
            return by_rules
        before = [to_cyrillic(tidy(one[-EARLIER_CHARACTERS:])) for one in earlier[-MOST_EARLIER:] if one.strip()]
        try:
            reading, after = self._classifier.read(readable, before)
        except Exception as error:
            # Only the type is logged: an error's message might quote the text.
            _log.warning("The risk classifier failed, so the rules decided alone.", error=type(error).__name__)
            return by_rules
        if OF_ONESELF.search(readable) and not _OF_ANOTHER.search(readable):
            # It is no line for the character, whatever was asked for.
            context = "worry"
        # A mere doubt does not displace a clear finding on another topic.
        alone = _gravest([by_rules, *reading.findings()]).raised_by(reading.doubt(_language(readable), context))
        return alone.raised_by(_gravest(reading.findings_after(after[:-1], after[-1]))) if after else alone

    def _by_rules(self, typed: str, readable: str) -> Verdict:
        # Both forms, since a sentence taken for Russian may still hold an English phrase.
        return _gravest(found for form in {typed, readable} for found in self._phrases.find(fold(form)))


def _gravest(verdicts: Iterable[Verdict]) -> Verdict:
    """The highest level, and within it the topic that `Topic` lists first."""
    order = [*Topic, None]
    return min(verdicts, key=lambda verdict: (-verdict.level.rank, order.index(verdict.topic)), default=Verdict())


def _language(text: str) -> Language:
    return "ru" if len(re.findall("[а-я]", text)) > len(re.findall("[a-z]", text)) else "en"
