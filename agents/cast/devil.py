"""The Devil voices the character: its harsh thought, and its reaction to a reply."""

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.messages.outgoing import Written
from otherchair.agents.reader.labels import HELPFUL, Move, Trap
from otherchair.safety.output_filter import Voice


class Thought(BaseModel):
    thought: Line


class Reaction(BaseModel):
    reaction: Line


def _written_thought(brief: Brief) -> Thought:
    return Thought(thought=brief.thought_line)


def _written_reaction(brief: Brief) -> Reaction:
    """Nothing particular is said unless it was matched."""
    landing = brief.landing or "unclear"
    if landing not in (*HELPFUL, "unclear", Move.ADVISE, Move.CHEER):
        return Reaction(reaction=general_reaction(brief, landing))
    if answers := brief.unsaid(brief.answers):
        lines = [brief.pick(answers), *([general_reaction(brief, "also_asked")] if brief.unanswered else [])]
    else:
        helped = brief.comfort or "warm"
        asked = brief.unanswered or helped is Move.EXPLORE
        lines = [general_reaction(brief, Move.EXPLORE if asked else helped if landing in HELPFUL else landing)]
        lines += [brief.fill(brief.confides)] if brief.confides and brief.scripted else []
    return Reaction(reaction=Written(" ".join(lines)))


def general_reaction(brief: Brief, to: str) -> Written:
    """A line that fits any story, in the character's stance or the nearest that has one."""
    reactions = brief.neutral.reactions
    by_stance = (reactions.company if brief.trap is Trap.NONE else reactions.trap)[to]
    nearest_first = sorted(by_stance, key=lambda stance: abs(stance.rank - brief.mood.stance.rank))
    return brief.pick(*(by_stance[stance] for stance in nearest_first))


THOUGHT = Agent("devil", prompts("devil")["thought"], Thought, {"thought": Voice.CHARACTER}, _written_thought)
REACTION = Agent("devil", prompts("devil")["reaction"], Reaction, {"reaction": Voice.CHARACTER}, _written_reaction)
