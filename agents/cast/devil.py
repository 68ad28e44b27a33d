"""The Devil voices the character: its harsh thought, and its reaction to a reply."""

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.messages.outgoing import Written
from otherchair.agents.reader.labels import HELPFUL, Trap
from otherchair.safety.output_filter import Voice


class Thought(BaseModel):
    thought: Line


class Reaction(BaseModel):
    reaction: Line


def _written_thought(brief: Brief) -> Thought:
    return Thought(thought=brief.thought_line)


def _written_reaction(brief: Brief) -> Reaction:
    reactions = brief.neutral.reactions
    by_stance = (reactions.company if brief.trap is Trap.NONE else reactions.trap)[brief.landing or "unclear"]
    nearest_first = sorted(by_stance, key=lambda stance: abs(stance.rank - brief.mood.stance.rank))
    reaction = brief.pick(*(by_stance[stance] for stance in nearest_first))
    if brief.scripted and brief.landing in HELPFUL:
        reaction = Written(f"{reaction} {brief.fill(brief.scripted.admits)}")
    return Reaction(reaction=reaction)


THOUGHT = Agent("devil", prompts("devil")["thought"], Thought, {"thought": Voice.CHARACTER}, _written_thought)
REACTION = Agent("devil", prompts("devil")["reaction"], Reaction, {"reaction": Voice.CHARACTER}, _written_reaction)
