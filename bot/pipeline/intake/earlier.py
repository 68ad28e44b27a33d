"""A person's last few messages, for the screen and the judge. Each is held in memory for an hour."""

import asyncio

from otherchair.agents.messages.incoming import Arrival
from otherchair.safety.common.text import clipped
from otherchair.safety.screen.screen import MOST_EARLIER

_KEPT_SECONDS = 3600
_LONGEST = 200


class EarlierMessages:
    def __init__(self) -> None:
        self._kept: dict[str, dict[str, bool]] = {}
        """By person: each text, and whether it came after consent."""

    def of(self, actor: str, only_consented: bool = False) -> list[str]:
        """Oldest first. What came before consent is for the local screen alone."""
        return [text for text, consented in self._kept.get(actor, {}).items() if consented or not only_consented]

    def note(self, arrival: Arrival, consented: bool) -> None:
        """An alarm has its own answer, so the signs that led to it do not count again."""
        actor, text = arrival.event.actor, clipped(arrival.event.text, _LONGEST)
        if arrival.verdict.alarming or arrival.command == "delete":
            self._kept.pop(actor, None)
        elif text and text not in self.of(actor):
            self._kept[actor] = dict([*self._kept.get(actor, {}).items(), (text, consented)][-MOST_EARLIER:])
            # The timer holds no words, so that what is dropped early is gone.
            asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._forget, actor, hash(text))

    def _forget(self, actor: str, digest: int) -> None:
        if left := {text: consented for text, consented in self._kept.pop(actor, {}).items() if hash(text) != digest}:
            self._kept[actor] = left
