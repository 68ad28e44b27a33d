"""The Guide helps the person to reply: a hint, an example, and praise for what worked."""

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.character.mood import HURTFUL, Mood, Stance
from otherchair.agents.messages.outgoing import Written
from otherchair.agents.reader.labels import Move, Trap
from otherchair.safety.output_filter import Voice

_EASIEST_FIRST = (Move.VALIDATE, Move.EXPLORE, Move.REFRAME, Move.COMMON_HUMANITY, Move.SMALL_STEP)


class Hint(BaseModel):
    hint: Line
    example: Line


class PraisedHint(BaseModel):
    praise: Line
    hint: Line
    example: Line


def kinds_to_hint(mood: Mood, trap: Trap) -> list[Move]:
    """Best first: warmth for a withdrawn character, otherwise what the person has tried least."""
    kinds = [kind for kind in _EASIEST_FIRST if not (trap is Trap.NONE and kind is Move.REFRAME)]
    return kinds if mood.stance is Stance.WITHDRAWN else sorted(kinds, key=mood.helped_by.count)


def general_hint(brief: Brief) -> Written:
    kinds = [brief.hint_kind, *kinds_to_hint(brief.mood, brief.trap)]
    return brief.pick(*(brief.neutral.guide.hints[kind] for kind in kinds))


def steer(brief: Brief) -> Written | None:
    """How a reply that did not help landed. Always a written line, so that it cannot scold."""
    # A reply that got its own answer was heard, and needs no remark.
    answered = brief.answers and brief.landing not in (*HURTFUL, "repeat")
    lines = None if answered else brief.neutral.guide.steer.get(brief.landing or "")
    return brief.pick(lines) if lines else None


def _written_hint(brief: Brief) -> Hint:
    going_well = brief.landing not in HURTFUL
    if brief.feeling and brief.round == 1 and brief.hint_kind is Move.VALIDATE:
        hint = brief.pick(brief.neutral.guide.feeling[brief.feeling])
    elif brief.scripted and brief.story_hint and going_well:
        hint = brief.fill(brief.scripted.hint)
    else:
        hint = general_hint(brief)
    return Hint(hint=hint, example=brief.fill(brief.beat.example))


def _written_praise(brief: Brief) -> PraisedHint:
    """It names what the person did only where the reading is sure of that."""
    return PraisedHint(
        praise=brief.pick(brief.neutral.guide.praise[brief.comfort or "warm"]), **dict(_written_hint(brief))
    )


HINT = Agent("guide", prompts("guide")["hint"], Hint, dict.fromkeys(Hint.model_fields, Voice.GUIDE), _written_hint)
PRAISED_HINT = Agent(
    "guide",
    prompts("guide")["praise"],
    PraisedHint,
    dict.fromkeys(PraisedHint.model_fields, Voice.GUIDE),
    _written_praise,
)
