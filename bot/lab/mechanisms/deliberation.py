"""The five characters, voiced by a model: they describe themselves and one another, give a view, and vote."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from typing import Any

from pydantic import BaseModel, create_model

from otherchair.agents.character.stance_table import STANCES
from otherchair.agents.models.port import Dialogue, Model, Unusable
from otherchair.bot.lab.mechanisms.divergence import Clone
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import plain

_TEMPERATURE = 0.7


class _Script(Data, frozen=True):
    system: str
    habits: str
    names: list[str]
    question: str
    steps: dict[str, str]


class Said(BaseModel):
    line: str


async def deliberate(model: Model, characters: Sequence[Clone]) -> dict[str, Any]:
    """Twenty calls. An answer that cannot be used is None, and is not asked for again."""
    script = load(Path(__file__).with_suffix(".yaml"), _Script)
    names = script.names

    async def ask(step: str, shape: type[BaseModel] = Said, **facts: object) -> str | None:
        system = script.system.format(keys=", ".join(shape.model_fields))
        dialogue: Dialogue = [
            ("system", system),
            ("user", script.steps[step].format(question=script.question, **facts)),
        ]
        try:
            (answer,) = (await model.answer(dialogue, shape, _TEMPERATURE)).model_dump(mode="json").values()
        except Unusable:
            return None
        return plain(answer)

    known = "\n".join(
        script.habits.format(name=name, shares=_shares(one)) for name, one in zip(names, characters, strict=True)
    )
    neighbours = dict(zip(names, [*names[1:], names[0]], strict=True))
    selves = {name: await ask("itself", known=known, name=name) for name in names}
    others = {
        f"{name} on {other}": await ask("another", known=known, name=name, other=other)
        for name, other in neighbours.items()
    }
    views = {name: await ask("view", name=name, itself=selves[name] or "nothing") for name in names}
    listed, votes = "\n".join(f"{name}: {view}" for name, view in views.items() if view), {}
    for name in names:
        choices = Enum("Name", {other: other for other in names if other != name}, type=str)  # type: ignore[misc]
        votes[name] = await ask("vote", create_model("Vote", name=(choices, ...)), name=name, views=listed)
    ranked = Counter(filter(None, votes.values())).most_common(2)
    centre = ranked[0][0] if ranked and (len(ranked) == 1 or ranked[0][1] > ranked[1][1]) else None
    return {
        "habits": known.splitlines(),
        "selves": selves,
        "others": others,
        "views": views,
        "votes": votes,
        "centre": centre,
    }


def _shares(character: Clone) -> str:
    ranked = sorted(zip(character.self_model, STANCES, strict=True), reverse=True)
    return ", ".join(f"{stance} {share:.0%} of the time" for share, stance in ranked if share >= 0.1)
