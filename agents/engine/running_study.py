"""What the flows are given of the study that the operator is running."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from otherchair.agents.library.study_design import Design


@dataclass(frozen=True)
class RunningStudy:
    design: Design
    take_place: Callable[[str], Awaitable[int]]
    """The next place in the allocation. A ticket always gets the same one, so a step can be repeated."""
    prompts: str
    """A digest of the agents' prompts."""
