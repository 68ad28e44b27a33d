"""Prompts as data. The fixed part comes first, so that servers can cache it."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from otherchair.agents.cast.brief import Brief
from otherchair.agents.models.port import Dialogue
from otherchair.safety.datafile import Data, load
from otherchair.safety.text import clipped
from otherchair.safety.verdict import Language

FOLDER = Path(__file__).parent / "prompts"
_LONGEST_QUOTE = 500


class Example(Data, frozen=True):
    given: dict[str, str]
    answer: dict[str, str | bool]


class Prompt(Data, frozen=True):
    instructions: str
    temperature: float
    given: dict[str, str]
    """Labels and their templates: all that this agent sees. One that comes out empty is left out."""
    examples: dict[Language, list[Example]]

    def dialogue(self, language: Language, facts: Mapping[str, str], shape: type[BaseModel]) -> Dialogue:
        keys = ", ".join(shape.model_fields)
        closing = _glossary().closing[language].format(keys=keys)
        dialogue: Dialogue = [("system", f"{self.instructions} {closing}")]
        for example in self.examples[language]:
            answer = {key: example.answer[key] for key in shape.model_fields}
            dialogue += [("user", _listed(example.given)), ("assistant", json.dumps(answer, ensure_ascii=False))]
        given = {label: template.format_map(facts) for label, template in self.given.items()}
        return [*dialogue, ("user", _listed(given))]

    def example_lines(self, language: Language) -> list[str]:
        return [str(line) for example in self.examples[language] for line in example.answer.values()]


class Prompts(Data, frozen=True):
    tasks: dict[str, Prompt]


class Glossary(Data, frozen=True):
    closing: dict[Language, str]
    genders: dict[str, str]
    traps: dict[str, str]
    stances: dict[str, str]
    landings: dict[str, str]
    hints: dict[str, str]
    endings: dict[str, str]


@cache
def prompts(agent: str) -> dict[str, Prompt]:
    return load(FOLDER / f"{agent}.yaml", Prompts).tasks


def facts_of(brief: Brief) -> dict[str, str]:
    """Each fact is bounded, so a prompt is no longer in round five than in round two."""
    glossary = _glossary()
    return {
        "name": brief.character.name(brief.language),
        "gender": glossary.genders[brief.character.gender],
        "theme": brief.theme.replace("_", " "),
        "trap": glossary.traps[brief.trap],
        "stance": glossary.stances[brief.mood.stance],
        "landing": glossary.landings[brief.landing] if brief.landing else "",
        "hint_kind": glossary.hints[brief.hint_kind],
        "tried": ", ".join(dict.fromkeys(brief.mood.helped_by)).replace("_", " "),
        "ending": glossary.endings["eased" if brief.mood.softened else "held"],
        "worry": clipped(brief.worry, _LONGEST_QUOTE),
        "reply": clipped(brief.reply, _LONGEST_QUOTE),
        "memory": brief.memory,
        "direction": brief.direction,
        "planned_thought": clipped(brief.planned_thought, _LONGEST_QUOTE),
        "scene": brief.scene,
        "thought": brief.thought,
    }


def _listed(given: Mapping[str, str]) -> str:
    """Quoted as JSON strings, so that nothing a person writes can pose as another label."""
    return "\n".join(f"{label}: {json.dumps(value, ensure_ascii=False)}" for label, value in given.items() if value)


@cache
def _glossary() -> Glossary:
    return load(FOLDER / "glossary.yaml", Glossary)
