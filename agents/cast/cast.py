"""The agents together, as the exercise uses them. An ablation replaces one of the roles."""

import asyncio
from dataclasses import dataclass

from otherchair.agents.cast import devil, guide, strategist, trigger
from otherchair.agents.cast.agent import Agent, Performance, Retries, Stage
from otherchair.agents.cast.brief import Brief
from otherchair.agents.cast.judge import Case, Judge
from otherchair.agents.models.port import Answer
from otherchair.agents.tasks import Background, cancelled
from otherchair.safety.verdict import Verdict

_KEEP_PLAN_SECONDS = 600


@dataclass(frozen=True)
class Roles:
    opening: Agent[trigger.Scene] = trigger.OPENING
    next_scene: Agent[trigger.Scene] = trigger.NEXT_SCENE
    ending: Agent[trigger.Scene] = trigger.ENDING
    thought: Agent[devil.Thought] = devil.THOUGHT
    reaction: Agent[devil.Reaction] = devil.REACTION
    hint: Agent[guide.Hint] = guide.HINT
    praised_hint: Agent[guide.PraisedHint] = guide.PRAISED_HINT
    plan: Agent[strategist.Plan] = strategist.PLAN


class Cast:
    def __init__(self, stage: Stage, background: Background, roles: Roles) -> None:
        self.roles = roles
        self.stage = stage
        self.judge = Judge(stage, background)
        self._background = background
        self._plans: dict[tuple[int, int], asyncio.Task[Performance[strategist.Plan]]] = {}

    @property
    def writes_stories(self) -> bool:
        """Whether each person gets a story of their own, and not one of the library's."""
        return self.stage.model is not None

    async def perform(self, agent: Agent[Answer], brief: Brief, retries: Retries) -> Performance[Answer]:
        return self._counted(agent, await self.stage.perform(agent, brief, retries))

    async def perform_judged(
        self, agent: Agent[Answer], brief: Brief, retries: Retries, case: Case
    ) -> Performance[Answer] | Verdict:
        """Runs the agent beside the judge, and gives the alarm instead if there is one.

        After a reply the Strategist starts too, but nothing waits for it until `plan`.
        """
        # Started in the order they are needed, for servers that answer one call at a time.
        ruling = asyncio.create_task(self.judge.rule(case))
        await asyncio.sleep(0)
        performance = asyncio.create_task(self.stage.perform(agent, brief, retries))
        planning = self._start_plan(brief) if brief.reply else None
        try:
            verdict = await ruling
            if verdict and verdict.alarming:
                return verdict
            result = await performance if verdict else Performance(agent.library(brief))
            planning = None
            return self._counted(agent, result)
        finally:
            if planning:
                planning.cancel()
            await cancelled(ruling, performance)

    async def plan(self, brief: Brief) -> strategist.Plan:
        """The plan begun beside the reaction, or a new one if that was in another process."""
        planning = self._plans.get((brief.seed, brief.round))
        if planning is None or planning.cancelled():
            planning = self._start_plan(brief)
        return self._counted(self.roles.plan, await asyncio.shield(planning)).lines

    def _start_plan(self, brief: Brief) -> asyncio.Task[Performance[strategist.Plan]]:
        key = (brief.seed, brief.round)
        # The round's retries are kept for lines that the person sees.
        self._plans[key] = self._background.start(self.stage.perform(self.roles.plan, brief, Retries(left=0)))
        asyncio.get_running_loop().call_later(_KEEP_PLAN_SECONDS, self._plans.pop, key, None)
        return self._plans[key]

    def _counted(self, agent: Agent[Answer], performance: Performance[Answer]) -> Performance[Answer]:
        for field in agent.voices:
            self.stage.tally[agent.name, "model" if field in performance.from_model else "library"] += 1
        return performance
