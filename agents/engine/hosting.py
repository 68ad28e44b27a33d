"""A flow, such as a study's sitting, that runs an exercise above itself and is returned to afterwards."""

from typing import Literal

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn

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


def hand_back(turn: Turn, stopped: bool) -> bool:
    """Ends an exercise by returning to its host, if it has one."""
    if host := turn.stack.find(Host):
        host.notice(turn, "stopped" if stopped else "finished")
        turn.stack.remove_above(host)
        turn.due["abandoned"] = None
        host.take_over(turn)
    return host is not None
