"""A plain support chatbot: the person talks about their worry, and it listens. No story, and no change of seats."""

from typing import Any

from pydantic import model_validator

from otherchair.agents.cast.listener import SUPPORT
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.needs.listening_chat import ListeningChat
from otherchair.agents.messages.outgoing import Awaiting, phrase


class SupportChat(ListeningChat):
    name = "support_chat"
    listener = SUPPORT

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, state: dict[str, Any]) -> dict[str, Any]:
        """Release 05ce9cb kept the answers in a story that was never told."""
        return state | {"answers": state["story"]["said"]} if state.get("story") else state

    def _begin(self, turn: Turn) -> None:
        turn.out.say(phrase("support-begins"))
        turn.out.ask(phrase("ask-worry"), buttons=self.buttons, awaiting=Awaiting.WORRY)
