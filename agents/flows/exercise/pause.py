"""Two moments outside the story: a pause when it hurts, and coming back after time away."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.grounding import Grounding
from otherchair.agents.messages.outgoing import Phrase, button, phrase
from otherchair.agents.reader.labels import Opener
from otherchair.safety.common.text import MAX_CHARACTERS, clipped


class Pause(Flow):
    name = "pause"
    in_exercise = True

    worse: bool = False
    wished: bool = False
    """They seem to have asked for it, so it needs no explaining."""
    asked: int = 0
    contestable: bool = False
    """It follows a reply that was read as hurtful, which the person may deny."""
    last: bool = False
    """That reply was the last, so this is only their chance to deny it."""

    async def prompt(self, turn: Turn) -> None:
        opening = "pause-again" if self.asked or self.wished else "pause-worse" if self.worse else "pause"
        parts = [phrase("pause-last")] if self.last else [phrase(opening), phrase("pause-choice")]
        buttons = [button("continue"), *([button("meant_kindly")] if self.contestable else []), button("ground")]
        self.asked = turn.out.ask(*parts, buttons=[*buttons, button("/stop")], paced=not self.asked).number

    async def hear(self, turn: Turn, text: str) -> None:
        exercise = turn.stack.below(self)
        if self.contestable and (await turn.services.analyser.read("", text)).objects:
            await self.press(turn, "meant_kindly")
        elif turn.written_before(self.asked) and exercise.busy:
            await exercise.hear(turn, text)
        else:
            turn.out.remind(phrase("pause-heard"))

    async def press(self, turn: Turn, action: str) -> None:
        if action == "ground":
            await turn.open(Grounding())
        elif action == "meant_kindly":
            turn.stack.remove(self)
            await turn.stack.top.press(turn, action)
        else:
            await turn.close(self)


class Return(Flow):
    name = "return"
    in_exercise = True

    recap: Phrase
    held: str = ""
    """What they wrote on coming back: a reply if they resume, a worry if they start afresh."""
    held_is_worry: bool = False

    async def prompt(self, turn: Turn) -> None:
        turn.out.ask(self.recap, phrase("return-choice"), buttons=[button("resume"), button("afresh"), button("/stop")])

    async def hear(self, turn: Turn, text: str) -> None:
        self.held = clipped(f"{self.held}\n{text}".strip(), MAX_CHARACTERS)
        turn.out.remind(phrase("return-heard"))

    async def press(self, turn: Turn, action: str) -> None:
        greeting = not self.held or await turn.services.analyser.opener(self.held) is Opener.GREETING
        if action == "afresh":
            turn.stack.drop_exercise()
            await turn.run("practice", "" if greeting else self.held)
        elif greeting or self.held_is_worry:
            await turn.close(self)
        else:
            turn.stack.remove(self)
            await turn.stack.top.hear(turn, self.held)
