"""`.env` as editors really save it, and the slips in it that would otherwise pass unnoticed."""

import codecs
import os
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from otherchair.bot.settings.values import SettingsError

FILE = Path(".env")
_OURS = ("OTHERCHAIR", "TELEGRAM_", "DISCORD_")


def encoding() -> str:
    """Notepad's "Unicode" and PowerShell's `>` write UTF-16, and "ANSI" is whatever the machine's language uses."""
    try:
        raw = FILE.read_bytes() if FILE.is_file() else b""
    except OSError as error:
        raise SettingsError(f".env cannot be read ({error.strerror}); check who owns it.") from None
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in raw[:2]:
        return "utf-16-be" if raw.startswith(b"\0") else "utf-16-le"
    # An unknown code page does no harm in a comment. In a value, a guess would give a wrong key or folder.
    lines = raw.splitlines()
    if not _is_utf8(raw) and all(line.isascii() or line.lstrip().startswith(b"#") for line in lines):
        return "latin-1"
    return "utf-8-sig"


def doubts(known: Collection[str]) -> Iterator[str]:
    """Never quotes a line, which may hold a token."""
    settings, names = [name.upper() for name in known], [name for name in os.environ if name.startswith(_OURS)]
    if FILE.is_file():
        for line in parse_stream(StringIO(FILE.read_text(encoding()), newline=None)):
            if line.error or (line.key and line.value is None):
                text = line.original.string
                number = line.original.line + text[: -len(text.lstrip())].count("\n")
                yield f"Line {number} of .env is ignored; write it as NAME=value."
            elif line.key:
                names.append(line.key.upper())
    elif Path(".env.txt").is_file():
        yield ".env.txt is ignored; rename it to .env."
    for name in dict.fromkeys(names):
        if name not in settings and (meant := get_close_matches(name, settings, n=1, cutoff=0.85)):
            yield f"{name} is not a setting; did you mean {meant[0]}?"


def _is_utf8(raw: bytes) -> bool:
    return raw.decode(errors="replace").encode() == raw
