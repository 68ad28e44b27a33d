"""Slips in an operator's files that do not stop the bot."""

from collections.abc import Iterator
from pathlib import Path

from otherchair.bot.settings import Settings
from otherchair.safety.common.datafile import cut_by_comments

_YAML = (".yaml", ".yml")


def slips_in_files(settings: Settings) -> Iterator[str]:
    """For files that have been loaded, and so are known to parse."""
    paths = [path for path in (settings.otherchair_helplines, settings.otherchair_study) if path]
    folders = [
        settings.otherchair_questionnaires,
        stories := settings.otherchair_stories,
        stories and stories / "sheets",
    ]
    for folder in filter(None, folders):
        for path in sorted(folder.glob("[!.]*")):
            if path.suffix.lower() in _YAML:
                paths.append(path)
            elif path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in _YAML:
                yield f"{path} is ignored; take .txt off its name."
    for path in paths:
        yield from cut_by_comments(path)
