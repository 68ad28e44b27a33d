"""`.env`: reading it as editors really save it, noticing slips in it, and changing some of its lines."""

import codecs
import os
import re
import tempfile
from collections.abc import Collection, Iterator, Mapping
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
    values: dict[str, str | None] = {}
    if FILE.is_file():
        for line in parse_stream(StringIO(FILE.read_text(encoding()), newline=None)):
            if line.error or (line.key and line.value is None):
                text = line.original.string
                number = line.original.line + text[: -len(text.lstrip())].count("\n")
                yield f"Line {number} of .env is ignored; write it as NAME=value."
            elif line.key:
                name = line.key.upper()
                # An empty line further down, as in the example file, quietly undoes one pasted in at the top.
                if name in settings and values.get(name) not in (None, "", line.value):
                    yield f"{name} is in .env twice, and only the last counts; remove one."
                values[name] = line.value
    elif Path(".env.txt").is_file():
        yield ".env.txt is ignored; rename it to .env."
    for name in dict.fromkeys([*names, *values]):
        if name not in settings and (meant := get_close_matches(name, settings, n=1, cutoff=0.85)):
            yield f"{name} is not a setting; did you mean {meant[0]}?"


def is_plain(value: str) -> bool:
    """It needs no quotes, which Docker, systemd and our own reader would each take differently."""
    return bool(re.fullmatch(r"[!-~]*", value)) and not re.search(r"""['"\\$#`]""", value)


def changed(text: str, values: Mapping[str, str]) -> str:
    lines = [line.removesuffix("\n") for line in StringIO(text)]
    for name, value in values.items():
        sets_it = re.compile(rf"\s*(export\s+)?{name}\s*=", re.IGNORECASE).match
        if any(map(sets_it, lines)):
            lines = [f"{name}={value}" if sets_it(line) else line for line in lines]
        elif value:
            lines.append(f"{name}={value}")
    return "".join(f"{line}\n" for line in lines)


def save(values: Mapping[str, str]) -> None:
    """Whole or not at all, and readable by its owner alone."""
    path, found = FILE.resolve(), encoding()
    # Comments in an unknown code page keep their bytes. The rest becomes UTF-8, which Docker reads too.
    wanted = found if found == "latin-1" else "utf-8"
    try:
        text = changed(path.read_text(found) if path.exists() else "", values)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(mode=0o600)
            with draft.open("w", encoding=wanted, newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise SettingsError(f"Cannot write {path} ({error.strerror}); run this in a folder of your own.") from None


def _is_utf8(raw: bytes) -> bool:
    return raw.decode(errors="replace").encode() == raw
