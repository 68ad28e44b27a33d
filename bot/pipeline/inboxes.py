"""Puts an arrival in its conversation's inbox, for the workers that should have it."""

from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.routing.orchestrator import is_barrier
from otherchair.bot.adapters.base import LOCAL_LANES, SHARED_LANE
from otherchair.bot.adapters.messages import Message, Output
from otherchair.storage.store import Admission, Store


class Inboxes:
    def __init__(self, store: Store, lane: str, per_minute: int) -> None:
        self.store = store
        self._lane, self._per_minute = lane, per_minute

    async def put(self, arrival: Arrival, help_now: Message | None = None, limited: bool = False) -> Admission:
        event = arrival.event
        return await self.store.enqueue(
            self.store.conversation(event.conversation),
            event.id,
            arrival.dumped(),
            # A terminal's scheduler may be the one to notice a platform's due time, but must not take on its work.
            work_lane=self._lane if event.route.lane.startswith(LOCAL_LANES) else SHARED_LANE,
            send_lane=event.route.lane,
            barrier=is_barrier(arrival),
            help_now=Output(route=event.route, item=help_now).dumped() if help_now else None,
            per_minute=self._per_minute if limited else 0,
        )
