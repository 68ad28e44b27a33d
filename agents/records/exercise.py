"""The state of one exercise's story, and the brief that the agents are given from it."""

from collections.abc import Sequence

from pydantic import BaseModel

from otherchair.agents.cast.brief import Brief, Line, SpokenTurn
from otherchair.agents.cast.guide import kinds_to_hint
from otherchair.agents.cast.story_sheet import StorySheet, facts_among
from otherchair.agents.character.mood import HURTFUL, MAX_BELIEF, Landing, Mood, landing_of
from otherchair.agents.library.characters import Character, Template
from otherchair.agents.library.library import Library
from otherchair.agents.library.stories import ROUNDS, Theme
from otherchair.agents.reader.labels import HELPFUL, Comfort, Feeling, Move, Trap
from otherchair.agents.reader.reader import Reading
from otherchair.safety.common.text import same_line, sentences
from otherchair.safety.verdict import Language


class Exchange(BaseModel):
    """One round's thought, and the person's reply as it was read."""

    thought: str
    reply: str
    moves: tuple[Move, ...]
    landing: Landing
    kind_lines: dict[str, float]
    comfort: Comfort | None = None
    """How it helped, where that is sure."""
    answers: tuple[Template, ...] = ()
    """Written answers to the very thing that was said."""
    unanswered: bool = False
    """It asks something that no written line answers."""
    hinted: Move | None = None
    """The kind of hint that the person had seen."""
    pending: bool = False
    """The Guide has not learnt from it yet, because the person may still say that it was misread."""
    scene: str = ""
    reaction: Line | None = None
    meant_kindly: bool = False
    """The person has said that it was misread."""

    @property
    def contestable(self) -> bool:
        return self.landing not in (*HELPFUL, "repeat")

    @property
    def hurt(self) -> bool:
        return self.landing in HURTFUL

    def take_kindly(self) -> None:
        """The person's word wins. Belief and stance are worked out from the exchanges, so they follow."""
        self.moves, self.landing, self.comfort = (Move.VALIDATE,), Move.VALIDATE, None

    @property
    def spoken(self) -> SpokenTurn:
        return SpokenTurn(self.scene, self.thought, self.reply, self.reaction or "", self.meant_kindly)


class Terms(BaseModel, frozen=True):
    """What a study may fix."""

    rounds: int | None = None
    """Exactly this many, however the character is doing."""
    adapts: bool = True
    """The character, the Guide and the choice of story follow the person's history, and add to it."""


