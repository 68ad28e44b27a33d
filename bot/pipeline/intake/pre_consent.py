"""Text that came before consent. It waits in memory, briefly, and the press that gives consent brings it along."""

import asyncio
from dataclasses import dataclass

from otherchair.agents.engine.services import Services
from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.records.person import Profile, Session
from otherchair.agents.routing.before_consent import gives_consent, may_be_a_worry, storable_text
from otherchair.safety.common.text import MAX_CHARACTERS
from otherchair.storage.records import Records

_HOLD_SECONDS = 15 * 60


@dataclass
class _Held:
    text: str = ""
    agreed: bool = False
    """Their consent is in the inbox, and not yet in their profile."""


class PreConsentBuffer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._held: dict[str, _Held] = {}

    def storable(self, arrival: Arrival, records: Records) -> Arrival:
        """The arrival as it may be queued."""
        event, held = arrival.event, self._held.get(arrival.event.conversation, _Held())
        if held.agreed or records[Profile].consents_to(self._services.provider):
            return arrival
        if gives_consent(arrival, records[Session].question):
            text = held.text
        else:
            text = storable_text(arrival, self._services.study)
        withheld = bool(event.text) and not text
        return arrival.model_copy(update={"event": event.model_copy(update={"text": text}), "withheld": withheld})

    def note(self, arrival: Arrival, records: Records) -> None:
        """Once it has been queued."""
        name, text, question = arrival.event.conversation, arrival.event.text, records[Session].question
        if (
            arrival.verdict.alarming
            or arrival.command == "delete"
            or records[Profile].consents_to(self._services.provider)
        ):
            self._held.pop(name, None)
        elif gives_consent(arrival, question):
            held = self._of(name)
            held.text, held.agreed = "", True
        elif may_be_a_worry(arrival, question) and not self._of(name).agreed:
            self._of(name).text = f"{self._of(name).text}\n{text}".strip()[-MAX_CHARACTERS:]

    def _of(self, name: str) -> _Held:
        if name not in self._held:
            # A timer, because a cache drops what has expired only when it is next used.
            asyncio.get_running_loop().call_later(_HOLD_SECONDS, self._held.pop, name, None)
        return self._held.setdefault(name, _Held())
