"""The Trigger writes the scenes, and before the first of them the story's sheet."""

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.cast.story_sheet import LifeFacts, StorySheet
from otherchair.agents.messages.outgoing import Written
from otherchair.safety.output_filter import Voice


class Scene(BaseModel):
    scene: Line


class _Notes(BaseModel):
    situation: Line = Written("")
    facts: Line = Written("")
    core_belief: Line = Written("")
    arc: Line = Written("")


class Opening(Scene, LifeFacts, _Notes):
    """The last base's fields are written first."""

    @property
    def sheet(self) -> StorySheet:
        return StorySheet(situation=self.situation, facts=self.facts, core_belief=self.core_belief, arc=self.arc)


def _written_opening(brief: Brief) -> Opening:
    return Opening(scene=_written_scene(brief).scene)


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
_SHEET = dict.fromkeys(_Notes.model_fields, Voice.NOTE)
OPENING = Agent("trigger", prompts("trigger")["opening"], Opening, _SHEET | _VOICES, _written_opening)
NEXT_SCENE = Agent("trigger", prompts("trigger")["next"], Scene, _VOICES, _written_scene)
ENDING = Agent("trigger", prompts("trigger")["ending"], Scene, _VOICES, _written_ending)
