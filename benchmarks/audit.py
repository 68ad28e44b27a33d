"""Compares what a person wrote with what the bot stored, and checks what the person was sent."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from benchmarks.faults import SIGNATURE
from benchmarks.servers import Received

PROBLEMS = ("lost", "applied twice", "out of order", "wrong person", "broken story", "unfinished")
_LETTERS = {"scene": "s", "character": "c", "guide": "g", "system": ""}


@dataclass
class Visit:
    chat: int
    written: list[str] = field(default_factory=list)
    """The worry and every part of every reply, as of the last look at the store."""
    stored: list[str] = field(default_factory=list)
    """The same, as the store then held them."""
    rounds_stored: int = 0
    journal: list[int] = field(default_factory=list)
    """The number of rounds in each entry."""
    taken_as_late: int = 0
    finished: bool = False


def without_repeats(messages: Sequence[Received]) -> list[Received]:
    """Only a send repeated at once is excused. Any other copy breaks the story."""
    sends: list[list[Received]] = []
    for one in messages:
        if one.joined:
            sends[-1].append(one)
        else:
            # The repeat may be joined to more lines or to fewer, and then the rest follow it.
            sends[len(sends) - bool(sends and _same(sends[-1][0], one)) :] = [[one]]
    return [one for send in sends for one in send]


def _same(sent: Received, again: Received) -> bool:
    """A notice has no style, so when it is joined on it looks like the end of the line before."""
    shorter, longer = sorted((sent.text, again.text), key=len)
    return longer.startswith(f"{shorter}\n\n") or (shorter, sent.buttons) == (longer, again.buttons)


def problems(visit: Visit, messages: Sequence[Received]) -> Counter[str]:
    written, stored = Counter(visit.written), Counter(visit.stored)
    kept = [text for text in dict.fromkeys(visit.stored) if text in written]
    found = Counter(
        {
            "lost": (written - stored).total(),
            "applied twice": sum(stored[text] - 1 for text in kept),
            "out of order": int(kept != [text for text in visit.written if text in stored]),
            "wrong person": sum(text not in written for text in stored),
            "unfinished": int(not visit.finished),
        }
    )
    found["wrong person"] += sum(bool(set(SIGNATURE.findall(one.text)) - {str(visit.chat)}) for one in messages)
    if visit.finished:
        # The last reply's text is dropped as the exercise ends, so it is counted in the journal.
        rounds = visit.rounds_stored + 1
        found["lost"] += sum(visit.journal) < rounds
        found["applied twice"] += sum(visit.journal) > rounds
        found["broken story"] += not _is_whole(without_repeats(messages), rounds)
    return +found


def _is_whole(messages: Sequence[Received], rounds: int) -> bool:
    """Scene, thought, hint and reaction for each round in its turn, then the last scene and the other chair."""
    scenes = [one.text for one in messages if one.voice == "scene"][:-1]
    numbers = [int(number) for scene in scenes for number in re.findall(r"\d+", scene)[:1]]
    shape = "".join(_LETTERS[one.voice] for one in messages)
    return bool(re.fullmatch(f"(scgc){{{rounds}}}s[cg]?", shape)) and numbers == [*range(1, rounds + 1)]
