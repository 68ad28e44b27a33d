"""The reader's public face. Blocking, and safe to call from several threads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from otherchair.agents.messages.incoming import Need
from otherchair.agents.reader.kind_lines import KindLine, find_kind_lines
from otherchair.agents.reader.labels import HELPFUL, HOSTILE, Answer, Comfort, Feeling, Mark, Move, Opener, Trap, Uptake
from otherchair.agents.reader.moves import LIKELY, name_moves, sure_comfort
from otherchair.agents.reader.sentences import split
from otherchair.agents.reader.setting import beside
from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.head import Chances, Head

__all__ = ["KindLine", "Reader", "Reading"]

WEIGHTS = Path(__file__).parent / "weights"
MAX_SENTENCES = 20
# A needless offer to pause costs less than a missed one.
_WORSE = 0.4
_A_SIGN_OF_PROTEST = 0.15
_WRONG_STORY = 0.65
_ASKS = 0.25
_SURELY_FAIR = 0.6
_A_NEED, _A_NEED_IN_A_ROUND = 0.6, 0.85
_SURELY_HARSH = 0.7
_A_LINE = 0.35
_LATER_TURNS = 5
# Later turns are mostly about the character: they settle a vague worry, and seldom overturn a plain one.
_LATER_WEIGHT = 0.6
# Keeps a faint sign from looking certain merely because there is no other.
_DOUBT = 0.03


@dataclass(frozen=True)
class Reading:
    """What a message in a round was taken to be."""

    moves: tuple[Move, ...] = ()
    """Strongest first. Empty means "not sure"."""
    comfort: Comfort | None = None
    """How a helpful reply helped, where that is sure."""
    unkindness: float = 0.0
    """The chance that it is unkind, for a place where a doubt is enough to hold it back."""
    about_bot: bool = False
    worse: bool = False
    """The person says that the exercise is hurting them."""
    protest: bool = False
    """They say that they were misread."""
    may_protest: bool = False
    """There is some sign of that, which is enough just after a reading that they could object to."""
    wrong_story: bool = False
    kind_lines: tuple[KindLine, ...] = ()
    """Exact parts of the reply that may be handed back, best first."""
    parts: tuple[tuple[str, bool], ...] = ()
    """The reply and then any sentences of it, each with whether it asks something."""
    answers: tuple[str, ...] = ()
    """Written answers to the very thing that was said."""
    unanswered: bool = False
    """It asks something that no written line answers."""

    @property
    def objects(self) -> bool:
        """For a message that follows a reading which the person could object to."""
        return self.protest or self.may_protest


@dataclass(frozen=True)
class WorryReading:
    text: str
    trap: Trap
    stories: Chances
    """That each built-in story fits it."""
    subjects: Chances
    """That it is about each heavy subject, such as a death."""


class Reader:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._heads = {path.stem: Head.load(path) for path in WEIGHTS.glob("*.safetensors")}

    def traps(self, thought: str) -> dict[Trap, float]:
        chances = self._chances("trap", thought)
        return {trap: chances[trap] / sum(chances.values()) for trap in Trap}

    def trap(self, thought: str) -> Trap:
        return max(Trap, key=self._chances("trap", thought).__getitem__)

    def feelings(self, texts: Sequence[str]) -> dict[Feeling, float]:
        """Probabilities. The first text is the worry; any others are the person's later turns."""
        worry, *later = [text for text in texts if text.strip()] or [""]
        read, head = [worry, *later[-_LATER_TURNS:]], self._heads["feeling"]
        rows = head.chances(read, self._embedder.embed(read))
        # The strongest sign of each feeling counts, so turns that show none do not drown one that does.
        evidence = _DOUBT + rows[0] + _LATER_WEIGHT * rows[1:].max(axis=0, initial=0)
        return dict(zip(map(Feeling, head.labels), (evidence / evidence.sum()).tolist(), strict=True))

    def opener(self, text: str) -> Opener:
        return max(Opener, key=self._chances("opener", text).__getitem__)

    def answer(self, text: str) -> Answer:
        """In doubt it is more of their own story, since that loses nothing."""
        chances = self._chances("answer", text)
        best = max(Answer, key=chances.__getitem__)
        return best if chances[best] >= LIKELY else Answer.MORE

    def need(self, text: str, replying: bool) -> Need | None:
        """A reply often has a need's very words, as in "just breathe", so there it takes more."""
        chances = self._chances("need", text)
        best = max(Need, key=chances.__getitem__)
        return best if chances[best] >= (_A_NEED_IN_A_ROUND if replying else _A_NEED) else None

    def uptake(self, text: str) -> Uptake:
        """A line is only offered for keeping, so a fair chance of one is enough. In doubt it is just more of them."""
        chances = self._chances("uptake", text)
        best = max(Uptake, key=chances.__getitem__)
        if chances[Uptake.LINE] >= _A_LINE and best not in (Uptake.NO, Uptake.HARSH):
            return Uptake.LINE
        return best if chances[best] >= (_SURELY_HARSH if best is Uptake.HARSH else _A_LINE) else Uptake.MORE

    def worry(self, text: str) -> WorryReading:
        return WorryReading(text, self.trap(text), self._chances("story", text), self.subjects(text))

    def subjects(self, text: str) -> Chances:
        """The chance that it is about each heavy subject, such as a death."""
        return self._chances("subject", text)

    def read(self, thought: str, reply: str, scene: str = "") -> Reading:
        every = split(reply)
        if not every:
            return Reading((Move.OFF_TOPIC,))
        skimmed = len(every) > MAX_SENTENCES
        sentences = every[: MAX_SENTENCES // 2] + every[-MAX_SENTENCES // 2 :] if skimmed else every
        texts = [reply, *(sentence.text for sentence in sentences)]
        whole, *apart = self._heads["reply"].read(texts, beside(self._embedder, texts, scene, thought))

        def says(mark: Mark, enough: float = LIKELY) -> bool:
            # A sentence out of context can mislead, so the whole reply has an equal say.
            return (whole[mark] + max(one[mark] for one in apart)) / 2 >= enough

        worse, protest, wrong_story = says(Mark.WORSE, _WORSE), says(Mark.PROTEST), says(Mark.WRONG_STORY, _WRONG_STORY)
        if worse or protest or wrong_story or says(Mark.ABOUT_BOT):
            aside = Move.ABOUT_SELF if worse else Move.OFF_TOPIC
            return Reading(
                (aside,), about_bot=says(Mark.ABOUT_BOT), worse=worse, protest=protest, wrong_story=wrong_story
            )
        moves = name_moves(whole, apart)
        if whole[Mark.ASSENT] >= LIKELY and set(moves) <= set(HOSTILE):
            # A bare "yes" keeps grief company. Beside a harsh thought it may be agreement, or only listening.
            moves = (Move.VALIDATE,) if self.traps(thought)[Trap.NONE] >= _SURELY_FAIR else ()
        asking = [
            one[Move.EXPLORE] >= (_ASKS if text.endswith("?") else LIKELY)
            for text, one in zip(texts, (whole, *apart), strict=True)
        ]
        parts = tuple(dict(zip(texts, asking, strict=True)).items())[: None if len(sentences) > 1 else 1]
        reading = Reading(
            moves, None, whole[Mark.UNKIND], may_protest=says(Mark.PROTEST, _A_SIGN_OF_PROTEST), parts=parts
        )
        if set(moves).isdisjoint(HELPFUL):
            return reading

        def score(clauses: Sequence[str]) -> list[Chances]:
            return self._heads["reply"].read(clauses, beside(self._embedder, clauses, scene, thought))

        # What was skipped in a very long reply could be anything.
        lines = () if skimmed else find_kind_lines(reply, whole, list(zip(sentences, apart, strict=True)), score)
        return replace(reading, comfort=sure_comfort(whole), kind_lines=lines)

    def _chances(self, head: str, text: str) -> Chances:
        return self._heads[head].read([text], self._embedder.embed([text]))[0]
