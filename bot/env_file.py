"""Changes settings in `.env`, and leaves its other lines as they are."""

import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from otherchair.bot.settings import SettingsError

ENV_FILE = Path(".env")


def is_plain(value: str) -> bool:
    """It needs no quotes, which Docker, systemd and our own reader would each take differently."""
    return bool(re.fullmatch(r"[!-~]*", value)) and not re.search(r"""['"\\$#`]""", value)


def changed(text: str, values: Mapping[str, str]) -> str:
    lines = text.splitlines()
    for name, value in values.items():
        sets_it = re.compile(rf"\s*(export\s+)?{name}\s*=", re.IGNORECASE).match
        if any(map(sets_it, lines)):
            lines = [f"{name}={value}" if sets_it(line) else line for line in lines]
        elif value:
            lines.append(f"{name}={value}")
    return "".join(f"{line}\n" for line in lines)


def save(values: Mapping[str, str]) -> None:
    """Whole or not at all, and readable by its owner alone."""
    path = ENV_FILE.resolve()
    try:
        text = changed(path.read_text(encoding="utf-8-sig") if path.exists() else "", values)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(mode=0o600)
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise SettingsError(f"Cannot write {path} ({error.strerror}); run this in a folder of your own.") from None
