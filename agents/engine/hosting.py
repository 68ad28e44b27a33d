"""A flow, such as a study's sitting, that runs an exercise above itself and is returned to afterwards."""

from contextlib import suppress
from typing import Literal

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.records.study import STUDY_CRISIS, Participation, Studies
from otherchair.storage.errors import Unreadable

Happening = Literal["round", "model_line", "library_line", "finished", "stopped", "grounding"]


class Host(Flow):
    def notice(self, turn: Turn, what: Happening) -> None:
        """Something has happened above it."""

    def take_over(self, turn: Turn) -> None:
        """Its exercise is over, and the next question is its own."""


def hosted(turn: Turn) -> bool:
    return turn.stack.find(Host) is not None


def tell_host(turn: Turn, what: Happening) -> None:
    if host := turn.stack.find(Host):
        host.notice(turn, what)


def participation(turn: Turn) -> Participation | None:
    """In the study that is running."""
    study = turn.services.study
    # Opening a record stores it, and most people are in no study.
    held = turn.records.has(Studies) or any(isinstance(one, Studies) for one in turn.records.opened())
    return turn.records[Studies].joined.get(study.design.id) if study and held else None


def note_for_study(turn: Turn, what: Literal["crisis", "exercise"]) -> None:
    """The time alone, and only for someone whose consent says so. It never stands in the way of help."""
    with suppress(Unreadable):
        own, study = participation(turn), turn.services.study
        if not (own and study and own.watched) or own.is_over(study.design, turn.now):
            return
        if what == "crisis":
            own.crises.append(turn.now)
            turn.counts.append(STUDY_CRISIS)
        elif not hosted(turn):
            own.own_exercises.append(turn.now)


def hand_back(turn: Turn, stopped: bool) -> bool:
    """Ends an exercise by returning to its host, if it has one."""
    if host := turn.stack.find(Host):
        host.notice(turn, "stopped" if stopped else "finished")
        turn.stack.remove_above(host)
        turn.due["abandoned"] = None
        host.take_over(turn)
    return host is not None
