"""Setting an exercise up from the person's history: whom they meet, in which story, and how it greets them."""

from collections import Counter
from collections.abc import Sequence

from pydantic import BaseModel

from otherchair.agents.engine.turn import Turn
from otherchair.agents.library.characters import Character
from otherchair.agents.library.greetings import meeting_lines
from otherchair.agents.library.stories import Theme
from otherchair.agents.messages.outgoing import Part, Role, Written, phrase
from otherchair.agents.reader.labels import Feeling, Trap
from otherchair.agents.records.exercise import Story, Terms
from otherchair.agents.records.history import Acquaintance, History
from otherchair.agents.records.person import Journal, JournalEntry

_RECENT_STORIES = 8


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
    return turn.records[History] if terms.adapts and turn.personal else History()


def returning_character(turn: Turn, history: History) -> Character | None:
    return next((one for one in _suitable(turn) if one.id == history.next_character), None)


async def new_story(turn: Turn, request: Request) -> Story:
    history, library = history_of(turn, request.terms), turn.services.library
    character = returning_character(turn, history) or _someone_new(turn, history)
    helped = Counter(move for entry in _entries_with(turn, character, request.terms) for move in entry.moves[:1])
    some = next(iter(library.stories.values()))
    story = Story(
        seed=request.seed,
        character=character,
        worry=request.worry,
        theme=request.theme or some.theme,
        trap=some.trap,
        script=None,
        terms=request.terms,
        from_theme=not request.worry,
        first_mood=history.characters.get(character.id, Acquaintance()).mood,
        helped_before=[move for move, _ in helped.most_common(1)],
        feeling=request.feeling,
        feeling_is_theirs=request.feeling_is_theirs,
    )
    await choose_script(turn, story)
    return story


async def choose_script(turn: Turn, story: Story) -> None:
    """The best-fitting story that the person has not had; once all are used up, the one told least."""
    stories, told = turn.services.library.stories, history_of(turn, story.terms).stories
    recent = turn.profile.recent_stories if story.terms.adapts else []
    same_theme = [name for name, written in stories.items() if written.theme is story.theme]
    if story.from_theme:
        fitting, trap = turn.services.chance.sample(same_theme, len(same_theme)) or [*stories], None
        fitting.sort(key=lambda name: story.feeling not in stories[name].feelings)
    else:
        match = await turn.services.analyser.match(story.worry, story.feeling if story.feeling_is_theirs else None)
        fitting, trap = match.stories, match.trap
    # Whatever replaces a story of grief must not argue with it either.
    kin = [name for name in stories if (stories[name].trap is Trap.NONE) == (stories[fitting[0]].trap is Trap.NONE)]
    kin.sort(key=lambda name: stories[name].theme is not stories[fitting[0]].theme)
    options = _not_in(story.rejected, fitting) or _not_in(story.rejected, kin)[:1] or fitting
    story.script = min(options, key=lambda name: (told.get(name, 0), name in recent))
    written = stories[story.script]
    story.theme, story.trap, story.retold = written.theme, trap or written.trap, story.script in told
    if story.from_theme:
        story.worry = written.told_in(turn.language).worries[0]


def note_told(turn: Turn, story: Story) -> None:
    """The written story is going ahead. A repeat is admitted."""
    assert story.script
    told = history_of(turn, story.terms).stories
    told[story.script] = told.get(story.script, 0) + 1
    turn.profile.recent_stories = [*turn.profile.recent_stories, story.script][-_RECENT_STORIES:]
    if story.retold:
        turn.say(phrase("retold"))


def introduce(turn: Turn, story: Story) -> None:
    """The notice that starts every exercise, and a greeting from a character who has met the person before."""
    history, character = history_of(turn, story.terms), story.character
    known = history.characters.get(character.id)
    turn.say(phrase("exercise-begins-again" if known else "exercise-begins", **character.forms(turn.language)))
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
    turn.say(*parts, role=Role.CHARACTER, speaker=character.name(turn.language), paced=True)


def self_description(turn: Turn, story: Story) -> Written:
    history = history_of(turn, story.terms)
    known = history.characters.get(story.character.id, Acquaintance())
    known.described = known.change
    brief = story.brief(turn.services.library, turn.language, history.heard)
    history.hear([line := brief.pick(meeting_lines(turn.language).changes[known.change])])
    return line


def _entries_with(turn: Turn, character: Character, terms: Terms) -> list[JournalEntry]:
    entries = turn.records[Journal].entries if terms.adapts and turn.personal else []
    return [entry for entry in entries if entry.character == character.id]


def _suitable(turn: Turn) -> list[Character]:
    return [one for one in turn.services.library.characters if turn.profile.character_gender in (None, one.gender)]


def _someone_new(turn: Turn, history: History) -> Character:
    strangers = [one for one in _suitable(turn) if one.id not in history.characters]
    return turn.services.chance.choice(strangers or _suitable(turn))


def _not_in(rejected: Sequence[str], names: Sequence[str]) -> list[str]:
    return [name for name in names if name not in rejected]
