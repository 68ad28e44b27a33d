"""`.env`: reading it as editors really save it, noticing slips in it, and changing some of its lines."""

import os
import re
import tempfile
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from otherchair.bot.settings.values import SettingsError
from otherchair.safety.common.text import decoded, has_unknown_bytes

FILE = Path(".env")
_OURS = ("OTHERCHAIR", "TELEGRAM_", "DISCORD_")
_FREE_TEXT = ("OTHERCHAIR_OPERATOR", "OTHERCHAIR_CONTACT")
_NOT_UTF8 = ".env cannot be read; save it as UTF-8."


def read() -> str:
    try:
        return decoded(FILE.read_bytes()).replace("\r\n", "\n").replace("\r", "\n") if FILE.is_file() else ""
    except OSError as error:
        raise SettingsError(f".env cannot be read ({error.strerror}); check who owns it.") from None
    except UnicodeError:
        raise SettingsError(_NOT_UTF8) from None


def values() -> dict[str, str]:
    """By lower-case name. An unknown code page does no harm in a comment, but a value is never guessed."""
    found = {name.lower(): value for name, value in dotenv_values(stream=StringIO(read())).items() if value}
    if has_unknown_bytes("".join(found.values())):
        raise SettingsError(_NOT_UTF8)
    return found


def doubts(known: Collection[str]) -> Iterator[str]:
    """Never quotes a line, which may hold a token."""
    settings, names = [name.upper() for name in known], [name for name in os.environ if name.startswith(_OURS)]
    given: dict[str, str | None] = {}
    if FILE.is_file():
        for line in parse_stream(StringIO(read())):
            if line.error or (line.key and line.value is None):
                text = line.original.string
                number = line.original.line + text[: -len(text.lstrip())].count("\n")
                yield f"Line {number} of .env is ignored; write it as NAME=value."
            elif line.key:
                name = line.key.upper()
                # An empty line further down, as in the example file, quietly undoes one pasted in at the top.
                if name in settings and given.get(name) not in (None, "", line.value):
                    yield f"{name} is in .env twice, and only the last counts; remove one."
                if name in _FREE_TEXT and re.search(r"=[^'\"]*\s#\S", line.original.string):
                    yield f"{name} is cut short at its #; put the value in quotes."
                given[name] = line.value
    elif Path(".env.txt").is_file():
        yield ".env.txt is ignored; rename it to .env."
    for name in dict.fromkeys([*names, *given]):
        if name not in settings and (meant := get_close_matches(name, settings, n=1, cutoff=0.85)):
            yield f"{name} is not a setting; did you mean {meant[0]}?"
        elif name not in settings and name.startswith("OTHERCHAIR") and name in given:
            yield f"{name} is not a setting, and is ignored; docs/reference.md lists them."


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
    path = FILE.resolve()
    try:
        text = changed(read(), values)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(mode=0o600)
            # Comments in an unknown code page keep their bytes. The rest becomes UTF-8, which Docker reads too.
            with draft.open("w", encoding="utf-8", errors="surrogateescape", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise SettingsError(f"Cannot write {path} ({error.strerror}); run this in a folder of your own.") from None
