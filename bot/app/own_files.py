"""Slips in an operator's files that do not stop the bot."""

from collections.abc import Iterator

from otherchair.bot.settings import Settings
from otherchair.safety.common.datafile import cut_by_comments


def slips_in_files(settings: Settings) -> Iterator[str]:
    """For files that have been loaded, and so are known to parse."""
    paths = [path for path in (settings.otherchair_helplines, settings.otherchair_study) if path]
    folders = [
        settings.otherchair_questionnaires,
        stories := settings.otherchair_stories,
        stories and stories / "sheets",
    ]
    for folder in filter(None, folders):
        paths += sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    for path in paths:
        yield from cut_by_comments(path)
