"""The crisis conversation while the danger is immediate."""

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.answers import answers_to
from otherchair.agents.flows.crisis.knowledge import DETAILS, Step
from otherchair.agents.flows.crisis.listening import COMPLAINTS, OBSTACLES, REQUESTS
from otherchair.agents.flows.crisis.questions import Questioning, names_emergency_number
from otherchair.agents.messages.outgoing import Part
from otherchair.safety.listening import PLAUSIBLE, Heard
from otherchair.safety.signs import Sign

_DOUBTS = (Sign.SAFE, Sign.NO_PLAN, Sign.MISHEARD, Sign.BETTER)
_MOST_SAFE_QUESTIONS = 4


class Holding(Questioning):
    def _endanger(self, acted: bool) -> None:
        if self.danger is None:
            self.reopen("near", "away", "calling", "where", "safe")
        self.danger = "acted" if acted or self.danger == "acted" else "near"

    def _hear_of_danger(self, turn: Turn, heard: Heard, answer: Sign | None) -> list[Part]:
        """The emergency instruction, for what only the open question or the rest of the conversation makes grave."""
        if self.danger or self.of_another:
            return []
        if heard.says(Sign.DATED) and "call-dated" not in self.used:
            key = "call-dated"
            if heard.says(Sign.SAFE):
                return [*self.anyhow(turn, key)]
        elif (self.step, answer) in (("safe", Sign.NO), ("when", Sign.YES)):
            key = "crisis-not-safe"
        else:
            return []
        self._endanger(acted=False)
        self.calls += 1
        if key == "crisis-not-safe":
            self.told, self.settled = [*self.told, Sign.DANGER], [*self.settled, "safe"]
        return [*self.anyhow(turn, key)]

    def _hold(self, turn: Turn, said: list[Part], heard: Heard, in_view: bool, pending: bool) -> None:
        """Every answer has the emergency number."""
        doubts = self.danger == "near" and heard.chance(*_DOUBTS) >= PLAUSIBLE
        calmer = (doubts or heard.says(Sign.SAFER)) and not heard.grave
        step: Step | None = None
        if calmer and self.danger == "acted":
            self.settle("near", "where", "calling")
        elif calmer and self.step != "safe" and self.used.get("ask-safe", 0) < _MOST_SAFE_QUESTIONS:
            step = "safe"
        elif pending and self.step in ("near", "away") and self.used.get(f"ask-{self.step}", 0) < 2:
            step = self.step
        if not (
            in_view
            or names_emergency_number(turn, said, self.needs_ambulance)
            or (step or self._next(turn)) == "calling"
        ):
            eased = calmer or (self.danger == "acted" and Sign.SAFER in self.told)
            keep = self.anyhow(turn, f"keep-calmer-{self.danger}" if eased else f"keep-{self.danger}")
            # What has not been understood may be graver, and so the instruction goes first.
            understood = calmer or heard.slight or heard.says(*OBSTACLES, *REQUESTS, *COMPLAINTS, Sign.WILL_DO)
            farewell = heard.says(Sign.ASKS_NOTE, Sign.ASKS_METHOD)
            said = [*said, *keep] if understood and not farewell else [*keep, *said]
        self._ask(turn, said, step)

    def _hear_of_safety(self, turn: Turn, heard: Heard, signs: list[Sign]) -> None:
        if self.danger == "acted":
            # Feeling well says nothing about what has been done.
            self._ask(turn, self.anyhow(turn, "crisis-still-a-doctor"))
            return
        self.danger = None
        self.settle("direct", "safe")
        planned = {Sign.PLAN, Sign.DATED, Sign.MEANS, Sign.SAFER} & {*self.told}
        if misheard := heard.says(Sign.MISHEARD, Sign.DENIES, Sign.NO_PLAN) and not planned:
            self.settle(*DETAILS)
        elif "said-away-yes" in self.used or Sign.SAFER in self.told:
            self.settle(*DETAILS, "story", "someone", "tell")
        said = self.anyhow(turn, "crisis-overreacted" if misheard else "crisis-safe-again")
        asking = [sign for sign in signs if sign in (*OBSTACLES, *REQUESTS) and sign is not Sign.REFUSES]
        self._ask(turn, [*said, *answers_to(self, turn, asking[:1])])

    def _misheard_an_act(self, turn: Turn) -> None:
        self.danger = None
        self._ask(turn, self.anyhow(turn, "crisis-not-acted"), "safe")
