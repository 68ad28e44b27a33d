"""What the encoder is tuned on, and how much of each task one step holds."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from otherchair.agents.library.library import Library
from otherchair.agents.reader.labels import Mark
from otherchair.bot.lab.classifiers.examples import Task
from otherchair.bot.lab.classifiers.gate_examples import gate_tasks
from otherchair.bot.lab.classifiers.reader_examples import READER_TASKS
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.harm import HARMFUL
from otherchair.safety.listening import Sign

Alike = Sequence[Sequence[Sequence[str]]]
"""Families of groups of texts. A group's texts say one thing, and the family's other groups say something else."""


@dataclass(frozen=True)
class Share:
    examples: int
    stress: Mapping[str, float] = field(default_factory=dict)
    """Labels whose errors cost more than once."""
    thinning: float = 1.0


_SHARES = {
    "reply": Share(13, {Mark.UNKIND: 4, Mark.FRIENDLY: 2, Mark.PORTABLE: 2}),
    "trap": Share(2),
    "opener": Share(1),
    "answer": Share(1),
    "feeling": Share(2),
    "need": Share(3),
    "uptake": Share(3),
    "risk": Share(18, thinning=0.5),
    "crisis": Share(7, {Sign.ACTED: 2, Sign.DANGER: 2}),
    "harm": Share(8, {HARMFUL: 3}),
    "story": Share(14),
}


def mix(public: Path | None) -> tuple[dict[str, tuple[Task, Share]], Alike]:
    gather = READER_TASKS | gate_tasks(public)
    return {name: (gather[name](), share) for name, share in _SHARES.items()}, _families(Library())


def _families(library: Library) -> Alike:
    """The remarks on each scene, and each story's questions, which otherwise all sound alike."""
    families = list(library.every_remark())
    for name, language in product(library.stories, LANGUAGES):
        sheet = library.sheet(name, language)
        remarks = [*(remark for round_ in sheet.rounds for remark in round_.topics), *sheet.life]
        families += [tuple(remark for remark in remarks if remark.is_question)] * 2
    groups = ([remark.said for remark in family if len(remark.said) > 1] for family in families)
    return [family for family in groups if len(family) > 2]


def sloppy(text: str, chance: random.Random) -> str:
    """Now and then, the text as typed on a phone at night: no punctuation, and perhaps a letter lost."""
    bare = re.sub(r"[.,!?'’«»—:]", "", text)
    if chance.random() < 0.75 or not bare.strip():
        return text
    letters = [match.start() for match in re.finditer(r"(?<=\w{3})\w(?=\w)", bare)]
    if letters and chance.random() < 0.5:
        lost = chance.choice(letters)
        return bare[:lost] + bare[lost + 1 :]
    return bare
