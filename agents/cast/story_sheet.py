"""What every writer must keep true: a story's sheet, and the character's one life."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from otherchair.agents.library.characters import Character
from otherchair.agents.library.sheets import Remark
from otherchair.agents.library.stories import Life
from otherchair.safety.verdict import Language

_UNSAID = "unsaid"
_LONGEST_FACTS = 500


class StorySheet(BaseModel, frozen=True):
    situation: str = ""
    facts: str = ""
    core_belief: str = ""
    arc: str = ""


def _or_unsaid(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """Some servers do not hold a model to a list, and a stray word here is not worth a story."""
    try:
        return validate(value)
    except ValidationError:
        return _UNSAID


_Lenient = WrapValidator(_or_unsaid)
_Parent = Annotated[Literal["unsaid", "alive", "dead"], _Lenient]
_Work = Literal[
    "unsaid", "office", "shop", "teacher", "student", "kitchen", "care", "trade", "driver", "arts", "retired", "none"
]


class LifeFacts(BaseModel):
    """Closed lists, because a life outlasts the exercise and a model's own words may echo the person's."""

    work: Annotated[_Work, _Lenient] = "unsaid"
    partner: Annotated[Literal["unsaid", "none", "someone"], _Lenient] = "unsaid"
    children: Annotated[Literal["unsaid", "none", "baby", "young", "teen", "grown"], _Lenient] = "unsaid"
    mother: _Parent = "unsaid"
    father: _Parent = "unsaid"
    age: Annotated[Literal["unsaid", "young", "middle", "old"], _Lenient] = "unsaid"

    @property
    def life(self) -> Life:
        return {fact: value for fact, value in self if fact in LifeFacts.model_fields and value != _UNSAID}  # type: ignore[misc]


def cannot_both_be(known: Life, new: Life) -> bool:
    """For a story that a model writes, which can keep the job and the partner's name that it is given."""

    def differs(fact: str, one: str, other: str) -> bool:
        return (one == "none") != (other == "none") if fact == "partner" else fact != "work" and one != other

    return any(differs(fact, value, new[fact]) for fact, value in known.items() if fact in new)


def facts_among(remarks: Iterable[Remark], character: Character, language: Language) -> str:
    """What a written sheet's questions establish. Each answer needs its question to mean anything."""
    facts = ""
    for remark in remarks:
        fact = f"{remark.said[0].rstrip('?')}? {character.fill(remark.answer[0], language)} "
        if remark.is_question and len(facts) + len(fact) <= _LONGEST_FACTS:
            facts += fact
    return facts.strip()
