"""A circle's story. Scenes and thoughts are the library's, since it is public; a model may voice the reactions."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from otherchair.agents.cast.agent import Performance, Retries
from otherchair.agents.cast.brief import Brief
from otherchair.agents.circle import review
from otherchair.agents.circle.presses import Act
from otherchair.agents.circle.turn import CircleTurn
from otherchair.agents.library.stories import ROUNDS, Theme
from otherchair.agents.messages.outgoing import GAP, Awaiting, Part, Role, Say, phrase
from otherchair.agents.reader.labels import HELPFUL
from otherchair.agents.reader.reader import Reading
from otherchair.agents.records.circle import Asked, Circle, Reply
from otherchair.agents.records.exercise import Story
from otherchair.safety.common.text import same_line

IDLE = timedelta(minutes=15)
_QUIET = timedelta(seconds=45)
_LONGEST_GATHERING = timedelta(minutes=3)
_EARLIEST_END = 3
_REPLIES_VOICED = 3
_MORE_ANSWERED = 2
_KINDEST_LINES = 3


def begin(sitting: CircleTurn, theme: Theme | None) -> None:
    library, chance = sitting.services.library, sitting.services.chance
    name = chance.choice(
        [
            name
            for name, one in library.stories_in(sitting.language).items()
            if theme in (None, one.theme) and not one.heavy
        ]
    )
    script = library.stories[name]
    sitting.circle.story = Story(
        seed=chance.getrandbits(48),
        character=chance.choice([one for one in library.characters if script.gender in (None, one.gender)]),
        worry="",
        theme=script.theme,
        trap=script.trap,
        script=name,
    )
    sitting.counts.append("circles")
    premise = script.told_in(sitting.language).premise
    about = [sitting.story.character.fill(premise, sitting.language)] if premise else []
    sitting.announce(sitting.about("circle-begins"), *about, GAP, phrase("circle-ground-rules"))
    _open_round(sitting)


def wait_for_more(sitting: CircleTurn) -> None:
    """The character answers once the channel has gone quiet, and a busy channel cannot put that off for ever."""
    circle = sitting.circle
    circle.first_reply_at = circle.first_reply_at or sitting.now
    circle.until = min(sitting.now + _QUIET, circle.first_reply_at + _LONGEST_GATHERING)


def wait_for_anyone(sitting: CircleTurn) -> None:
    circle = sitting.circle
    circle.reacting, circle.first_reply_at, circle.until = False, None, sitting.now + IDLE


async def react(sitting: CircleTurn) -> None:
    story, cast, replies = sitting.story, sitting.services.cast, sitting.circle.to_answer()
    thought, judged = story.thought or "", [reply for reply in replies if not reply.unjudged]
    voiced = "\n".join(reply.text for reply in (judged or replies)[:_REPLIES_VOICED])
    # A group counts as one voice, however large: what most of it did, and what helped before what did not.
    made = Counter(move for reply in replies for move in reply.moves)
    moves = [move for move, _ in made.most_common() if move in HELPFUL][:2] or [m for m, _ in made.most_common(1)]
    first = replies[0]
    reading = Reading(tuple(moves), first.comfort, answers=first.answers, unanswered=first.unanswered)
    exchange, brief = story.record(thought, voiced, reading), _brief(sitting)
    if judged and not sitting.services.load.busy:
        written = await cast.perform(cast.roles.reaction, brief, Retries())
    else:
        written = Performance(cast.roles.reaction.library(brief))
    # Members' words are kept in one place only, so that removing a reply removes it.
    exchange.reply = ""
    story.said.append(written.lines.reaction)
    lines = [written.lines.reaction, *(() if written.from_model else _more_answers(sitting, replies[1:]))]

    bar = [sitting.about("belief", bar=story.belief_bar)] if story.belief_bar else []
    sitting.announce(sitting.about("circle-heard", count=len(replies)), role=Role.SCENE)
    sitting.announce(*lines, *bar, role=Role.CHARACTER)
    if story.round == ROUNDS or (story.round >= _EARLIEST_END and story.mood.has_come_round()):
        sitting.announce(cast.roles.ending.library(_brief(sitting)).scene, role=Role.SCENE, paced=True)
        end(sitting)
    else:
        story.round += 1
        _open_round(sitting)


def end(sitting: CircleTurn, *why: Part) -> None:
    for reply in sitting.circle.waiting:
        review.close(sitting, reply, "lapsed")
    sitting.counts += [] if why else ["circles:finished"]
    parts = [*why, GAP] if why else []
    if lines := _kindest(sitting.circle):
        parts += [sitting.about("circle-kindest", count=len(lines)), *(phrase("quote", line=line) for line in lines)]
        parts += [GAP, phrase("circle-other-chair")]
    elif sitting.circle.replies:
        brief = _brief(sitting)
        parts += [phrase("circle-guides-line"), phrase("quote", line=brief.pick(brief.neutral.guide.kind_lines)), GAP]
    sitting.said.append(Say(Role.SYSTEM, [*parts, phrase("circle-over")], asks=Awaiting.NOTHING, shared=True))
    sitting.circle = Circle()


def _more_answers(sitting: CircleTurn, replies: Sequence[Reply]) -> list[Part]:
    """To other members who said something that the story expects, each under a few of their own words."""
    parts: list[Part] = []
    for reply in replies:
        brief = _brief(sitting)
        if len(parts) < 3 * _MORE_ANSWERED and (unsaid := brief.unsaid(reply.answers)):
            sitting.story.said.append(answer := brief.fill(unsaid[0]))
            parts += [GAP, phrase("quote", line=textwrap.shorten(reply.text, 60, placeholder="…")), answer]
    return parts


def _open_round(sitting: CircleTurn) -> None:
    circle, story, roles, brief = sitting.circle, sitting.story, sitting.services.cast.roles, _brief(sitting)
    scene = story.scene = (roles.next_scene if circle.rounds else roles.opening).library(brief).scene
    thought = story.thought = roles.thought.library(brief).thought
    hint = roles.hint.library(brief).hint
    story.said += [scene, thought, hint]
    # Taken from the clock, so that a button of an earlier circle cannot match.
    number = max([int(sitting.now.timestamp() * 1000), *(asked.number + 1 for asked in circle.rounds)])
    paced = bool(circle.rounds)
    circle.rounds.append(Asked(number=number, thought=thought))
    wait_for_anyone(sitting)

    sitting.announce(phrase("round", round=story.round, rounds=ROUNDS), scene, role=Role.SCENE, paced=paced)
    sitting.announce(thought, role=Role.CHARACTER, paced=paced)
    acts = [Act.REPLY, *([Act.REPLY_UNNAMED] if sitting.channel.unnamed else []), Act.ANSWER, Act.END]
    buttons = [act.button(**story.character.forms(sitting.language)) for act in acts]
    parts = hint, sitting.about("circle-your-turn")
    sitting.said.append(Say(Role.GUIDE, parts, buttons=buttons, question=number, asks=Awaiting.REPLY, shared=True))


def _kindest(circle: Circle) -> list[str]:
    """Different members' lines first."""
    kind = [reply for reply in circle.replies if reply.kind_line and reply.member not in circle.muted]
    chosen: list[Reply] = []
    for _ in range(_KINDEST_LINES):
        unsaid = [reply for reply in kind if not any(same_line(reply.kind_line, one.kind_line) for one in chosen)]
        heard = {reply.member for reply in chosen}
        chosen += sorted(unsaid, key=lambda reply: (reply.member in heard, -reply.kindness))[:1]
    return [reply.kind_line for reply in chosen]


def _brief(sitting: CircleTurn) -> Brief:
    return sitting.story.brief(sitting.services.library, sitting.language)
