"""Prompts as data. The fixed part comes first, so that servers can cache it."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from otherchair.agents.cast.brief import Brief, SpokenTurn
from otherchair.agents.models.port import Dialogue
from otherchair.agents.reader.labels import Trap
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import clipped
from otherchair.safety.verdict import Language

FOLDER = Path(__file__).parent / "prompts"
_LONGEST_QUOTE, _LONGEST_REPLY = 500, 2000
_EARLIER_TURNS = 3
_OUR_WORDS = (
    *("name", "gender", "theme", "trap", "stance", "landing", "hint_kind", "tried", "ending"),
    *("feeling", "footing", "helped_before", "life", "round", "belief", "comfort", "insisted"),
    *("earlier_turns", "turn_before", "last_turn"),
)


class Example(Data, frozen=True):
    facts: dict[str, str]
    answer: dict[str, str | bool]


class Prompt(Data, frozen=True):
    instructions: str
    temperature: float
    request: list[str]
    """Sentences over the facts: all that this agent sees. One whose fact is missing is left out."""
    examples: dict[Language, list[Example]] = {}
    shares_story: bool = False
    """It begins with the part that all of a story's writers are given."""
    preamble: str = ""

    def dialogue(self, language: Language, facts: Mapping[str, str], shape: type[BaseModel]) -> Dialogue:
        keys = ", ".join(shape.model_fields)
        closing = _glossary().closing[language].format(keys=keys)
        dialogue: Dialogue = [("system", "\n\n".join(filter(None, (self.preamble, self.instructions, closing))))]
        for example in self.examples.get(language, ()):
            # Compact, because a space before the quote makes some small models open every line with a brace.
            answer = {key: example.answer[key] for key in shape.model_fields}
            dialogue += [
                ("user", self._worded(example.facts)),
                ("assistant", json.dumps(answer, ensure_ascii=False, separators=(",", ":"))),
            ]
        return [*dialogue, ("user", self._worded(facts))]

    def example_lines(self, language: Language) -> list[str]:
        return [str(line) for example in self.examples.get(language, ()) for line in example.answer.values()]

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


class _Shared(Data, frozen=True):
    preamble: str
    request: list[str]
    in_one_call: str


class Glossary(Data, frozen=True):
    comforts: dict[str, str]
    turn: dict[str, str]
    insisted: str
    closing: dict[Language, str]
    genders: dict[str, str]
    traps: dict[str, str]
    stances: dict[str, str]
    sad_stances: dict[str, str]
    landings: dict[str, str]
    hints: dict[str, str]
    endings: dict[str, str]
    footings: dict[str, str]


@cache
def prompts(agent: str) -> dict[str, Prompt]:
    shared = _shared()
    return {
        task: one.model_copy(update={"preamble": shared.preamble, "request": [*shared.request, *one.request]})
        if one.shares_story
        else one
        for task, one in load(FOLDER / f"{agent}.yaml", Prompts).tasks.items()
    }


def joined(parts: Sequence[Prompt]) -> Prompt:
    """One prompt that asks for several agents' work in turn, and says what they share once."""
    return Prompt(
        preamble=f"{parts[0].preamble}\n\n{_shared().in_one_call}",
        instructions="\n\n".join(f"{number}. {part.instructions}" for number, part in enumerate(parts, 1)),
        temperature=max(part.temperature for part in parts),
        request=list(dict.fromkeys(line for part in parts for line in part.request)),
    )


def facts_of(brief: Brief) -> dict[str, str]:
    """Each fact is bounded, and so a prompt is."""
    glossary, earlier, last = _glossary(), brief.turns[-1 - _EARLIER_TURNS : -1], brief.turns[-1:]
    return {
        **brief.sheet.model_dump(),
        "life": ", ".join(f"{fact}: {value}" for fact, value in brief.life.items()),
        "earlier_turns": _told(earlier, brief, _LONGEST_QUOTE),
        "turn_before": _told(earlier[-1:], brief, _LONGEST_QUOTE),
        "last_turn": _told(last, brief, _LONGEST_REPLY),
        "new_scene": "" if last and last[0].scene == brief.scene else brief.scene,
        "last_hint": brief.last_hint,
        "new_thought": brief.new_thought,
        "written_answer": next((brief.fill(answer) for answer in brief.unsaid(brief.answers)), ""),
        "scene_facts": "" if brief.answers else brief.scene_facts,
        "round": str(brief.round),
        "belief": "" if brief.trap is Trap.NONE else str(brief.mood.belief),
        "comfort": glossary.comforts[brief.comfort] if brief.comfort else "",
        "insisted": glossary.insisted if brief.insisted else "",
        "name": brief.character.name(brief.language),
        "gender": glossary.genders[brief.character.gender],
        "theme": brief.theme.replace("_", " "),
        "trap": glossary.traps[brief.trap],
        "stance": (glossary.stances | (glossary.sad_stances if brief.trap is Trap.NONE else {}))[brief.mood.stance],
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


def _told(turns: Sequence[SpokenTurn], brief: Brief, longest: int) -> str:
    """Free text is quoted as everywhere else in a request."""
    name, labels = brief.character.name(brief.language), _glossary().turn
    return "\n".join(
        labels[part].format(name=name, said=json.dumps(clipped(str(said), longest), ensure_ascii=False))
        for turn in turns
        for part, said in vars(turn).items()
        if said
    )


@cache
def _shared() -> _Shared:
    return load(FOLDER / "story.yaml", _Shared)


@cache
def _glossary() -> Glossary:
    return load(FOLDER / "glossary.yaml", Glossary)
