"""Everything that an agent may be told, and the library's way of choosing a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from otherchair.agents.character import Landing, Mood
from otherchair.agents.library.characters import Character, Template, Written
from otherchair.agents.library.lines import NeutralLines
from otherchair.agents.library.stories import Beat, Round, Telling, Theme
from otherchair.agents.reader.labels import Move, Trap
from otherchair.safety.output import Setting, Vetted
from otherchair.safety.verdict import Language

Line = Vetted | Written

# Capitalised words that are no one's name.
_NOT_NAMES = re.compile(
    r"\w+day|January|February|March|April|June|July|August|\w+ember|October|Christmas|English|God|Mum|Mom|Dad|Бог|Нов\w+"
)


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
    hint_kind: Move = Move.VALIDATE
    said: Sequence[str] = ()

    @property
    def scripted(self) -> Round | None:
        return self.script.rounds[self.round - 1] if self.script else None

    @property
    def beat(self) -> Beat:
        return self.scripted or self.neutral.fallback.rounds[self.trap][self.round - 1]

    @property
    def setting(self) -> Setting:
        capitalised = re.findall(r"(?<=[\w,] )[A-ZА-ЯЁ][a-zа-яё]{2,}", self.worry)
        own = {self.character.en, *self.character.ru}
        names = {name for name in capitalised if name not in own and not _NOT_NAMES.fullmatch(name)}
        # Many capitals mean a habit of typing, not many people.
        return Setting(self.language, self.said, names if len(names) <= 3 else ())

    def fill(self, template: Template) -> Written:
        return self.character.fill(template, self.language)

    def pick(self, *preferences: Sequence[Template]) -> Written:
        """A line not yet said, from the first list that still has one."""
        chance = Random(self.seed + len(self.said))
        for templates in preferences:
            lines = [self.fill(template) for template in templates]
            if unsaid := [line for line in lines if not any(line in earlier for earlier in self.said)]:
                return chance.choice(unsaid)
        return self.fill(chance.choice(preferences[0]))
