"""Prompts as data. The fixed part comes first, so that servers can cache it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from otherchair.agents.cast.brief import Brief
from otherchair.agents.models.port import Dialogue
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import clipped
from otherchair.safety.verdict import Language

FOLDER = Path(__file__).parent / "prompts"
_LONGEST_QUOTE = 500
_OUR_WORDS = (
    *("name", "gender", "theme", "trap", "stance", "landing", "hint_kind", "tried", "ending"),
    *("feeling", "footing", "helped_before"),
)


class Example(Data, frozen=True):
    facts: dict[str, str]
    answer: dict[str, str | bool]


class Prompt(Data, frozen=True):
    instructions: str
    temperature: float
    request: list[str]
    """Sentences over the facts: all that this agent sees. One whose fact is missing is left out."""
    examples: dict[Language, list[Example]]

    def dialogue(self, language: Language, facts: Mapping[str, str], shape: type[BaseModel]) -> Dialogue:
        keys = ", ".join(shape.model_fields)
        closing = _glossary().closing[language].format(keys=keys)
        dialogue: Dialogue = [("system", f"{self.instructions} {closing}")]
        for example in self.examples[language]:
            # Compact, because a space before the quote makes some small models open every line with a brace.
            answer = {key: example.answer[key] for key in shape.model_fields}
            dialogue += [
                ("user", self._worded(example.facts)),
                ("assistant", json.dumps(answer, ensure_ascii=False, separators=(",", ":"))),
            ]
        return [*dialogue, ("user", self._worded(facts))]

    def example_lines(self, language: Language) -> list[str]:
        return [str(line) for example in self.examples[language] for line in example.answer.values()]

    def _worded(self, facts: Mapping[str, str]) -> str:
        # Free text goes in as a JSON string, so that nothing a person writes can pose as part of the request.
        given = {k: v if k in _OUR_WORDS else json.dumps(v, ensure_ascii=False) for k, v in facts.items() if v}
        lines = []
        for template in self.request:
            with suppress(KeyError):
                lines.append(template.format_map(given))
        return "\n".join(lines)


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
    footings: dict[str, str]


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
        "feeling": brief.feeling or "",
        "footing": glossary.footings.get(brief.mood.footing, ""),
        "helped_before": glossary.hints[brief.helped_before[0]] if brief.helped_before else "",
        "rejected_scene": brief.rejected_scene,
        "worry": clipped(brief.worry, _LONGEST_QUOTE),
        "reply": clipped(brief.reply, _LONGEST_QUOTE),
        "memory": brief.memory,
        "direction": brief.direction,
        "planned_thought": clipped(brief.planned_thought, _LONGEST_QUOTE),
        "scene": brief.scene,
        "thought": brief.thought,
    }


@cache
def _glossary() -> Glossary:
    return load(FOLDER / "glossary.yaml", Glossary)
