"""Which language a text is written in."""

import threading
from functools import cache
from typing import Any

from otherchair.safety.common.text import cyrillic_share, has_letters, words
from otherchair.safety.verdict import Language

LANGUAGES: tuple[Language, ...] = ("en", "ru")

# Among all its languages the identifier is too unsure of short texts to be useful.
_CANDIDATES = "en ru es fr de it pt nl pl cs sv fi tr ro hu id vi uk be bg sr kk"
_NOT_RUSSIAN = frozenset("іїєґўәғқңөұүһђјљњћџ")
_loading = threading.Lock()


def by_script(text: str) -> Language | None:
    if not has_letters(text):
        return None
    return "ru" if cyrillic_share(text) >= 0.4 else "en"


def is_third_language(text: str) -> bool:
    """True only when it is clearly neither English nor Russian. Blocks for a second on first use."""
    letters = [letter for letter in text[:1000].casefold() if letter.isalpha()]
    if sum(letter >= "\u0500" or "\u0370" <= letter < "\u0400" for letter in letters) > len(letters) / 2:
        return True
    if sum(letter in _NOT_RUSSIAN for letter in letters) > len(letters) / 40:
        return True
    if len(words(text)) < 3:
        return False
    with _loading:
        chances = dict(_identifier().rank(text[:1000].casefold()))
    return bool(max(chances.values()) > 0.6 and chances["en"] + chances["ru"] < 0.02)


@cache
def _identifier() -> Any:
    from py3langid import langid

    identifier = langid.LanguageIdentifier.from_model_file(langid.MODEL_FILE, norm_probs=True)
    identifier.set_languages(_CANDIDATES.split())
    # It would keep 28 MB of weights for the other languages, in case the list is changed again.
    identifier._full_model = None
    return identifier
