"""What the flows are given of the study that the operator is running."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from otherchair.agents.library.questionnaires import Questionnaire
from otherchair.agents.library.study_design import Design

Forms = Mapping[str, Questionnaire]
EARLIEST = "earliest"


@dataclass(frozen=True)
class RunningStudy:
    design: Design
    version: str
    frozen: Mapping[str, Forms]
    """The questionnaires as each version of the study had them, and as they were first seen."""
    take_place: Callable[[str], Awaitable[int | None]]
    """The next place in the allocation, unless the cap is reached. A ticket always gets the same one."""
    places_taken: Callable[[], Awaitable[int]]
    prompts: str
    """A digest of the agents' prompts."""

    def forms(self, version: str | None = None) -> Forms:
        """Those that a participant who joined under this version is asked, and scored by."""
        theirs = self.frozen.get(version or self.version) or self.frozen.get(EARLIEST, {})
        return {**self.frozen[self.version], **theirs}
