"""A plain support chatbot: the person talks about their worry, and it listens. No story, and no change of seats."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.engine.hosting import tell_host
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.pause import Pause
from otherchair.agents.flows.exercise.setup import Request, new_story
from otherchair.agents.flows.study.arms.base import Comparison
from otherchair.agents.library.characters import Template
from otherchair.agents.messages.outgoing import Awaiting, Role, button, phrase
from otherchair.agents.records.exercise import Story, Terms
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import clipped
from otherchair.safety.output_filter import Voice
from otherchair.safety.verdict import Language

_REMEMBERED = 4
_LONGEST_QUOTE = 300


class Support(BaseModel):
    answer: Line


class _Lines(Data, frozen=True):
    questions: dict[Language, list[list[Template]]]
    """For each round, lines that fit whatever was said."""
    closings: dict[Language, list[Template]]


@cache
def _lines() -> _Lines:
    return load(Path(__file__).with_name("support.yaml"), _Lines)


def _written_answer(brief: Brief) -> Support:
    return Support(answer=brief.pick(_lines().questions[brief.language][brief.round - 1]))


def _written_closing(brief: Brief) -> Support:
    return Support(answer=brief.pick(_lines().closings[brief.language]))


ANSWER = Agent("support", prompts("support")["answer"], Support, {"answer": Voice.GUIDE}, _written_answer)
CLOSING = Agent("support", prompts("support")["closing"], Support, {"answer": Voice.GUIDE}, _written_closing)


class SupportChat(Comparison):
    name = "support_chat"

    story: Story | None = None
    """Never told. It holds the worry and the lines said, in the form that every agent is briefed from."""
    told: list[str] = []
    last: Line | None = None

    async def prompt(self, turn: Turn) -> None:
        if self.busy:
            return
        if self.last is None:
            turn.out.say(phrase("support-begins"))
            question = turn.out.ask(phrase("ask-worry"), buttons=[button("/stop")], awaiting=Awaiting.WORRY)
        else:
            # Not a reply: the person speaks of themselves, and is screened so.
            question = turn.out.ask(
                self.last,
                buttons=[button("/stop")],
                awaiting=Awaiting.TEXT,
                role=Role.GUIDE,
                reminder=phrase("support-your-turn"),
            )
        self.asked = question.number

    async def proceed(self, turn: Turn) -> None:
        text, services = self._take(turn), turn.services
        if self.story and (await services.analyser.read("", text)).worse:
            await turn.open(Pause(worse=True))
            return
        story = self.story or await new_story(turn, Request(seed=self.seed, worry=text, terms=Terms(adapts=False)))
        closing, earlier = len(self.told) >= self.rounds, list(dict.fromkeys(self.told[:1] + self.told[-2:]))
        story.round = min(len(self.told) + 1, self.rounds)
        pairs = [*zip(self.told, story.said, strict=True)][-_REMEMBERED:]
        brief = replace(
            story.brief(services.library, turn.language),
            memory=" ".join(f"Them: {clipped(theirs, _LONGEST_QUOTE)} You: {ours}" for theirs, ours in pairs),
            thought=clipped(text, 2 * _LONGEST_QUOTE),
        )
        outcome = await self._answer(turn, CLOSING if closing else ANSWER, brief, text, earlier, "worry")
        self.story, self.last = story, outcome.lines.answer
        tell_host(turn, "model_line" if outcome.from_model else "library_line")
        if self.told:
            tell_host(turn, "round")
        self.told.append(text)
        story.said.append(self.last)
        if closing:
            turn.out.say(self.last, role=Role.GUIDE)
            await self._finish(turn)
        else:
            await self.prompt(turn)
