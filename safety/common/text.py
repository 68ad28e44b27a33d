"""Keeping people's text as plain text, and comparing it."""

import hashlib
import json
import re
import unicodedata
from functools import cache

MAX_CHARACTERS = 8000
MOST_SCREENED = 100_000
"""Of a longer message, only this much of the start and the end is looked at."""
_MOST_MARKS = 30

_TERMINAL_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~])?")
# Control characters, lone surrogates, and the marks that hide or reorder text.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


def plain(text: str) -> str:
    printable = _UNPRINTABLE.sub("", _TERMINAL_ESCAPE.sub("", text))
    return unicodedata.normalize("NFC", _piled_marks().sub(r"\1", printable)).strip()


def decoded(raw: bytes) -> str:
    """A file in any form of Unicode. Other bytes are kept as they are, and `has_unknown_bytes` finds them."""
    return raw.decode(json.detect_encoding(raw), errors="surrogateescape")


def has_unknown_bytes(text: str) -> bool:
    return bool(re.search("[\udc80-\udcff]", text))


def folded(text: str) -> str:
    return text.casefold().replace("ё", "е").replace("’", "'")


def words(text: str) -> list[str]:
    return _WORD.findall(folded(text))


def has_letters(text: str) -> bool:
    return any(character.isalpha() for character in text)


def cyrillic_share(text: str) -> float:
    letters = [character for character in text if character.isalpha()]
    return sum("\u0400" <= letter <= "\u04ff" for letter in letters) / len(letters) if letters else 0.0


def same_line(one: str, other: str) -> bool:
    """Whether a reader would take these for one line said twice."""
    first, second = set(words(one)), set(words(other))
    return bool(first) and len(first & second) >= 0.85 * len(first | second)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"(?<=[.!?…])\s+|\n+", text) if sentence.strip()]


def clipped(text: str, limit: int) -> str:
    """The start and the end of a long text."""
    if len(text) <= limit:
        return text
    half = limit // 2 - 2
    return f"{text[:half]} … {text[-half:]}"


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@cache
def _piled_marks() -> re.Pattern[str]:
    """Normalising a run of combining marks takes time in the square of its length, and no writing needs a long one."""
    signs = map(chr, range(0x300, 0x1F000))
    marks = "".join(one for one in signs if unicodedata.combining(unicodedata.normalize("NFD", one)[0]))
    return re.compile(f"([{marks}]{{{_MOST_MARKS}}})[{marks}]+")
