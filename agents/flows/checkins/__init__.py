"""Check-ins and progress."""

from otherchair.agents.turn import Flow, Turn

FLOWS: tuple[type[Flow], ...] = ()


async def before(turn: Turn, exercise: str) -> bool:
    """Opens the offer of a check-in above the exercise, if one is due."""
    return False


async def after(turn: Turn, exercise: str, finished: bool) -> bool:
    """Opens the closing offer above the ending, if one is due."""
    return False


def distress(turn: Turn, exercise: str) -> dict[str, int]:
    """The answers to the negative PANAS items, by their English words, in this exercise's opening check-in."""
    return {}
