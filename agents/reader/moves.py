"""From the reply head's chances to the reply's moves. Nobody is blamed on a guess, and nothing is praised on one."""

from collections.abc import Sequence
from statistics import fmean

from otherchair.agents.reader.labels import HELPFUL, HOSTILE, NEITHER, Comfort, Gesture, Mark, Move
from otherchair.safety.common.head import Chances

LIKELY = 0.5
_SURELY_UNKIND = 0.8
# Above this a reply is not credited, though it is not blamed either.
_PERHAPS_UNKIND, _PERHAPS_UNKIND_IF_FIRM = 0.33, 0.6
_FRIENDLY = 0.4
_A_FAINT_MOVE, _IN_ONE_OF_SEVERAL = 0.3, 0.7
_SURE_OF_THE_KIND = 0.75
# A reply that is sent back costs the person more than one that the character answers vaguely.
_SURELY_AN_ASIDE, _AN_ASIDE_THOUGH_FRIENDLY = 0.5, 0.55
_HOLLOW = 0.25
_COMFORTS: tuple[Comfort, ...] = (*HELPFUL, *Gesture)


def name_moves(whole: Chances, sentences: Sequence[Chances]) -> tuple[Move, ...]:
    """Strongest first, and none if the reading is not sure. One sentence can make a move."""
    several = len(sentences) > 1
    # A long reply that tells of hard things sounds unkind as a whole, so its sentences have an equal say in the tone.
    unkind = (whole[Mark.UNKIND] + fmean(one[Mark.UNKIND] for one in sentences)) / 2 if several else whole[Mark.UNKIND]
    if unkind >= _SURELY_UNKIND or (unkind >= LIKELY and whole[Move.ATTACK] >= _SURE_OF_THE_KIND):
        return (max(HOSTILE, key=whole.__getitem__),)
    strength = {comfort: max(one[comfort] for one in (whole, *sentences)) for comfort in _COMFORTS}
    ranked = sorted(_COMFORTS, key=lambda comfort: -strength[comfort])
    found = [comfort for comfort in ranked if strength[comfort] >= (_IN_ONE_OF_SEVERAL if several else LIKELY)]
    aside, hollow = max(NEITHER, key=whole.__getitem__), max((Move.CHEER, Move.ADVISE), key=whole.__getitem__)
    friendly, firm = whole[Mark.FRIENDLY] >= _FRIENDLY, several and bool(found)
    if not firm and whole[aside] >= (_AN_ASIDE_THOUGH_FRIENDLY if friendly and found else _SURELY_AN_ASIDE):
        return (aside,)
    if not found and friendly and (strength[ranked[0]] >= _A_FAINT_MOVE or whole[Mark.KIND] >= _SURE_OF_THE_KIND):
        found = ranked[:1]
    if found and unkind < (_PERHAPS_UNKIND_IF_FIRM if firm else _PERHAPS_UNKIND):
        return tuple(dict.fromkeys(one.move if isinstance(one, Gesture) else one for one in found))
    return (hollow,) if whole[hollow] >= _HOLLOW else ()


def sure_comfort(whole: Chances) -> Comfort | None:
    """How a helpful reply helped, if that is plain enough to be said back to the person."""
    best = max(_COMFORTS, key=whole.__getitem__)
    return best if whole[best] >= _SURE_OF_THE_KIND else None
