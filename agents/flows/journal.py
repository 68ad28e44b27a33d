"""/journal: the kind lines that the person has kept."""

from babel.dates import format_date

from otherchair.agents.person import Journal
from otherchair.agents.speech import GAP, Part, Role, Say, phrase
from otherchair.agents.turn import Flow, Turn

_SHOWN = 10


class JournalView(Flow):
    name = "journal"
    commands = ("journal",)
    personal = True

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        entries = [entry for entry in turn.records[Journal].entries if entry.lines]
        parts: list[Part] = [phrase("journal" if entries else "journal-empty")]
        for entry in entries[: -_SHOWN - 1 : -1]:
            parts += [GAP, phrase("verbatim", text=format_date(entry.at, "long", locale=turn.language))]
            parts += [phrase("quote", line=line) for line in entry.lines]
        if len(entries) > _SHOWN:
            parts += [GAP, phrase("journal-more", count=len(entries) - _SHOWN)]
        turn.aside(Say(Role.SYSTEM, parts))
