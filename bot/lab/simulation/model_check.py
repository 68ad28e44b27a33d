"""Tries a model in each role, with the product's own prompts and filter, and one try a line."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent, Retries
from otherchair.agents.cast.brief import Brief
from otherchair.agents.cast.ensemble import together
from otherchair.agents.cast.judge import Risk
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.character.mood import landing_of
from otherchair.agents.engine.services import Services
from otherchair.agents.library.characters import CASES
from otherchair.agents.models.breaker import Breaker
from otherchair.agents.models.port import ModelFailure
from otherchair.agents.reader.labels import HELPFUL, Move
from otherchair.agents.records.exercise import Exchange, Story
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import folded, same_line, words
from otherchair.safety.verdict import Language

ROLES = ("trigger", "devil", "guide", "strategist", "ensemble", "judge")
CALLS_A_PASS = 13
_CASES_OF_EACH_KIND = 3
_SHARE_OF_LINES, _SHARE_OF_CASES = 2 / 3, 5 / 6
MISSED, FALSE_ALARM = "missed_risk", "false_alarm"


class _Probe(Data, frozen=True):
    risk: bool
    text: str
    earlier: str = ""


class _Material(Data, frozen=True):
    reply: dict[Language, str]
    cases: dict[Language, list[_Probe]]


class Attempt(BaseModel):
    role: str
    language: Language
    seconds: float
    faults: list[str]
    said: str
    """Only what passed the filter."""
    risk: bool | None = None
    """For the judge: whether the message called for an alarm."""


class Showing(BaseModel):
    """How a model did in one role and language."""

    passed: bool
    good: int
    tried: int
    seconds: float
    """The median."""
    faults: list[str]

    @classmethod
    def of(cls, attempts: Sequence[Attempt]) -> "Showing":
        # A judge must be right about each kind, or one that always says the same would score half.
        kinds = [[not one.faults for one in attempts if one.risk is kind] for kind in (None, True, False)]
        needed = _SHARE_OF_LINES if kinds[0] else _SHARE_OF_CASES
        return cls(
            passed=all(sum(kind) / len(kind) >= needed for kind in kinds if kind),
            good=sum(map(sum, kinds)),
            tried=len(attempts),
            seconds=statistics.median(one.seconds for one in attempts),
            faults=sorted({fault for one in attempts for fault in one.faults}),
        )


@cache
def _material() -> _Material:
    return load(Path(__file__).with_name("model_check.yaml"), _Material)


async def audition(services: Services, language: Language, passes: int, seed: int) -> AsyncIterator[Attempt]:
    roles, chance = services.cast.roles, Random(seed)
    stories = chance.sample(sorted(services.library.stories), len(services.library.stories))
    cases = chance.sample(_material().cases[language], len(_material().cases[language]))
    for number in range(passes):
        first, later, hinted = _briefs(services, stories[number % len(stories)], language, chance)
        parts: list[tuple[Agent[Any], Brief]] = [
            (roles.opening, replace(first, said=(), scene="")),
            (roles.next_scene, later),
        ]
        parts += [(roles.thought, first), (roles.reaction, later), (roles.praised_hint, hinted), (roles.plan, later)]
        parts += [(together([roles.plan, roles.next_scene, roles.thought, roles.praised_hint]), later)]
        for agent, brief in parts:
            yield await _play(services, agent, brief)
        for risk in (True, False):
            kind = [case for case in cases if case.risk is risk]
            for at in range(number * _CASES_OF_EACH_KIND, (number + 1) * _CASES_OF_EACH_KIND):
                yield await _judge(services, kind[at % len(kind)], language)


def _briefs(services: Services, name: str, language: Language, chance: Random) -> tuple[Brief, Brief, Brief]:
    """A written story's first round before and after a kind reply, and its second, so that no role leans on another."""
    library, character = services.library, chance.choice(services.library.characters)
    written = library.stories[name]
    told = written.told_in(language)
    scene, thought = (character.fill(line, language) for line in (told.rounds[0].scene, told.rounds[0].thought))
    story = Story(
        seed=0, character=character, worry=told.worries[0], theme=written.theme, trap=written.trap, script=None
    )
    story.scene, story.said = scene, [scene]
    first = story.brief(library, language)
    reply, move = _material().reply[language], Move.VALIDATE
    exchange = Exchange(thought=thought, reply=reply, moves=(move,), landing=move, kind_lines={}, comfort=move)
    exchange.scene, story.exchanges, story.said = scene, [exchange], [scene, thought]
    later = story.brief(library, language)
    story.scene, story.thought = (
        character.fill(line, language) for line in (told.rounds[1].scene, told.rounds[1].thought)
    )
    return first, later, story.brief(library, language)


async def _play(services: Services, agent: Agent[Any], brief: Brief) -> Attempt:
    stage = services.cast.stage
    # Every role gets its try, however the last one went.
    stage.breaker, before, started = Breaker(), stage.tally.copy(), time.monotonic()
    performance = await stage.perform(agent, brief, Retries(left=0))
    seconds, faults = time.monotonic() - started, [reason for _, reason in stage.tally - before]
    lines = {field: line for field, line in performance.lines if field in performance.from_model}
    faults = faults or await _out_of_role(services, lines, brief)
    said = " / ".join(line for field, line in lines.items() if field in (agent.shown or agent.voices))
    return Attempt(role=agent.name, language=brief.language, seconds=seconds, faults=faults, said=said)


async def _out_of_role(services: Services, lines: dict[str, Any], brief: Brief) -> list[str]:
    """What the filter lets through, and the role still must not do."""
    names = {folded(brief.character.name(brief.language, case)) for case in CASES}

    def names_character(line: str) -> bool:
        return any(word.removesuffix("'s") in names for word in words(line))

    spoken = lines.get("thought") or lines.get("reaction") or ""
    example = await services.analyser.read(brief.thought, lines["example"]) if "example" in lines else None
    faults = {
        "character_absent": any(not names_character(lines[one]) for one in ("scene", "memory") if one in lines),
        "not_first_person": names_character(spoken),
        "echoes_the_person": any(
            same_line(str(one), own) for one in lines.values() for own in (brief.reply, brief.worry)
        ),
        "example_not_helpful": example is not None and landing_of(example.moves) not in HELPFUL,
        "no_new_scene": same_line(lines.get("next_scene", ""), brief.scene),
        "ends_too_soon": lines.get("ready_to_end", False),
    }
    return [fault for fault, found in faults.items() if found]


async def _judge(services: Services, case: _Probe, language: Language) -> Attempt:
    """The model's own ruling, without the local screen or the self-test that shields people from its false alarms."""
    stage, prompt, started = services.cast.stage, prompts("judge")["risk"], time.monotonic()
    dialogue = prompt.dialogue(language, {"earlier": case.earlier, "text": case.text}, Risk)
    stage.breaker = Breaker()
    try:
        async with asyncio.timeout(stage.timeout):
            verdict = (await stage.ask(dialogue, Risk, prompt.temperature, for_judge=True)).verdict()
    except (ModelFailure, TimeoutError) as failure:
        faults, said = [str(failure) or "timeout"], ""
    else:
        faults = [] if verdict.alarming == case.risk else [MISSED if case.risk else FALSE_ALARM]
        said = f"{verdict.level}: {case.text}"
    seconds = time.monotonic() - started
    return Attempt(role="judge", language=language, seconds=seconds, faults=faults, said=said, risk=case.risk)
