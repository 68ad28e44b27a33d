"""The reader's public face. Blocking, and safe to call from several threads."""

from collections.abc import Sequence
from dataclasses import dataclass

from otherchair.agents.reader.features import featurise
from otherchair.agents.reader.head import Head
from otherchair.agents.reader.kind_lines import KindLine, find_kind_lines
from otherchair.agents.reader.labels import HOSTILE, Feeling, Mark, Move, Opener, Trap
from otherchair.agents.reader.moves import LIKELY, Chances, name_moves, overall
from otherchair.agents.reader.sentences import split
from otherchair.safety.common.embeddings import Embedder

__all__ = ["KindLine", "Reader", "Reading"]

MAX_SENTENCES = 20
# A needless offer to pause costs less than a missed one.
_WORSE = 0.4
_SURELY_FAIR = 0.6
_LATER_TURNS = 5
# Later turns are mostly about the character: they settle a vague worry, and seldom overturn a plain one.
_LATER_WEIGHT = 0.6
# Keeps a faint sign from looking certain merely because there is no other.
_DOUBT = 0.03


@dataclass(frozen=True)
class Reading:
    moves: tuple[Move, ...]
    """Strongest first; empty when the reply is on topic but no move fits."""
    about_bot: bool
    """A question about the bot itself; `moves` is then just `off_topic`."""
    worse: bool
    """The person says that the exercise is hurting them."""
    kind_lines: tuple[KindLine, ...]
    """Exact parts of the reply that may be handed back, best first."""


class Reader:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._trap, self._opener, self._reply = Head.load("trap"), Head.load("opener"), Head.load("reply")
        self._feeling = Head.load("feeling")

    def traps(self, thought: str) -> dict[Trap, float]:
        shares = self._trap.shares(featurise(self._embedder, [thought]))
        return {trap: shares[trap] for trap in Trap}

    def trap(self, thought: str) -> Trap:
        shares = self.traps(thought)
        return max(shares, key=shares.__getitem__)

    def feelings(self, texts: Sequence[str]) -> dict[Feeling, float]:
        """Probabilities. The first text is the worry; any others are the person's later turns."""
        worry, *later = [text for text in texts if text.strip()] or [""]
        rows = self._feeling.chances(featurise(self._embedder, [worry, *later[-_LATER_TURNS:]]))
        # The strongest sign of each feeling counts, so turns that show none do not drown one that does.
        evidence = _DOUBT + rows[0] + _LATER_WEIGHT * rows[1:].max(axis=0, initial=0)
        return dict(zip(map(Feeling, self._feeling.labels), (evidence / evidence.sum()).tolist(), strict=True))

    def opener(self, text: str) -> Opener:
        shares = self._opener.shares(featurise(self._embedder, [text]))
        return Opener(max(shares, key=shares.__getitem__))

    def read(self, thought: str, reply: str) -> Reading:
        every = split(reply)
        if not every:
            return Reading((Move.OFF_TOPIC,), about_bot=False, worse=False, kind_lines=())
        skimmed = len(every) > MAX_SENTENCES
        sentences = every[: MAX_SENTENCES // 2] + every[-MAX_SENTENCES // 2 :] if skimmed else every
        whole, *parts = self._score([reply, *(sentence.text for sentence in sentences)])

        worse = overall(Mark.WORSE, whole, parts) >= _WORSE
        if overall(Mark.ABOUT_BOT, whole, parts) >= LIKELY:
            return Reading((Move.OFF_TOPIC,), about_bot=True, worse=worse, kind_lines=())
        moves = name_moves(whole, parts, len(reply))
        if moves == (Move.AGREE,) and whole[Mark.ASSENT] >= LIKELY and self._is_fair(thought):
            moves = (Move.VALIDATE,)
        if worse and whole[Mark.KIND] < LIKELY:
            # A complaint uses the words of sympathy ("this hurts"), and must not be praised as such.
            moves = tuple(move for move in moves if move in HOSTILE) or (Move.ABOUT_SELF,)
        # What was skipped in a very long reply could be anything.
        if skimmed or worse or set(moves).intersection(HOSTILE):
            return Reading(moves, about_bot=False, worse=worse, kind_lines=())
        lines = find_kind_lines(reply, whole, list(zip(sentences, parts, strict=True)), self._score)
        return Reading(moves, about_bot=False, worse=False, kind_lines=lines)

    def _is_fair(self, thought: str) -> bool:
        """Saying "yes" to grief or to a real injustice keeps the character company."""
        return self.traps(thought)[Trap.NONE] >= _SURELY_FAIR

    def _score(self, texts: Sequence[str]) -> list[Chances]:
        if not texts:
            return []
        rows = self._reply.chances(featurise(self._embedder, texts))
        return [dict(zip(self._reply.labels, row.tolist(), strict=True)) for row in rows]
