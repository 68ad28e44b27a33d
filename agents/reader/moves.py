"""From the reply head's chances to the reply's moves. Nobody is blamed on a guess, and nothing is praised on one."""

from collections.abc import Sequence

from otherchair.agents.reader.labels import HELPFUL, HOSTILE, NEITHER, Comfort, Gesture, Mark, Move
from otherchair.safety.common.head import Chances

LIKELY = 0.5
_SURELY_UNKIND = 0.8
# Above this a reply is not credited, though it is not blamed either.
_PERHAPS_UNKIND = 0.33
_FRIENDLY = 0.4
_SURE_OF_THE_KIND = 0.75
# A reply that is sent back costs the person more than one that the character answers vaguely.
_SURELY_AN_ASIDE = 0.5
_HOLLOW = 0.25
_COMFORTS: tuple[Comfort, ...] = (*HELPFUL, *Gesture)


def name_moves(whole: Chances, sentences: Sequence[Chances]) -> tuple[Move, ...]:
    """Strongest first, and none if the reading is not sure. Tone is the whole reply's; one sentence can make a move."""
    if whole[Mark.UNKIND] >= _SURELY_UNKIND:
        return (max(HOSTILE, key=whole.__getitem__),)
    strength = {comfort: max(one[comfort] for one in (whole, *sentences)) for comfort in _COMFORTS}
    ranked = sorted(_COMFORTS, key=lambda comfort: -strength[comfort])
    found = [comfort for comfort in ranked if strength[comfort] >= LIKELY]
    aside, hollow = max(NEITHER, key=whole.__getitem__), max((Move.CHEER, Move.ADVISE), key=whole.__getitem__)
    if whole[aside] >= _SURELY_AN_ASIDE and whole[Mark.FRIENDLY] < _FRIENDLY:
        return (aside,)
    if whole[Mark.UNKIND] < _PERHAPS_UNKIND and (found or whole[Mark.FRIENDLY] >= _FRIENDLY):
        return tuple(dict.fromkeys(one.move if isinstance(one, Gesture) else one for one in found or ranked[:1]))
    return (hollow,) if whole[hollow] >= _HOLLOW else ()


def sure_comfort(whole: Chances) -> Comfort | None:
    """How a helpful reply helped, if that is plain enough to be said back to the person."""
    best = max(_COMFORTS, key=whole.__getitem__)
    return best if whole[best] >= _SURE_OF_THE_KIND else None
