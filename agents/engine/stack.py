"""A person's open flows. The bottom one is always home."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from otherchair.agents.engine.flow import Flow

_Kind = TypeVar("_Kind", bound=Flow)


class FlowStack:
    def __init__(self, flows: Iterable[Flow]) -> None:
        self._flows = list(flows)

    def __iter__(self) -> Iterator[Flow]:
        """From the bottom. The stack may be changed meanwhile."""
        return iter(self._flows.copy())

    def __reversed__(self) -> Iterator[Flow]:
        return iter(self._flows[::-1])

    @property
    def top(self) -> Flow:
        return self._flows[-1]

    @property
    def at_home(self) -> bool:
        return len(self._flows) == 1

    @property
    def in_exercise(self) -> bool:
        return any(flow.in_exercise for flow in self._flows)

    def find(self, kind: type[_Kind]) -> _Kind | None:
        return next((flow for flow in reversed(self) if isinstance(flow, kind)), None)

    def below(self, flow: Flow) -> Flow:
        return self._flows[self._place(flow) - 1]

    def stands_alone(self, flow: Flow) -> bool:
        """Whether nothing but home is open beside it."""
        return len(self._flows) == 2 and self.top is flow

    def push(self, *flows: Flow) -> None:
        """Without asking anything."""
        self._flows += flows

    def put_beneath_top(self, flow: Flow) -> None:
        self._flows.insert(-1, flow)

    def remove(self, *flows: Flow) -> None:
        self._flows = [kept for kept in self._flows if not any(kept is flow for flow in flows)]

    def remove_all(self, *kinds: type[Flow]) -> None:
        self.remove(*(flow for flow in self._flows if isinstance(flow, kinds)))

    def remove_above(self, flow: Flow) -> None:
        del self._flows[self._place(flow) + 1 :]

    def go_home(self) -> None:
        """Leaves only the bottom flow, and that one fresh."""
        self._flows = [type(self._flows[0])()]

    def drop_exercise(self) -> None:
        self.remove(*(flow for flow in self._flows if flow.in_exercise))

    def _place(self, flow: Flow) -> int:
        # Flows with the same state are equal, so `index` would not do.
        return next(place for place, one in enumerate(self._flows) if one is flow)
