"""From the reply head's chances, for a whole reply and for each sentence, to the reply's moves."""

from collections.abc import Mapping, Sequence

from otherchair.agents.reader.labels import HELPFUL, HOSTILE, NEITHER, Mark, Move

Chances = Mapping[str, float]

_LIKELY = 0.5
_THRESHOLDS = dict.fromkeys(Move, _LIKELY)
# With nothing over its threshold, the best guess still counts from here.
_PLAUSIBLE = 0.25


def name_moves(whole: Chances, sentences: Sequence[Chances]) -> tuple[Move, ...]:
    """Strongest first."""
    strength = {move: _strength(move, whole, sentences) for move in Move}
    found = {move for move in Move if strength[move] >= _THRESHOLDS[move]}
    if _blend(Mark.UNKIND, whole, sentences) >= _LIKELY:
        found.add(max(HOSTILE, key=strength.__getitem__))
    elif whole[Mark.KIND] >= _LIKELY:
        found -= {*HOSTILE, *NEITHER}
        found.add(max(HELPFUL, key=strength.__getitem__))
    if not found:
        best = max((move for move in Move if move not in HOSTILE), key=strength.__getitem__)
        found = {best} if strength[best] >= _PLAUSIBLE else set()
    return tuple(sorted(_reconcile(found, whole), key=lambda move: (-strength[move], move)))


def _strength(move: Move, whole: Chances, sentences: Sequence[Chances]) -> float:
    if move in NEITHER:
        # These stop the round, so they have to be true of the reply as a whole.
        return (whole[move] + sum(sentence[move] for sentence in sentences) / len(sentences)) / 2
    if move in HOSTILE:
        return _blend(move, whole, sentences)
    return max(chances[move] for chances in (whole, *sentences))


def _blend(label: str, whole: Chances, sentences: Sequence[Chances]) -> float:
    """A sentence out of context ("Useless?") can look hostile, so the whole reply has an equal say."""
    return (whole[label] + max(sentence[label] for sentence in sentences)) / 2


def _reconcile(found: set[Move], whole: Chances) -> set[Move]:
    if whole[Mark.SARCASM] >= _LIKELY and found.intersection(HOSTILE):
        # Sarcasm borrows the words of comfort.
        return found.intersection(HOSTILE)
    if found.intersection(HELPFUL):
        # Cheer is only empty, and advice only bare, when nothing comes with it.
        return found - {*NEITHER, Move.CHEER, Move.ADVISE}
    return found.difference(NEITHER) or found
