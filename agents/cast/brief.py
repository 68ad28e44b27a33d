"""Everything that an agent may be told, and the library's way of choosing a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from otherchair.agents.cast.story_sheet import StorySheet
from otherchair.agents.character.mood import Landing, Mood
from otherchair.agents.library.characters import Character, Template
from otherchair.agents.library.heard import recency
from otherchair.agents.library.library import Library
from otherchair.agents.library.lines import NeutralLines
from otherchair.agents.library.stories import ROUNDS, Beat, Life, Round, Telling, Theme
from otherchair.agents.messages.outgoing import Written
from otherchair.agents.reader.labels import Comfort, Feeling, Move, Trap
from otherchair.safety.output_filter import Setting, Vetted
from otherchair.safety.verdict import Language

Line = Vetted | Written

# Capitalised words that are no one's name.
_NOT_NAMES = re.compile(
    r"\w+day|January|February|March|April|June|July|August|\w+ember|October|Christmas|English|God|Mum|Mom|Dad|Бог|Нов\w+"
)


@dataclass(frozen=True)
class SpokenTurn:
    """One round, word for word. The reaction is empty until it has been written."""

    scene: str
    thought: str
    reply: str
    reaction: str = ""
    meant_kindly: bool = False


@dataclass(frozen=True)
class Brief:
    language: Language
    character: Character
    neutral: NeutralLines
    script: Telling | None
    """The written story being followed. None once a model has made the story its own."""
    theme: Theme
    trap: Trap
    worry: str
    round: int
    mood: Mood
    seed: int
    memory: str = ""
    direction: str = ""
    planned_thought: str = ""
    scene: str = ""
    thought: str = ""
    reply: str = ""
    landing: Landing | None = None
    comfort: Comfort | None = None
    answers: Sequence[Template] = ()
    """Written answers to the very thing that was said."""
    unanswered: bool = False
    confides: Template | None = None
    hint_kind: Move = Move.VALIDATE
    story_hint: bool = True
    """The written story's own hint is of the kind wanted."""
    said: Sequence[str] = ()
    heard: Sequence[int] = ()
    """Marks of the lines that the person has seen in any exercise."""
    retold: bool = False
    """The person knows the written story, so only its opening scene is used."""
    neutral_beat: tuple[int, int] | None = None
    """The set and the place in it of this round's beat, where no story gives one."""
    feeling: Feeling | None = None
    helped_before: Sequence[Move] = ()
    rejected_scene: str = ""
    written_only: bool = False
    sheet: StorySheet = field(default_factory=StorySheet)
    scene_facts: str = ""
    """What a written sheet says of this scene, or of what was asked."""
    life: Life = field(default_factory=dict)
    turns: Sequence[SpokenTurn] = ()
    new_thought: str = ""
    """This round's, once it is written and until it is answered."""
    last_hint: str = ""
    insisted: bool = False
    """The person has said that the reply is meant for the character."""

    @classmethod
    def without_a_story(
        cls, library: Library, language: Language, seed: int = 0, round: int = 1, **facts: Any
    ) -> "Brief":
        """For an agent that speaks to the person about themselves. Its prompt names no character, theme or trap."""
        character, neutral = library.characters[0], library.lines[language]
        return cls(
            language, character, neutral, None, Theme.IDEALS, Trap.NONE, round=round, mood=Mood(), seed=seed, **facts
        )

    def hearing(self, scene: str, thought: str, reply: str, insisted: bool, repeated: bool = False) -> "Brief":
        """For reading a reply that is not yet part of the story."""
        return replace(
            self,
            turns=(*self.turns, SpokenTurn(scene, thought, reply)),
            scene=scene,
            thought=thought,
            new_thought="",
            reply=reply,
            landing="repeat" if repeated else None,
            insisted=insisted,
        )

    @property
    def scripted(self) -> Round | None:
        return self.script.rounds[self.round - 1] if self.script and not self.retold else None

    @property
    def beat(self) -> Beat:
        which, place = self.neutral_beat or (0, self.round - 1)
        return self.scripted or self._beat_sets[which][place]

    @property
    def thought_line(self) -> Written:
        return self._thought_of(self.beat)

    def freshest_beat(self) -> tuple[int, int]:
        """This round's beat from any set, or once those have been heard, one from another round."""

        def staleness(option: tuple[int, int]) -> tuple[bool, int, int]:
            which, place = option
            beat = self._beat_sets[which][place]
            used = any(self.fill(line) in self.said for line in (beat.thought, beat.softer) if line)
            return used, recency(self._thought_of(beat), self.heard), abs(place + 1 - self.round)

        # A set's last beat looks back on the whole story, so it cannot come early.
        places = range(ROUNDS if self.round >= ROUNDS - 2 else ROUNDS - 1)
        return min(((which, place) for which in range(len(self._beat_sets)) for place in places), key=staleness)

    @property
    def _beat_sets(self) -> list[list[Beat]]:
        fallback = self.neutral.fallback
        return [fallback.rounds[self.trap], *fallback.more_rounds.get(self.trap, ())]

    def _thought_of(self, beat: Beat) -> Written:
        gentler = self.round > 1 and (self.mood.softened or self.mood.footing == "strong")
        return self.fill(beat.softer if beat.softer and gentler else beat.thought)

    @property
    def setting(self) -> Setting:
        capitalised = re.findall(r"(?<=[\w,] )[A-ZА-ЯЁ][a-zа-яё]{2,}", self.worry)
        own = {self.character.en, *self.character.ru}
        names = {name for name in capitalised if name not in own and not _NOT_NAMES.fullmatch(name)}
        # Many capitals mean a habit of typing, not many people.
        return Setting(self.language, self.said, names if len(names) <= 3 else ())

    def fill(self, template: Template) -> Written:
        return self.character.fill(template, self.language)

    def unsaid(self, templates: Sequence[Template]) -> list[Template]:
        said = "\0".join(self.said)
        return [one for one in templates if self.fill(one) not in said]

    def pick(self, *preferences: Sequence[Template]) -> Written:
        """A line not yet said, from the first list that still has one: a new one, or else the longest unheard."""
        chance = Random(self.seed + len(self.said))
        for templates in preferences:
            if unsaid := [self.fill(template) for template in self.unsaid(templates)]:
                chance.shuffle(unsaid)
                return min(unsaid, key=lambda line: recency(line, self.heard))
        return self.fill(chance.choice(preferences[0]))
