"""A short conversation outside the exercise: a bounded number of replies, each behind the same gate."""

from otherchair.agents.cast.agent import Agent, Performance, Retries
from otherchair.agents.cast.brief import Brief
from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.hosting import hand_back
from otherchair.agents.engine.risk import Alarm, case_for, screened_again
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.rounds import ABANDONED
from otherchair.agents.library.stories import ROUNDS
from otherchair.agents.messages.outgoing import phrase
from otherchair.agents.models.port import Answer
from otherchair.safety.common.text import MAX_CHARACTERS
from otherchair.safety.verdict import Context, Verdict


class ShortChat(Flow):
    """It ends by handing back to the study that opened it, or else at home."""

    in_exercise = True

    seed: int
    rounds: int = ROUNDS
    heard: str = ""
    """What is being answered."""
    asked: int = 0

    @property
    def gathering(self) -> bool:
        return True

    async def hear(self, turn: Turn, text: str) -> None:
        if len(self.heard) + len(text) > MAX_CHARACTERS:
            turn.out.remind(phrase("too-long-part", limit=MAX_CHARACTERS))
        elif not self.busy and turn.written_before(self.asked):
            # A late part must not answer a line that the person has not yet seen.
            turn.out.remind(phrase("pause-heard"))
        else:
            self.heard, self.busy = f"{self.heard}\n{text}".strip(), True

    async def press(self, turn: Turn, action: str) -> None:
        await self.prompt(turn)

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "stop":
            await self._finish(turn, stopped=True)
        return command == "stop"

    def _take(self, turn: Turn) -> str:
        """The text to answer, which an alarm then leaves nowhere in the flow."""
        heard, self.heard, self.busy = self.heard, "", False
        turn.due["abandoned"] = turn.now + ABANDONED
        return heard

    async def _answer(
        self, turn: Turn, agent: Agent[Answer], brief: Brief, text: str, earlier: list[str], context: Context
    ) -> Performance[Answer]:
        outcome = await screened_again(turn, text, context) or await turn.services.cast.perform_judged(
            agent, brief, Retries(), case_for(turn, text, earlier)
        )
        if isinstance(outcome, Verdict):
            raise Alarm(outcome, text)
        return outcome

    async def _finish(self, turn: Turn, stopped: bool = False) -> None:
        turn.out.say(phrase("stopped" if stopped else "comparison-over"))
        if not hand_back(turn, stopped):
            turn.due["abandoned"] = None
            turn.stack.go_home()
            await turn.stack.top.prompt(turn)
