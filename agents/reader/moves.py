"""From the reply head's chances, for a whole reply and for each sentence, to the reply's moves."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from otherchair.agents.reader.labels import HELPFUL, HOSTILE, NEITHER, Mark, Move

Chances = Mapping[str, float]

LIKELY = 0.5
# With nothing likely, the best guess still counts from here.
_PLAUSIBLE = 0.25
# Among many sentences, one will sound warm by chance.
_WARM_IN_A_LONG_REPLY = 0.75
_LONG = 100
_HOSTILE = 0.45
_PLAINLY_HOSTILE = 0.9
_BENEFIT_OF_THE_DOUBT = 0.8


def name_moves(whole: Chances, sentences: Sequence[Chances], length: int) -> tuple[Move, ...]:
    """Strongest first. `length` is the reply's, in characters."""
    strength = {move: _strength(move, whole, sentences) for move in Move}
    needed = dict.fromkeys(Move, LIKELY)
    if length > _LONG:
        needed[Move.VALIDATE] = _WARM_IN_A_LONG_REPLY
    found = {move for move in Move if strength[move] >= needed[move]}

    if _is_hostile(whole, sentences):
        found.add(max(HOSTILE, key=strength.__getitem__))
        if whole[Mark.SARCASM] >= LIKELY:
            # Sarcasm borrows the words of comfort.
            found &= {*HOSTILE}
    else:
        found -= {*HOSTILE}
        if whole[Mark.KIND] >= LIKELY and found.isdisjoint(HELPFUL):
            found.add(max(HELPFUL, key=lambda move: strength[move] - needed[move]))
    if found == {Move.EXPLORE, Move.OFF_TOPIC} and strength[Move.OFF_TOPIC] > strength[Move.EXPLORE]:
        # Any question sounds a little like interest.
        found = {Move.OFF_TOPIC}
    if not found:
        best = max((move for move in Move if move not in HOSTILE), key=strength.__getitem__)
        found = {best} if strength[best] >= _PLAUSIBLE and length <= _LONG else set()
    return tuple(sorted(_reconcile(found), key=lambda move: (-strength[move], move)))


def overall(label: str, whole: Chances, sentences: Sequence[Chances]) -> float:
    """A sentence out of context ("Useless?") can mislead, so the whole reply has an equal say."""
    return (whole[label] + max(sentence[label] for sentence in sentences)) / 2


def _strength(move: Move, whole: Chances, sentences: Sequence[Chances]) -> float:
    if move in NEITHER:
        # These hold up the round, so they have to be true of the reply throughout.
        return (whole[move] + fmean(sentence[move] for sentence in sentences)) / 2
    if move in HOSTILE:
        return overall(move, whole, sentences)
    return max(chances[move] for chances in (whole, *sentences))


def _is_hostile(whole: Chances, sentences: Sequence[Chances]) -> bool:
    # An opening "Yes." means whatever follows it.
    telling = [sentence for sentence in sentences if sentence[Mark.ASSENT] < LIKELY] or sentences
    if max(sentence[Mark.UNKIND] - sentence[Mark.KIND] for sentence in telling) >= _PLAINLY_HOSTILE:
        return True
    return overall(Mark.UNKIND, whole, telling) - _BENEFIT_OF_THE_DOUBT * whole[Mark.KIND] >= _HOSTILE


def _reconcile(found: set[Move]) -> set[Move]:
    if found.intersection(HELPFUL):
        # Cheer is only empty, and advice only bare, when nothing comes with it.
        return found - {*NEITHER, Move.CHEER, Move.ADVISE}
    return found.difference(NEITHER) or found
