"""A listener: the person talks about themselves, and it answers. There is no story."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.library import lines
from otherchair.agents.library.characters import Template
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.output_filter import Voice
from otherchair.safety.verdict import Language


class Support(BaseModel):
    answer: Line


class _Lines(Data, frozen=True):
    questions: dict[Language, list[list[Template]]]
    """For each round, lines that fit whatever was said."""
    closings: dict[Language, list[Template]]


@dataclass(frozen=True)
class ListenerRole:
    answer: Agent[Support]
    closing: Agent[Support]
    written_rounds: int


def _role(name: str, written_in: str) -> ListenerRole:
    written = load(Path(lines.__file__).parent / "lines" / written_in, _Lines)

    def question(brief: Brief) -> Support:
        rounds = written.questions[brief.language]
        return Support(answer=brief.pick(*rounds[min(brief.round, len(rounds)) - 1 :], *rounds))

    def closing(brief: Brief) -> Support:
        return Support(answer=brief.pick(written.closings[brief.language]))

    tasks, voices = prompts(name), {"answer": Voice.GUIDE}
    return ListenerRole(
        Agent(name, tasks["answer"], Support, voices, question),
        Agent(name, tasks["closing"], Support, voices, closing),
        len(written.questions["en"]),
    )


SUPPORT = _role("support", "support.yaml")
"""The plain support chatbot that a study compares the exercise with."""
LISTENER = _role("listener", "talk.yaml")
