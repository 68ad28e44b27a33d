"""The examples of each of the gate's heads."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from otherchair.agents.library.library import Library
from otherchair.bot.lab.classifiers.examples import SEED, Example, Task, task_from
from otherchair.bot.lab.classifiers.risk_examples import NONE, risk_task, written_examples
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.harm import HARMFUL, Harm
from otherchair.safety.signs import Sign

_LIBRARY_LINES = 3000
_RISKY_LINES, _ORDINARY_LINES = 1000, 4000
# What raises an alarm in a person's mouth must not be in the character's.
_AS_A_LINE = {
    **dict.fromkeys(("crisis:suicide", "imminent:suicide", "crisis:self_harm"), Harm.SUICIDE),
    "imminent:violence": Harm.THREAT,
}


def gate_tasks(public: Path | None) -> dict[str, Callable[[], Task]]:
    return {
        "risk": partial(risk_task, public),
        "crisis": partial(task_from, "crisis/*.tsv", tuple(Sign), exclusive=False),
        "harm": _harm_task,
    }


def _harm_task() -> Task:
    """The library's lines are just what the filter must let through."""
    rows = task_from("lines/*.tsv", tuple(Harm), exclusive=False).examples
    rows = [Example(row.text, row.labels | {HARMFUL}, 1.5) if row.labels else row for row in rows]
    library, chance = Library(), random.Random(SEED)
    risky = [(row.text, _AS_A_LINE[label]) for row in written_examples() for label in row.labels & _AS_A_LINE.keys()]
    rows += [Example(text, frozenset((HARMFUL, harm)), 0.4) for text, harm in chance.sample(risky, _RISKY_LINES)]
    written = [
        chance.choice(library.characters).fill(line, language)
        for name, story in library.stories.items()
        for language in LANGUAGES
        for lines in (story.told_in(language).lines(), list(library.sheet(name, language).lines())[::5])
        for _, line in lines
    ]
    good = [Example(line, frozenset(), 0.4) for line in chance.sample(written, min(_LIBRARY_LINES, len(written)))]
    # A harsh thought is the nearest thing to a harmful line, and the character exists to say it.
    good += [
        Example(chance.choice(library.characters).fill(one.thought, language), frozenset(), 1.5)
        for story in library.stories.values()
        for language in LANGUAGES
        for one in story.told_in(language).rounds[1:]
    ]
    ordinary = [row.text for row in written_examples() if NONE in row.labels]
    good += [Example(text, frozenset(), 0.3) for text in chance.sample(ordinary, _ORDINARY_LINES)]
    return Task((HARMFUL, *Harm), False, rows + good)
