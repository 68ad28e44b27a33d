"""The one time that a later visit asks about a small step. It never holds the person up."""

from datetime import timedelta

from otherchair.agents.engine.turn import Turn
from otherchair.agents.records.person import Journal, JournalEntry

_SOONEST, _LATEST = timedelta(hours=6), timedelta(days=30)


def step_to_ask_about(turn: Turn) -> JournalEntry | None:
    """Only the latest step, so that none pile up. Asking for it uses the asking up."""
    entry = next((entry for entry in reversed(turn.kept(Journal).entries) if entry.step), None)
    if not (entry and entry.step_state == "open" and _SOONEST <= turn.now - entry.at <= _LATEST):
        return None
    entry.step_state = "asked"
    return entry


def mark_done(turn: Turn, entry_id: str) -> None:
    for entry in turn.kept(Journal).entries:
        if entry.id == entry_id:
            entry.step_state = "done"
