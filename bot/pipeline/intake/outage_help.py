"""Help for someone in crisis while the store cannot take their message."""

from otherchair.agents.messages.incoming import Event
from otherchair.bot.adapters.messages import Output
from otherchair.bot.pipeline.delivery import Delivery
from otherchair.storage.keys import Conversation


class OutageHelp:
    """The platform offers such a message again and again, and it is answered once."""

    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._helped: set[tuple[str, str]] = set()

    def give(self, conversation: Conversation, event: Event, answer: Output) -> None:
        """Their story stays muted until the crisis itself has been stored."""
        if not self.was_given(event):
            self._helped.add((event.conversation, event.id))
            self._delivery.muted.add(conversation)
            self._delivery.send_from_memory(answer)

    def was_given(self, event: Event) -> bool:
        return (event.conversation, event.id) in self._helped

    def stored(self, conversation: Conversation, event: Event) -> None:
        if self.was_given(event):
            self._helped.discard((event.conversation, event.id))
            self._delivery.muted.discard(conversation)
