"""A person's last few messages, for the screen and the judge. They are kept in memory only, and for an hour."""

from cachetools import TTLCache

from otherchair.agents.messages.incoming import Arrival
from otherchair.safety.common.text import clipped
from otherchair.safety.screen.screen import MOST_EARLIER

_KEPT_SECONDS = 3600
_MOST_PEOPLE = 20_000
_LONGEST = 200


class EarlierMessages:
    def __init__(self) -> None:
        self._kept = TTLCache[str, list[tuple[str, bool]]](_MOST_PEOPLE, _KEPT_SECONDS)

    def of(self, actor: str, only_consented: bool = False) -> list[str]:
        """Oldest first. What came before consent is for the local screen alone."""
        return [text for text, consented in self._kept.get(actor, []) if consented or not only_consented]

    def note(self, arrival: Arrival, consented: bool) -> None:
        """An alarm has its own answer, so the signs that led to it do not count again."""
        actor, text = arrival.event.actor, clipped(arrival.event.text, _LONGEST)
        if arrival.verdict.alarming or arrival.command == "delete":
            self._kept.pop(actor, None)
        elif text and text not in self.of(actor):
            self._kept[actor] = [*self._kept.get(actor, []), (text, consented)][-MOST_EARLIER:]
