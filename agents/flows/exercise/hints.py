"""The Guide's side of a round: which kind of hint to give, whether to show it, and learning from the reply."""

from otherchair.agents.cast.guide import kinds_to_hint
from otherchair.agents.character.hint_policy import Skill
from otherchair.agents.character.stance_table import Stance
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.setup import history_of
from otherchair.agents.reader.labels import HELPFUL, Move
from otherchair.agents.records.exercise import Story
from otherchair.safety.common.text import sentences


async def choose_hint(turn: Turn, story: Story) -> None:
    services, coaching = turn.services, history_of(turn, story.terms).coaching
    kinds, scripted = kinds_to_hint(story.mood, story.trap), story.brief(services.library, turn.language).scripted
    # A written story's hint is of the kind that its example shows.
    shown = (
        await services.analyser.moves_of_written(story.character.fill(scripted.example, turn.language))
        if scripted
        else ()
    )
    written = [kind for kind in shown if kind in kinds]
    if story.mood.stance is Stance.WITHDRAWN or (story.round == 1 and story.feeling and story.feeling_is_theirs):
        story.hint_kind = Move.VALIDATE
    elif coaching.newcomer:
        story.hint_kind = (written or kinds)[0]
    else:
        story.hint_kind = coaching.choose(kinds, services.totals, services.chance)
    story.story_hint = story.hint_kind in written or (coaching.newcomer and not written)


def needs_hint(turn: Turn, story: Story) -> bool:
    level = history_of(turn, story.terms).coaching.level
    if story.exchanges:
        return level is Skill.LEARNING or story.exchanges[-1].landing not in HELPFUL
    return level is not Skill.FLUENT


def learn(turn: Turn, story: Story, over: bool = False) -> None:
    """A reading that may still be contested waits until the exercise is `over`. An unsure one never counts."""
    history = history_of(turn, story.terms)
    for exchange in (*story.set_aside, *story.exchanges):
        if exchange.pending and exchange.landing != "unclear" and (over or not exchange.contestable):
            copied = all(map(story.is_the_guides, sentences(exchange.reply)))
            counts = history.coaching.learn(exchange.hinted, exchange.landing in HELPFUL and not copied)
            turn.counts += counts if story.terms.adapts else []
            exchange.pending = False
    if story.exchanges or story.character.id in history.characters:
        history.remember(story.character.id, story.mood)
