"""The ways out of the crisis conversation: a misreading, a goodbye, a wish to go back."""

from datetime import timedelta

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.answers import (
    answers_to,
    parting_advice,
)
from otherchair.agents.flows.crisis.danger import Holding
from otherchair.agents.flows.crisis.first_aid import keep_quiet
from otherchair.agents.flows.crisis.knowledge import DETAILS, RISK_QUESTIONS
from otherchair.agents.flows.crisis.listening import (
    FEELINGS,
    likeliest,
)
from otherchair.safety.listening import LIKELY, Heard
from otherchair.safety.signs import Sign

_FOLLOW_UP_AFTER = timedelta(hours=18)


class Leaving(Holding):
    async def _changed_course(self, turn: Turn, heard: Heard, answer: Sign | None) -> bool:
        """Whether the message led out of the conversation, and has had its answer."""
        asked, denies = self.step, heard.denies and heard.says(Sign.DENIES)
        if asked in ("follow_up", "tomorrow") and answer and not heard.says(*FEELINGS):
            turn.due["follow_up"] = turn.now + _FOLLOW_UP_AFTER if answer is Sign.YES else None
            said = self.anyhow(turn, "crisis-will-write" if answer is Sign.YES else "crisis-wont-write")
            if asked == "tomorrow":
                self._rest(turn, said)
            else:
                self._ask(turn, said, "back")
        elif asked == "sure" and answer is Sign.NO:
            said = self.anyhow(turn, "crisis-eased-acted" if self.danger == "acted" else "crisis-eased")
            self.danger = None
            offer = turn.consented and "crisis-misread" not in self.used
            self._ask(turn, [*said, *parting_advice(self, turn)], "follow_up" if offer else "back")
        elif heard.says(Sign.WANTS_EXERCISE) and (self.of_another or asked in ("follow_up", "back")):
            await self._back_to_exercise(turn)
        elif heard.says(Sign.LEAVING) and not (answer and asked in RISK_QUESTIONS):
            self._part(turn, heard)
        elif asked in ("follow_up", "back") and (heard.slight or heard.says(Sign.THANKS, Sign.DENIES, Sign.SAFE)):
            self._ask(turn, [], asked)
        elif heard.says(Sign.WANTS_EXERCISE):
            self._ask_if_sure(turn)
        elif self.danger == "acted" or (self.danger and self.is_safe(heard)):
            # "I don't want to die" reads as a denial, so after an act only the button is one.
            return False
        elif denies and self.trouble:
            # It is the other trouble that they deny.
            self.trouble = None
            self._ask(turn, self.anyhow(turn, f"heard-{Sign.MISHEARD}"))
        elif denies and not self.of_another and not (asked in DETAILS and self.at_risk):
            said = self.anyhow(turn, "crisis-taken-back" if self.at_risk else "crisis-misread")
            self._ask(turn, [*said, *self._keep(turn)], "sure")
        else:
            return False
        return True

    def _part(self, turn: Turn, heard: Heard) -> None:
        if self.danger or self.of_another:
            self._rest(turn, self.anyhow(turn, "another-leaving" if self.of_another else "urgent-leaving"), True)
            return
        pressing = answers_to(self, turn, likeliest(heard, (Sign.MEANS, Sign.PLAN, Sign.DRUNK), LIKELY)[:1])
        said = [*pressing, *self.anyhow(turn, "crisis-leaving"), *parting_advice(self, turn)]
        if turn.consented and "tomorrow" not in self.settled:
            self._ask(turn, said, "tomorrow")
        else:
            self._rest(turn, said)

    async def _back_to_exercise(self, turn: Turn) -> None:
        keep_quiet(turn)
        turn.stack.remove(self)
        await (turn.stack.top.prompt(turn) if not turn.stack.at_home or not turn.consented else turn.run("practice"))
