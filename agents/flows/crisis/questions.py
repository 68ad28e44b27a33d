"""How the crisis conversation ends each answer: with one question and its buttons, or with none."""

from collections.abc import Sequence

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.help import emergency
from otherchair.agents.flows.crisis.knowledge import DETAILS, Knowledge, Step
from otherchair.agents.messages.outgoing import Button, Part, Phrase, Question, button, phrase
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Topic

_YES_UNSURE_NO = [button("yes"), button("unsure"), button("no")]
_BUTTONS: dict[Step, list[Button]] = {
    **dict.fromkeys(("direct", "plan", "means", "when", "with_them"), _YES_UNSURE_NO),
    **dict.fromkeys(("tell", "line", "care", "near", "away", "calling"), _YES_UNSURE_NO[::2]),
    **dict.fromkeys(("follow_up", "tomorrow"), [button("yes", "follow-up"), button("skip", "no-thanks")]),  # noqa: RUF024
    "safe": [button("not_safe"), button("unsure"), button("safe")],
    "sure": [button("still_there"), button("unsure"), button("eased")],
    "back": [button("rest"), button("exercise", "back-to-exercise"), button("/lines")],
    "holding": [button("safe"), button("/lines")],
}


class Questioning(Knowledge):
    stayed: bool = False
    """The last answer stayed with what they had said, and did not move on."""
    trouble: Topic | None = None
    """Another trouble that has come up on the way."""

    @property
    def concern(self) -> Topic | None:
        return self.trouble

    def _ask(self, turn: Turn, said: Sequence[Part], step: Step | None = None, wording: str | None = None) -> None:
        self.step = step or self._next(turn)
        self.settle(self.step)
        key = f"ask-{self.step}"
        if wording and self.step == "direct":
            self.used[key], key = 1, wording
        if self.step not in ("support", "holding"):
            self.stayed = False
            self._put(turn, [*said, *self.anyhow(turn, key)])
            return
        # With nothing left to ask, every other answer stands alone.
        key, self.stayed = "ask-another" if self.of_another else key, not self.stayed
        needless = "?" in _text_of(turn, said) or (self.danger and Sign.SAFER in self.told)
        asking = self.fresh(turn, key) if self.stayed and not needless else []
        self._put(turn, [*said, *asking] or self.anyhow(turn, key))

    def _stay(self, turn: Turn, said: list[Part], step: Step) -> None:
        """Going straight on to the next question would make a form of it."""
        self.step, self.stayed = step, True
        self.settle(step)
        self._put(turn, said or self.anyhow(turn, "crisis-listening"))

    def _ask_if_sure(self, turn: Turn) -> None:
        self._ask(turn, self._keep(turn), "sure")

    def _next(self, turn: Turn) -> Step:
        return self.next_step(turn.profile.country is not None)

    def _rest(self, turn: Turn, said: Sequence[Part], in_view: bool = False) -> Question:
        """Says this and asks nothing."""
        self.step = "holding" if self.danger else "support"
        return self._put(turn, [*said, *([] if in_view else self._keep(turn))])

    def _keep(self, turn: Turn) -> list[Part]:
        return [*self.anyhow(turn, f"keep-{self.danger}")] if self.danger else []

    def _put(self, turn: Turn, parts: Sequence[Part]) -> Question:
        if self.step in _BUTTONS and (self.step, self.danger) != ("holding", "acted"):
            buttons = _BUTTONS[self.step]
        elif self.of_another:
            buttons = [button("/lines"), button("exercise", "back-to-exercise")]
        elif self.danger:
            buttons = [button("/lines")]
        elif {Sign.REFUSES, Sign.WANTS_TALK} & {*self.told}:
            buttons = [button("/lines"), button("steadier")]
        else:
            buttons = [button("message"), button("/lines"), button("ground"), *plan_button(turn), button("steadier")]
        # Whoever was misheard needs a way out that cannot be misheard.
        if self.danger == "acted":
            buttons = [*buttons, button("not_acted")]
        question = self.put(turn, parts, buttons, about_life=not self.of_another)
        if self.step in DETAILS:
            question.asides = [button("steadier"), *question.asides]
        return question


def _text_of(turn: Turn, said: Sequence[Part]) -> str:
    return " ".join(turn.text(part) for part in said if isinstance(part, Phrase))


def plan_button(turn: Turn) -> list[Button]:
    return [button("/plan")] if turn.personal and turn.consented else []


def names_emergency_number(turn: Turn, said: Sequence[Part], medical: bool) -> bool:
    """Which wordings do is the translator's choice, so only the text can tell."""
    number = emergency(turn.services.helplines, turn.profile, medical)
    return turn.text(phrase("emergency-number", number=number)) in _text_of(turn, said)
