"""The Trigger writes the scenes."""

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.prompt import prompts
from otherchair.safety.output_filter import Voice


class Scene(BaseModel):
    scene: Line


def _written_scene(brief: Brief) -> Scene:
    if brief.script and (brief.scripted or brief.round == 1):
        return Scene(scene=brief.fill(brief.script.rounds[brief.round - 1].scene))
    return Scene(scene=brief.pick(brief.neutral.fallback.scenes[brief.round - 1]))


def _written_ending(brief: Brief) -> Scene:
    outcome = "eased" if brief.mood.softened else "held"
    if brief.script and not brief.retold:
        return Scene(scene=brief.fill(getattr(brief.script.ending, outcome)))
    return Scene(scene=brief.pick(brief.neutral.fallback.endings[outcome]))


_VOICES = {"scene": Voice.NARRATOR}
OPENING = Agent("trigger", prompts("trigger")["opening"], Scene, _VOICES, _written_scene)
NEXT_SCENE = Agent("trigger", prompts("trigger")["next"], Scene, _VOICES, _written_scene)
ENDING = Agent("trigger", prompts("trigger")["ending"], Scene, _VOICES, _written_ending)
