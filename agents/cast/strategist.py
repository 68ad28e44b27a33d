"""The Strategist plans the next scene and keeps the story's memory. Nothing it writes is shown."""

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.messages.outgoing import Written
from otherchair.safety.common.text import clipped, sentences
from otherchair.safety.output_filter import MAX_LINE, Voice


class Plan(BaseModel):
    memory: Line
    next_scene: Line
    next_thought: Line
    ready_to_end: bool


def _written_plan(brief: Brief) -> Plan:
    """Keeps the memory going, so that a model that comes back can pick the story up."""
    latest = f"{brief.thought} — “{clipped(brief.reply, 100)}”"
    memory = clipped(f"{brief.memory or ' '.join(sentences(brief.scene)[:2])} {latest}", MAX_LINE)
    return Plan(memory=Written(memory), next_scene=Written(""), next_thought=Written(""), ready_to_end=False)


_VOICES = dict.fromkeys(("memory", "next_scene", "next_thought"), Voice.NOTE)
PLAN = Agent("strategist", prompts("strategist")["plan"], Plan, _VOICES, _written_plan)
