"""The words of a `rich_message`, which has blocks inside blocks in place of a text."""

from collections.abc import Mapping

# The fields that hold words, or more blocks.
_WORDS = ("summary", "blocks", "items", "cells", "text", "caption", "credit", "expression", "alternative_text")
_LINES = ("blocks", "items", "cells")


def words_of(rich: object) -> str:
    """Anything of an unknown shape gives nothing. It uses no recursion, so no depth of nesting can fail."""
    pieces: list[str] = []
    waiting: list[object] = [rich]
    while waiting:
        match waiting.pop():
            case str(text):
                pieces.append(text)
            case [*parts]:
                waiting += parts[::-1]
            case Mapping() as block:
                for name in _WORDS[::-1]:
                    inside = block.get(name)
                    if name in _LINES and isinstance(inside, list | tuple):
                        rows = [cell for row in inside for cell in (row if isinstance(row, list | tuple) else [row])]
                        inside = [part for row in rows for part in ("\n", row)]
                    waiting += [inside, "\n"] if name in ("caption", "credit") and inside else [inside]
    return "\n".join(filter(None, map(str.strip, "".join(pieces).splitlines())))
