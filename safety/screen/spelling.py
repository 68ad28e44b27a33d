"""Undo the ways in which a word gets disguised: case, look-alike letters, digits, stretching and typos."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

RULES = Path(__file__).parent / "rules"

_APOSTROPHES = str.maketrans("’‘`´ʼ", "'''''")
# Soft hyphens, zero-width and direction marks, stress marks, and halves of surrogate pairs, which cannot be encoded.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\u0300-\u036f\ud800-\udfff]")
_WORD = re.compile(r"\w+(?:[*@$!]\w+)*")
_SPELLED_OUT = re.compile(r"\b\w(?:[ .\-_]\w\b){2,14}")
_REPEATS = re.compile(r"([^\W\d])\1+")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_CYRILLIC = re.compile("[а-яё]")
_TO_CYRILLIC = str.maketrans("aeopcxykmtbhu03@", "аеорсхукмтвниоза", "*")
_TO_LATIN = str.maketrans("аеорсхукміѕ0134@$!", "aeopcxykmisoieaasi", "*")


@cache
def spelling_tables() -> dict[str, Any]:
    tables: dict[str, Any] = yaml.safe_load((RULES / "spelling.yaml").read_text(encoding="utf-8"))
    return tables


def tidy(text: str) -> str:
    """Lower case, with the words that matter spelt the usual way. Still natural enough for the encoder."""
    text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).casefold()
    text = _SPELLED_OUT.sub(_join_letters, _INVISIBLE.sub("", text))
    return _WORD.sub(lambda match: _restore(match[0]), text)


def _join_letters(match: re.Match[str]) -> str:
    return _corrections().get(match[0][::2], match[0])


def _restore(word: str) -> str:
    corrections = _corrections()
    latin, cyrillic = word.translate(_TO_LATIN), word.translate(_TO_CYRILLIC)
    is_russian = 2 * len(_CYRILLIC.findall(word)) >= len(word)
    for guess in (word, cyrillic if is_russian else latin):
        if known := corrections.get(guess) or corrections.get(_STRETCHED.sub(r"\1", guess)):
            return known
    if _STRETCHED.search(word) and (known := _by_skeleton().get(_REPEATS.sub(r"\1", word))):
        return known
    if is_russian:
        word = cyrillic
    elif _CYRILLIC.search(word):
        word = latin
    return _STRETCHED.sub(r"\1", word)


@cache
def _corrections() -> dict[str, str]:
    tables = spelling_tables()
    known = tables["short"] + tables["long"]
    return {
        **{word[: at + 1] + word[at:]: word for word in known for at in range(len(word))},
        **{slip: word for word in tables["long"] for slip in _slips(word)},
        **{word: word for word in known},
        **{slip: word for word, slips in tables["misspelt"].items() for slip in slips},
    }


@cache
def _by_skeleton() -> dict[str, str]:
    return {_REPEATS.sub(r"\1", slip): word for slip, word in _corrections().items()}


def _slips(word: str) -> Iterator[str]:
    # The first and last letters stay, because changing them tends to make another real word.
    for at in range(1, len(word) - 1):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
