"""What a crisis conversation has learnt, and so which question comes next."""

from typing import Literal

from otherchair.agents.flows.crisis.listening import Listening
from otherchair.safety.listening import PLAUSIBLE, Heard, Sign

Step = Literal[
    # How near the danger is.
    "direct", "safe", "plan", "means", "when",
    # What could help.
    "story", "someone", "tell", "where", "line", "care", "coping", "paper", "reason", "support", "tomorrow",
    # While the danger is immediate.
    "near", "away", "calling", "holding",
    # When it is someone else's.
    "with_them",
    # The way back.
    "sure", "follow_up", "back",
]  # fmt: skip

RISK_QUESTIONS: tuple[Step, ...] = ("direct", "safe", "plan", "means", "when")
OFFERS: tuple[Step, ...] = ("tell", "line", "care", "coping", "tomorrow", "follow_up", "away", "calling")
OPEN_QUESTIONS: tuple[Step, ...] = ("story", "paper", "reason", "support", "holding", "where")
WAY_BACK: tuple[Step, ...] = ("sure", "follow_up", "back")

# A sign answers a question whatever word it comes with: "no, I won't do anything" is a yes to "are you safe?".
_IMPLIED: dict[Step, tuple[tuple[Sign, ...], tuple[Sign, ...]]] = {
    "direct": ((Sign.THOUGHTS, Sign.PLAN), (Sign.DENIES, Sign.PAST)),
    "safe": ((Sign.SAFE,), ()),
    "plan": ((Sign.PLAN,), (Sign.NO_PLAN,)),
    "means": ((), (Sign.NO_PLAN,)),
    "when": ((), (Sign.NO_PLAN, Sign.SAFE)),
    "someone": ((Sign.HAS_SOMEONE,), (Sign.NOBODY,)),
    "near": ((Sign.HAS_SOMEONE,), (Sign.NOBODY,)),
    "sure": ((Sign.THOUGHTS, Sign.PLAN), (Sign.DENIES, Sign.PAST)),
    **dict.fromkeys(OFFERS, ((Sign.WILL_DO,), (Sign.REFUSES,))),
}
# What is said unasked makes these questions needless.
_SETTLES: dict[Sign, tuple[Step, ...]] = {
    Sign.PLAN: ("direct", "plan"),
    Sign.NO_PLAN: ("plan", "means", "when"),
    Sign.SAFE: ("safe",),
    Sign.HAS_SOMEONE: ("someone", "near"),
    Sign.NOBODY: ("someone", "tell", "near"),
    Sign.REFUSES: ("line", "where"),
    Sign.LET_DOWN: ("line",),
    Sign.REASON: ("reason",),
    Sign.ASKS_PLAN: ("coping",),
    Sign.PAIN_LOSS: ("story",),
    Sign.PAIN_MONEY: ("story",),
    Sign.PAIN_OTHER: ("story",),
}


class Knowledge(Listening):
    """It holds none of their words, and goes when the conversation closes."""

    step: Step
    """The question that is open."""
    danger: Literal["near", "acted"] | None = None
    of_another: bool = False
    settled: list[Step] = []
    """Questions that have been asked, or that need not be."""
    affirmed: list[Step] = []
    answers: int = 0
    """How many messages it has answered."""

    def answer_in(self, heard: Heard, alarming: bool) -> Sign | None:
        """Yes, no or maybe, to the open question."""
        answer = self._said_or_implied(heard)
        if self.step != "safe" or self.of_another:
            return answer
        # An alarming answer is not a yes, and "safe until a day that I have chosen" is nothing to be glad of.
        for_now = answer is Sign.YES and heard.chance(Sign.PLAN, Sign.DANGER) >= PLAUSIBLE
        return Sign.MAYBE if for_now or (alarming and not (answer or heard.denies)) else answer

    def _said_or_implied(self, heard: Heard) -> Sign | None:
        yes, no = _IMPLIED.get(self.step, ((), ()))
        if yes and heard.says(*yes):
            return Sign.YES
        if no and heard.says(*no):
            return Sign.NO
        answer = heard.answer
        if self.step in OPEN_QUESTIONS or heard.chance(Sign.ANGRY) >= PLAUSIBLE:
            # "A walk, maybe" and «да отстань» answer nothing, unless the word stands by itself.
            return answer if answer and heard.chance(answer) == 1 else None
        echoes = heard.for_now and self.step == "direct" and "ask-direct-now" in self.used
        if answer is Sign.NO and heard.hedged and not echoes and self.step in ("direct", "sure"):
            return Sign.MAYBE
        if self.step == "means" and not (answer or heard.slight or heard.chance(*Sign) >= PLAUSIBLE):
            # What cannot be placed here is most likely a thing, or where it is kept.
            return Sign.MAYBE
        return answer or (Sign.YES if heard.agrees and self.step in OFFERS else None)

    def learn(self, heard: Heard, answer: Sign | None) -> None:
        if self.step == "safe":
            self.settle("direct", "safe")
        self.settle(*(step for sign, steps in _SETTLES.items() if heard.says(sign) for step in steps))
        told: dict[Step, Sign] = {"plan": Sign.PLAN, "someone": Sign.HAS_SOMEONE, "direct": Sign.THOUGHTS}
        affirmed = [step for step, sign in told.items() if heard.says(sign)]
        if answer is Sign.YES or (answer is Sign.MAYBE and self.step in RISK_QUESTIONS):
            affirmed.append(self.step)
        self.affirmed = [*dict.fromkeys((*self.affirmed, *affirmed))]
        if answer is Sign.NO and (self.step == "plan" or (self.step == "direct" and "direct" not in self.affirmed)):
            self.settle("plan", "means", "when")

    def settle(self, *steps: Step) -> None:
        self.settled = [*dict.fromkeys((*self.settled, *steps))]

    def reopen(self, *steps: Step) -> None:
        self.settled = [step for step in self.settled if step not in steps]

    def next_step(self, country_known: bool) -> Step:
        where: list[Step] = [] if country_known else ["where"]
        order: list[Step]
        if self.of_another:
            order = ["with_them", *where]
        elif self.danger:
            order = ["near", *where, "calling"] if self.danger == "acted" else ["near", "away", *where, "calling"]
        else:
            when: list[Step] = ["when"] if {"plan", "means"} & {*self.affirmed} else []
            tell: list[Step] = ["tell"] if "someone" in self.affirmed else []
            order = ["direct", "safe", "plan", "means", *when, "story", "someone", *tell]
            order += ["care", "coping", *where, "line", "reason"]
        return next((step for step in order if step not in self.settled), "holding" if self.danger else "support")
