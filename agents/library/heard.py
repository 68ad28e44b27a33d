"""Telling which of the library's lines a person has seen before, without keeping the lines."""

import zlib
from collections.abc import Sequence

# Only the opening counts, because a reaction is sent with a story's own line after it.
_OPENING = 40


def mark(line: str) -> int:
    return zlib.crc32(line[:_OPENING].encode())


def recency(line: str, heard: Sequence[int]) -> int:
    """-1 for a line never heard, and higher the more lately it was."""
    return heard.index(checksum) if (checksum := mark(line)) in heard else -1
