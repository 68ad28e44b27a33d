"""Several agents in one call. Each keeps its own prompt, output and library line."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel, create_model

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief
from otherchair.agents.cast.prompt import joined


def together(agents: Sequence[Agent[Any]]) -> Agent[Any]:
    """They write in this order, so each sees what those before it wrote."""
    if len(agents) == 1:
        return agents[0]
    output = _joint_output(tuple(agent.output for agent in agents))  # type: ignore[arg-type]

    def library(brief: Brief) -> BaseModel:
        return output(**{field: line for agent in agents for field, line in agent.library(brief)})

    voices = {field: voice for agent in agents for field, voice in agent.voices.items()}
    return Agent("ensemble", joined([agent.prompt for agent in agents]), output, voices, library, tuple(agents))


@cache
def _joint_output(outputs: tuple[type[BaseModel], ...]) -> type[BaseModel]:
    # The last base's fields come first.
    return create_model("Turn", __base__=outputs[::-1])
