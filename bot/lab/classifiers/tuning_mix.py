"""What the encoder is tuned on, and how much of each task one step holds."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

from otherchair.agents.library.library import Library
from otherchair.agents.reader.labels import Mark
from otherchair.bot.lab.classifiers.examples import Example, Task
from otherchair.bot.lab.classifiers.gate_examples import gate_tasks
from otherchair.bot.lab.classifiers.reader_examples import READER_TASKS
from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.head import Chances, Head
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.harm import HARMFUL
from otherchair.safety.screen.classifier import WEIGHTS
from otherchair.safety.signs import Sign

Alike = Sequence[Sequence[Sequence[str]]]
"""Families of groups of texts. A group's texts say one thing, and the family's other groups say something else."""


@dataclass(frozen=True)
class Share:
    examples: int
    stress: Mapping[str, float] = field(default_factory=dict)
    """Labels whose errors cost more than once."""
    thinning: float = 1.0
    errors_first: bool = False
    """Most of its examples are easy, so a resumed run dwells on those that the present head gets wrong."""


_SHARES = {
    "reply": Share(9, {Mark.UNKIND: 4, Mark.FRIENDLY: 2, Mark.PORTABLE: 2}),
    "trap": Share(1),
    "opener": Share(1),
    "answer": Share(1),
    "feeling": Share(1),
    "need": Share(2),
    "uptake": Share(2),
    "risk": Share(22, thinning=0.5, errors_first=True),
    "crisis": Share(24, {Sign.ACTED: 2, Sign.DANGER: 2, Sign.SAFE: 1.5}),
    "harm": Share(11, {HARMFUL: 4}, errors_first=True),
    "story": Share(8),
}
_EASY, _HARD, _WORST_ERROR = 0.35, 4.0, 0.6


def mix(public: Path | None, present: Embedder | None) -> tuple[dict[str, tuple[Task, Share]], Alike]:
    """`present` is the encoder whose tuning is resumed."""
    gather, tasks = READER_TASKS | gate_tasks(public), {}
    for name, share in _SHARES.items():
        task = gather[name]()
        if present and share.errors_first:
            task = _weighed_by_error(task, Head.load(WEIGHTS / f"{name}.safetensors"), present)
        tasks[name] = task, share
    return tasks, _families(Library())


def _weighed_by_error(task: Task, head: Head, embedder: Embedder) -> Task:
    def weighed(example: Example, chances: Chances) -> Example:
        error = max(abs(chance - (label in example.labels)) for label, chance in chances.items())
        # Capped, because the worst errors are often the label's.
        return replace(example, weight=example.weight * (_EASY + _HARD * min(error, _WORST_ERROR)))

    read = head.read(task.texts, embedder.embed(task.texts))
    return replace(task, examples=list(map(weighed, task.examples, read)))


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
