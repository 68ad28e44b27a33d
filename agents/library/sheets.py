"""A story's sheet: the things that people ask or remark on, each with the character's answer."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field

from otherchair.agents.library.characters import Template
from otherchair.agents.library.stories import ROUNDS
from otherchair.agents.reader.labels import Comfort, Move
from otherchair.safety.common.datafile import Data, Place
from otherchair.safety.verdict import Language


class Remark(Data, frozen=True):
    """One thing that people say, in several wordings."""

    kind: Comfort
    said: Annotated[tuple[Annotated[str, Field(min_length=1)], ...], Field(min_length=1)]
    answer: Annotated[
        tuple[Template, ...], Field(min_length=1), BeforeValidator(lambda one: [one] if isinstance(one, str) else one)
    ]
    """One line, or several to choose from."""

    @property
    def samples(self) -> tuple[str, ...]:
        """The answer too, since it names the things that people will name."""
        return *self.said, self.answer[0]

    @property
    def is_question(self) -> bool:
        return self.kind is Move.EXPLORE


class RoundSheet(Data, frozen=True):
    confides: Template | None = None
    """What the character says of this scene after kindness that matched nothing."""
    topics: tuple[Remark, ...] = ()


class Sheet(Data, frozen=True):
    """A story's sheet in one language."""

    rounds: Annotated[list[RoundSheet], Field(min_length=ROUNDS, max_length=ROUNDS)] = [RoundSheet()] * ROUNDS
    life: tuple[Remark, ...] = ()
    """What may come up in any round."""

    def lines(self) -> Iterator[tuple[Place, Template]]:
        for number, round_ in enumerate(self.rounds):
            if round_.confides:
                yield ("rounds", number, "confides"), round_.confides
            for at, topic in enumerate(round_.topics):
                yield from ((("rounds", number, "topics", at, "answer"), line) for line in topic.answer)
        for at, topic in enumerate(self.life):
            yield from ((("life", at, "answer"), line) for line in topic.answer)


class Sheets(Data, frozen=True):
    en: Sheet = Sheet()
    ru: Sheet = Sheet()

    def told_in(self, language: Language) -> Sheet:
        return self.ru if language == "ru" else self.en


class CommonRemarks(Data, frozen=True):
    """What people say to any character."""

    topics: tuple[Remark, ...]
