"""Setting an exercise up from the person's history: whom they meet, in which story, and how it greets them."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from otherchair.agents.cast.story_sheet import cannot_both_be
from otherchair.agents.engine.turn import Turn
from otherchair.agents.library.characters import Character
from otherchair.agents.library.finder import Match
from otherchair.agents.library.gender import gender_shown
from otherchair.agents.library.greetings import meeting_lines
from otherchair.agents.library.stories import Life, Theme, WrittenStory
from otherchair.agents.messages.outgoing import Part, Role, Written, phrase
from otherchair.agents.reader.labels import Feeling
from otherchair.agents.records.exercise import Story, Terms
from otherchair.agents.records.history import Acquaintance, History
from otherchair.agents.records.person import Journal, JournalEntry
from otherchair.safety.common.text import sentences

_RECENT_STORIES = 8

Fit = Literal["close", "had_closest", "none_closer", "none_close"]
"""How the chosen story stands to the worry, as the person is told."""


class Request(BaseModel):
    """What the person has asked for: an exercise on their worry, or on a theme."""

    seed: int
    worry: str = ""
    theme: Theme | None = None
    feeling: Feeling | None = None
    feeling_is_theirs: bool = False
    terms: Terms = Terms()

    @property
    def id(self) -> str:
        return f"{self.seed:012x}"


def history_of(turn: Turn, terms: Terms) -> History:
    """A blank one, which is not kept, where nothing may carry over."""
    return turn.kept(History) if terms.adapts else History()


def returning_character(turn: Turn, history: History) -> Character | None:
    wanted = turn.profile.character_gender
    known = (one for one in turn.services.library.characters if one.id == history.next_character)
    return next((one for one in known if wanted in (None, one.gender)), None)


async def new_story(turn: Turn, request: Request) -> Story:
    return (await draft_story(turn, request))[0]


async def draft_story(turn: Turn, request: Request) -> tuple[Story, Fit]:
    library = turn.services.library
    some = next(iter(library.stories.values()))
    story = Story(
        seed=request.seed,
        character=turn.services.chance.choice(library.characters),
        worry=request.worry,
        theme=request.theme or some.theme,
        trap=some.trap,
        script=None,
        terms=request.terms,
        from_theme=not request.worry,
        feeling=request.feeling,
        feeling_is_theirs=request.feeling_is_theirs,
    )
    return story, await choose_script(turn, story)


async def choose_script(turn: Turn, story: Story) -> Fit:
    """The best-fitting story that the person has not had, or else the one told least; and a character to suit it."""
    history = history_of(turn, story.terms)
    stories, told = turn.services.library.stories_in(turn.language), history.stories
    recent = turn.profile.recent_stories if story.terms.adapts else []
    light = [name for name, written in stories.items() if not written.heavy]
    if story.from_theme:
        close = [name for name in light if stories[name].theme is story.theme]
        turn.services.chance.shuffle(close)
        close.sort(key=lambda name: story.feeling not in stories[name].feelings)
        match = Match(close, akin=[], others=light, trap=None)
    else:
        match = await turn.services.analyser.match(
            story.worry, stories, story.feeling if story.feeling_is_theirs else None
        )
    fitting = [*match.close, *match.akin]
    options = _not_in(story.rejected, fitting) or _not_in(story.rejected, match.others)[:1] or fitting or light
    life = history.lives.get(history.next_character or "", {})
    # The best fit comes first. Among the rest, one that the character they know could have lived.
    options[1:] = sorted(options[1:], key=lambda name: _contradicts(life, stories[name].life))
    story.script = min(options, key=lambda name: (told.get(name, 0), name in recent))
    written = stories[story.script]
    story.theme, story.trap, story.retold = written.theme, match.trap or written.trap, story.script in told
    if story.from_theme:
        story.worry = written.told_in(turn.language).worries[0]
    await _choose_character(turn, story, written)
    # Read now, and off the event loop.
    await asyncio.to_thread(turn.services.library.sheet, story.script, turn.language)
    if story.script in match.close:
        return "close"
    return "had_closest" if _not_in(story.rejected, match.close) else "none_closer" if match.close else "none_close"


def premise_of(turn: Turn, story: Story) -> Written:
    """A story file with no premise is announced by its first sentence."""
    telling = turn.services.library.stories[story.script or ""].told_in(turn.language)
    return Written(
        story.character.fill(telling.premise, turn.language)
        if telling.premise
        else sentences(story.character.fill(telling.rounds[0].scene, turn.language))[0]
    )


def note_told(turn: Turn, story: Story) -> None:
    """The written story is going ahead. It never opens unannounced, and a repeat is admitted."""
    assert story.script
    history, written = history_of(turn, story.terms), turn.services.library.stories[story.script]
    history.stories[story.script] = history.stories.get(story.script, 0) + 1
    history.lives[story.character.id] = history.lives.get(story.character.id, {}) | written.life
    turn.profile.recent_stories = [*turn.profile.recent_stories, story.script][-_RECENT_STORIES:]
    if story.announced != story.script and written.heavy and turn.language in written.tellings:
        turn.out.say(premise_of(turn, story))
    if story.retold:
        turn.out.say(phrase("retold"))


def introduce(turn: Turn, story: Story) -> None:
    """The notice that starts every exercise, and a greeting from a character who has met the person before."""
    history, character = history_of(turn, story.terms), story.character
    known = history.characters.get(character.id)
    turn.out.say(phrase("exercise-begins-again" if known else "exercise-begins", **character.forms(turn.language)))
    if not known:
        return
    brief, lines = story.brief(turn.services.library, turn.language, history.heard), meeting_lines(turn.language)
    said = [brief.pick(lines.greetings[story.mood.footing])]
    if known.change != known.described:
        said.append(self_description(turn, story))
    parts: list[Part] = [Written(" ".join(said))]
    # Read from the journal each time and kept nowhere else, so that a deleted line is gone.
    entries = [one for one in _entries_with(turn, character, story.terms) if one.lines and one.said_to_character]
    if entries and entries[-1].id != known.recalled:
        known.recalled = entries[-1].id
        said.append(brief.pick(lines.recalls))
        parts += [said[-1], phrase("quote", line=entries[-1].lines[0])]
    history.hear(said)
    turn.out.say(*parts, role=Role.CHARACTER, speaker=character.name(turn.language), paced=True)


def self_description(turn: Turn, story: Story) -> Written:
    history = history_of(turn, story.terms)
    known = history.characters.get(story.character.id, Acquaintance())
    known.described = known.change
    brief = story.brief(turn.services.library, turn.language, history.heard)
    history.hear([line := brief.pick(meeting_lines(turn.language).changes[known.change])])
    return line


def _entries_with(turn: Turn, character: Character, terms: Terms) -> list[JournalEntry]:
    entries = turn.kept(Journal).entries if terms.adapts else []
    return [entry for entry in entries if entry.character == character.id]


async def _choose_character(turn: Turn, story: Story, written: WrittenStory) -> None:
    """The one they met last if the story can be that one's, or else someone else. A character has one life."""
    history, own = history_of(turn, story.terms), turn.services.cast.writes_stories
    shown = None if story.from_theme else await asyncio.to_thread(gender_shown, story.worry)
    gender = written.gender or turn.profile.character_gender or shown
    everyone = [one for one in turn.services.library.characters if gender in (None, one.gender)]
    turn.services.chance.shuffle(everyone)
    everyone.sort(
        key=lambda one: (one.id != history.next_character, one.id in history.characters, one != story.character)
    )

    def could_be(one: Character) -> bool:
        life = history.lives.get(one.id, {})
        if own:
            return not cannot_both_be(life, written.life)
        return not _contradicts(life, written.life)

    character = next(filter(could_be, everyone), None)
    if character is None:
        # Every name has a life that contradicts this one, so it is told of a namesake who will not be met again.
        character = everyone[-1].model_copy(update={"id": f"{everyone[-1].id}-{len(history.lives)}"})
    helped = Counter(move for entry in _entries_with(turn, character, story.terms) for move in entry.moves[:1])
    story.character, story.helped_before = character, [move for move, _ in helped.most_common(1)]
    story.first_mood = history.characters.get(character.id, Acquaintance()).mood


def _contradicts(life: Life, other: Life) -> bool:
    return any(life.get(fact, value) != value for fact, value in other.items())


def _not_in(rejected: Sequence[str], names: Sequence[str]) -> list[str]:
    return [name for name in names if name not in rejected]
