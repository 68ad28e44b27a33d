"""A platform's overall limit on sends, shared out by who is waiting."""

import asyncio
import heapq
import itertools
from enum import IntEnum

_UNPROMPTED_SHARE = 1 / 3
_ONE_KEPT_IN = 12
# A send that takes longer stops counting all the same, or a few that hang would hold up the rest.
_LONGEST_WAY_SECONDS = 0.25

Permit = asyncio.Future[None]


class Rank(IntEnum):
    HELP = 0
    """Counted, but never kept waiting."""
    ANSWER = 1
    SEQUEL = 2
    """The person already has something to read."""
    UNPROMPTED = 3


class SendLimit:
    """At most so many sends in any one second, and a third as many reminders. In a queue, the lowest rank is first."""

    def __init__(self, per_second: float) -> None:
        self._free = self._per_second = per_second
        # Places come free in bursts, so without these a full queue would keep first words waiting too.
        self._kept_for_answers = per_second // _ONE_KEPT_IN
        self._free_for_unprompted = max(1, per_second * _UNPROMPTED_SHARE)
        self._waiting: list[tuple[Rank, int, Permit]] = []
        self._on_their_way: dict[Permit, Rank] = {}
        self._order = itertools.count()

    @property
    def wait(self) -> float:
        """In seconds, for the queue of those whom someone is waiting for."""
        return sum(rank < Rank.UNPROMPTED and not turn.done() for rank, _, turn in self._waiting) / self._per_second

    def turn(self, rank: Rank) -> Permit:
        """Done when the send may go. Cancelling it leaves the queue."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (rank, next(self._order), turn))
        self._admit()
        return turn

    def arrived(self, turn: Permit) -> None:
        """The send's second starts now. The platform counts from when it gets a send, and each takes its own time."""
        if (rank := self._on_their_way.pop(turn, None)) is not None:
            turn.get_loop().call_later(1, self._give_back, rank)

    def _admit(self) -> None:
        while self._waiting and self._has_room_for(self._waiting[0][0]):
            rank, _, turn = heapq.heappop(self._waiting)
            if not turn.cancelled():
                turn.set_result(None)
                self._count(rank, -1)
                self._on_their_way[turn] = rank
                turn.get_loop().call_later(_LONGEST_WAY_SECONDS, self.arrived, turn)

    def _has_room_for(self, rank: Rank) -> bool:
        free = self._free - (self._kept_for_answers if rank > Rank.ANSWER else 0)
        return rank is Rank.HELP or (free >= 1 and (rank < Rank.UNPROMPTED or self._free_for_unprompted >= 1))

    def _give_back(self, rank: Rank) -> None:
        self._count(rank, 1)
        self._admit()

    def _count(self, rank: Rank, change: int) -> None:
        self._free += change
        if rank is Rank.UNPROMPTED:
            self._free_for_unprompted += change
