"""The agents together, as the exercise uses them. An ablation replaces one of the roles."""

import asyncio
from dataclasses import dataclass

from otherchair.agents.cast import devil, guide, model_reading, other_chair, strategist, trigger
from otherchair.agents.cast.agent import Agent, Objection, Performance, Retries, Stage
from otherchair.agents.cast.brief import Brief
from otherchair.agents.cast.judge import Case, Judge
from otherchair.agents.cast.profiles import CallProfile, ProfileName, call_profile
from otherchair.agents.models.port import Answer
from otherchair.agents.tasks import Background, cancelled
from otherchair.safety.verdict import Verdict


@dataclass(frozen=True)
class Roles:
    opening: Agent[trigger.Opening] = trigger.OPENING
    next_scene: Agent[trigger.Scene] = trigger.NEXT_SCENE
    ending: Agent[trigger.Scene] = trigger.ENDING
    thought: Agent[devil.Thought] = devil.THOUGHT
    reaction: Agent[devil.Reaction] = devil.REACTION
    read_reaction: Agent[model_reading.ReadReaction] = model_reading.READ_REACTION
    hint: Agent[guide.Hint] = guide.HINT
    praised_hint: Agent[guide.PraisedHint] = guide.PRAISED_HINT
    plan: Agent[strategist.Plan] = strategist.PLAN
    tie: Agent[other_chair.Tie] = other_chair.TIE
    warm_answer: Agent[other_chair.WarmAnswer] = other_chair.RESPOND


class Cast:
    def __init__(self, stage: Stage, background: Background, roles: Roles, profile: ProfileName = "full") -> None:
        self.roles = roles
        self.stage = stage
        self.judge = Judge(stage, background)
        self._profile = call_profile(profile)

    @property
    def writes_stories(self) -> bool:
        """Whether each person gets a story of their own, and not one of the library's."""
        return self.stage.model is not None and self._profile.writes_stories

    def profile(self, in_a_study: bool) -> CallProfile:
        return call_profile(self._profile.in_a_study) if in_a_study else self._profile

    async def perform(
        self, agent: Agent[Answer], brief: Brief, retries: Retries, objection: Objection | None = None
    ) -> Performance[Answer]:
        return self._counted(agent, await self.stage.perform(agent, brief, retries, objection))

    async def perform_judged(
        self, agent: Agent[Answer], brief: Brief, retries: Retries, case: Case, objection: Objection | None = None
    ) -> Performance[Answer] | Verdict:
        """Runs the agent beside the judge, and gives the alarm instead if there is one."""
        # Started in the order they are needed, for servers that answer one call at a time.
        ruling = asyncio.create_task(self.judge.rule(case))
        await asyncio.sleep(0)
        performance = asyncio.create_task(self.stage.perform(agent, brief, retries, objection))
        try:
            verdict = await ruling
            if verdict and verdict.alarming:
                return verdict
            result = await performance if verdict else Performance(agent.library(brief))
            return self._counted(agent, result)
        finally:
            await cancelled(ruling, performance)

    def _counted(self, agent: Agent[Answer], performance: Performance[Answer]) -> Performance[Answer]:
        if not (performance.from_model and agent.stays_silent and agent.stays_silent(performance.lines)):
            for writer in agent.writers:
                for field in writer.voices:
                    self.stage.tally[writer.name, "model" if field in performance.from_model else "library"] += 1
        return performance
