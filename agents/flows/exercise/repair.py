"""After a real failure: one apology that names it, and a way to mend it."""

from datetime import timedelta
from typing import Literal

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.results import RepairChosen
from otherchair.agents.engine.turn import Turn
from otherchair.agents.messages.outgoing import Awaiting, Phrase, button, phrase
from otherchair.agents.reader.labels import Feeling, Opener
from otherchair.agents.records.exercise import Story

LONG_WAIT = timedelta(seconds=15)

Failure = Literal["wait", "unlike", "misheard"]
_STATES = {Feeling.ANXIETY: "anxious", Feeling.ANGER: "angry", Feeling.SHAME: "ashamed", Feeling.GUILT: "ashamed"}


def apology(story: Story, failure: Failure) -> list[Phrase]:
    """Nothing the second time: more apologies would be one more thing for the person to deal with."""
    if failure in story.apologised:
        return []
    story.apologised.append(failure)
    return [phrase(f"sorry-{failure}", state=_STATES.get(story.feeling, "low") if story.feeling else "low")]


class Repair(Flow):
    """Opens above the exercise, and hands it the person's choice."""

    name = "repair"
    in_exercise = True

    opening: list[Phrase]
    can_take_back: bool
    retelling: bool = False
    held: str = ""
    """What they wrote before choosing: an explanation, unless they then say that it is the worry."""

    async def prompt(self, turn: Turn) -> None:
        offered = {
            "another_scene": True,
            "retell": turn.personal,
            "from_that": self.held,
            "take_back": self.can_take_back,
        }
        buttons = [button(action) for action in offered if offered[action]]
        turn.out.ask(*self.opening, phrase("mend-choice"), buttons=[*buttons, button("skip", "carry-on")])
        self.opening, self.retelling = [], False

    async def hear(self, turn: Turn, text: str) -> None:
        if self.retelling and await turn.services.analyser.opener(text) is not Opener.GREETING:
            turn.stack.remove(self)
            await turn.stack.top.on_result(turn, RepairChosen("retell", text))
            return
        self.held = text if turn.personal else ""
        await self.prompt(turn)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "retell":
            self.retelling = True
            turn.out.ask(phrase("ask-retell"), buttons=[button("skip", "carry-on")], awaiting=Awaiting.WORRY)
        elif action == "skip":
            await turn.close(self)
        else:
            turn.stack.remove(self)
            await turn.stack.top.on_result(turn, RepairChosen(action, self.held if action == "from_that" else ""))