class Story(BaseModel):
    seed: int
    character: Character
    worry: str
    theme: Theme
    trap: Trap
    script: str | None
    """The written story being followed. None once a model has made the story its own."""
    round: int = 1
    exchanges: list[Exchange] = []
    memory: str = ""
    direction: str = ""
    planned_thought: str = ""
    scene: Line | None = None
    thought: Line | None = None
    hint: Line | None = None
    example: Line | None = None
    said: list[str] = []
    examples: list[str] = []
    """The Guide's examples that the person has seen."""
    terms: Terms = Terms()
    from_theme: bool = False
    """The worry is a written one, not the person's."""
    first_mood: Mood = Mood()
    helped_before: list[Move] = []
    feeling: Feeling | None = None
    feeling_is_theirs: bool = False
    """The person has named or confirmed it, so no guess replaces it."""
    retold: bool = False
    neutral_beat: tuple[int, int] | None = None
    hint_kind: Move | None = None
    story_hint: bool = True
    written_only: bool = False
    rejected: list[str] = []
    """Written stories that the person said were not like them."""
    rejected_scene: str = ""
    apologised: list[str] = []
    set_aside: list[Exchange] = []
    """From before the story was started again. Their kind lines still count."""
    judged: str = ""
    """A digest of the worry as the judge last cleared it."""
    announced: str | None = None
    """The written story whose premise the person has seen."""
    sheet: StorySheet | None = None
    """Of a story that a model has made its own."""

    @property
    def mood(self) -> Mood:
        mood = self.first_mood
        for exchange in self.exchanges:
            mood = mood.after(exchange.landing, exchange.moves, reflect=self.terms.adapts)
        return mood

    @property
    def rounds(self) -> int:
        return self.terms.rounds or ROUNDS

    @property
    def belief_bar(self) -> str:
        """Empty where the thought is true, and nobody is to be argued out of it."""
        belief = self.mood.belief
        return "" if self.trap is Trap.NONE else "▰" * belief + "▱" * (MAX_BELIEF - belief)

    def repeats(self, reply: str) -> bool:
        return any(same_line(reply, earlier.reply) for earlier in self.exchanges)

    def record(self, thought: str, reply: str, reading: Reading) -> Exchange:
        landing = "repeat" if self.repeats(reply) else landing_of(reading.moves)
        # Words copied from the Guide still help the character, but they are not the person's own.
        own = {line.text: line.score for line in reading.kind_lines if not self.is_the_guides(line.text)}
        exchange = Exchange(thought=thought, reply=reply, moves=reading.moves, landing=landing, kind_lines=own)
        exchange.comfort, exchange.answers, exchange.unanswered = reading.comfort, reading.answers, reading.unanswered
        self.exchanges.append(exchange)
        return exchange

    def misread(self) -> Exchange | None:
        """What a protest is about: the last reply unless that helped, or else the last one taken as hurtful."""
        last = [exchange for exchange in self.exchanges[-1:] if exchange.contestable]
        return next(iter(last or [exchange for exchange in self.exchanges[::-1] if exchange.hurt]), None)

    def start_again(self) -> None:
        """Another scene, with the character as the person has left it."""
        mood = self.mood
        self.first_mood = self.first_mood.model_copy(update={"manner": mood.manner, "reserve": mood.reserve})
        self.set_aside, self.exchanges = [*self.set_aside, *self.exchanges], []
        self.round, self.memory, self.direction, self.planned_thought = 1, "", "", ""
        self.rejected_scene, self.scene = self.scene or "", None
        self.thought, self.sheet = None, None

    def helpful_moves(self) -> list[Move]:
        """The most used first."""
        helped = self.mood.helped_by
        return sorted((move for move in HELPFUL if move in helped), key=lambda move: -helped.count(move))

    def brief(self, library: Library, language: Language, heard: Sequence[int] = ()) -> Brief:
        script = library.stories_in(language).get(self.script or "")
        last, mood = self.exchanges[-1] if self.exchanges else None, self.mood
        # A hint must not credit a written character with a feeling that is only a guess about the person.
        astray = script and self.scene and not self.feeling_is_theirs and self.feeling not in script.feelings[:1]
        scripted = self.script if script and (self.round == 1 or not self.retold) else None
        topics = library.sheet(scripted, language).rounds[self.round - 1].topics if scripted else ()
        return Brief(
            language=language,
            character=self.character,
            neutral=library.lines[language],
            script=script.told_in(language) if script else None,
            theme=self.theme,
            trap=self.trap,
            worry=self.worry,
            round=self.round,
            mood=mood,
            seed=self.seed,
            memory=self.memory,
            direction=self.direction,
            planned_thought=self.planned_thought,
            scene=self.scene or "",
            thought=last.thought if last else "",
            reply=last.reply if last else "",
            landing=last.landing if last else None,
            comfort=last.comfort if last else None,
            answers=last.answers if last else (),
            unanswered=bool(last and last.unanswered),
            confides=library.sheet(self.script, language).rounds[self.round - 1].confides if self.script else None,
            hint_kind=self.hint_kind or kinds_to_hint(mood, self.trap)[0],
            story_hint=self.story_hint,
            said=tuple(self.said),
            heard=tuple(heard),
            retold=self.retold,
            neutral_beat=self.neutral_beat,
            feeling=None if astray else self.feeling,
            helped_before=self.helped_before,
            rejected_scene=self.rejected_scene,
            written_only=self.written_only,
            sheet=self.sheet or self._written_sheet(library, language),
            scene_facts=facts_among(topics, self.character, language),
            turns=tuple(exchange.spoken for exchange in self.exchanges),
            last_hint=self.hint or "",
            new_thought="" if last and last.thought == self.thought else self.thought or "",
        )

    def _written_sheet(self, library: Library, language: Language) -> StorySheet:
        """Empty before the first scene, when a model may still write a story of its own."""
        if not (self.scene and self.script) or self.script not in library.stories_in(language):
            return StorySheet()
        telling = library.stories[self.script].told_in(language)
        return StorySheet(
            situation=self.character.fill(telling.premise or telling.rounds[0].scene, language),
            facts=facts_among(library.sheet(self.script, language).life, self.character, language),
        )

    def is_the_guides(self, line: str) -> bool:
        return any(
            same_line(line, part) or line in part
            for example in self.examples
            for part in (example, *sentences(example))
        )
