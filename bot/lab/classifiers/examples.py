"""Labelled examples, as tuning and the heads' training both take them."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"
SEED = 7
# Long messages, and those that say several things at once, are the few that the heads get wrong.
_HARD, _HARD_WEIGHT = re.compile(r"\b(?:mixed|long)\b"), 3.0


@dataclass(frozen=True)
class Example:
    text: str
    labels: frozenset[str]
    weight: float = 1.0
    unknown: frozenset[str] = frozenset()
    """Labels that this example's source did not consider, and that it therefore says nothing about."""
    scene: str = ""
    thought: str = ""


@dataclass(frozen=True)
class Task:
    """What one head learns."""

    labels: tuple[str, ...]
    exclusive: bool
    examples: list[Example]
    meaning_share: float = 0.65
    wording_share: float = 0.45
    """How much of each half's logits the head takes."""

    @property
    def texts(self) -> list[str]:
        return [example.text for example in self.examples]


def labelled_rows(path: Path, known: Collection[str]) -> Iterator[Example]:
    """A row is labels, a tab and a text. A line of `@`, a scene, a tab and a thought is the setting of those below."""
    scene = thought = ""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        first, _, text = line.partition("\t")
        if line.startswith("@"):
            scene, thought = first.removeprefix("@").strip(), text
        elif line.strip() and not line.startswith("#"):
            labels = frozenset(label.strip() for label in first.split(",")) - {"-"}
            if not text or not labels <= set(known):
                raise ValueError(f"{path.name}:{number}: expected known labels, a tab and a text")
            yield Example(text, labels, scene=scene, thought=thought)


def task_from(pattern: str, labels: Collection[str], exclusive: bool) -> Task:
    rows = [
        replace(row, weight=_HARD_WEIGHT) if _HARD.search(path.name) else row
        for path in sorted(DATA.glob(pattern))
        for row in labelled_rows(path, labels)
    ]
    return Task(tuple(labels), exclusive, rows)
