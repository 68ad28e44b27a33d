"""What a crisis conversation has learnt, and so which question comes next."""

from typing import Literal

from otherchair.agents.flows.crisis.listening import ASIDES, COMPLAINTS, PAINS, Listening
from otherchair.safety.listening import PLAUSIBLE, TRACE, Heard
from otherchair.safety.signs import Sign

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
ADVICE: dict[Step, int] = {"care": 4, "coping": 6}
"""People leave without a goodbye, so after this many answers each of these comes before any other offer."""

DETAILS: tuple[Step, ...] = ("plan", "means", "when")
_AT_RISK = (Sign.THOUGHTS, Sign.PLAN, Sign.DATED)
# A sign answers a question whatever word it comes with: "no, I won't do anything" is a yes to "are you safe?".
_IMPLIED: dict[Step, tuple[tuple[Sign, ...], tuple[Sign, ...]]] = {
    "direct": (_AT_RISK, (Sign.DENIES,)),
    "safe": ((Sign.SAFE,), ()),
    "plan": ((Sign.PLAN, Sign.DATED, Sign.ASKS_PLAN), (Sign.NO_PLAN,)),
    "means": ((Sign.MEANS,), (Sign.NO_MEANS,)),
    "when": ((), (Sign.NO_PLAN, Sign.SAFE, Sign.DATED)),
    "someone": ((Sign.HAS_SOMEONE,), (Sign.NOBODY,)),
    "near": ((Sign.HAS_SOMEONE, Sign.COMPANY), (Sign.NOBODY, Sign.ALONE)),
    "sure": (_AT_RISK, (Sign.DENIES,)),
    **dict.fromkeys(OFFERS, ((Sign.WILL_DO,), (Sign.REFUSES,))),
}
_VAGUE_PAINS = (Sign.PAIN_LONELY, Sign.PAIN_SHAME, Sign.PAIN_TIRED, Sign.PAIN_NUMB)
# What is said unasked makes these questions needless, or its own answer has covered them.
_SETTLES: dict[Sign, tuple[Step, ...]] = {
    Sign.PLAN: ("direct", "plan"),
    Sign.DATED: ("direct", "plan", "when", "care"),
    Sign.DANGER: ("direct", "safe", "plan", "when"),
    Sign.NO_PLAN: ("plan",),
    Sign.MEANS: ("means",),
    Sign.NO_MEANS: ("means", "away"),
    Sign.SAFE: ("safe",),
    Sign.HAS_SOMEONE: ("someone",),
    Sign.NOBODY: ("someone", "tell", "near"),
    Sign.REFUSES: ("line", "where"),
    Sign.REASON: ("reason",),
    Sign.NO_WORDS: ("tell",),
    Sign.NO_ANSWER: ("tell", "line"),
    **dict.fromkeys((Sign.WILL_DO, Sign.SAFER), ("tell", "near")),
    **dict.fromkeys((Sign.ASKS_NIGHT, Sign.ASKS_CALM), ("coping",)),
    **dict.fromkeys((Sign.LET_DOWN, Sign.FEARS_POLICE, Sign.WANTS_NUMBER, Sign.WANTS_TEXT), ("line",)),
    **dict.fromkeys((Sign.ASKS_CARE, Sign.ASKS_DOCTOR, Sign.TRIED_CARE, Sign.NO_ACCESS, Sign.CANT_PAY), ("care",)),
    **{pain: ("story",) for pain in PAINS if pain not in _VAGUE_PAINS},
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
    calls: int = 0
    """How often the emergency instruction has gone ahead of an answer."""
    refusals: int = 0
    listed: str | None = None
    """The country whose help lines they have been shown."""

    @property
    def owed(self) -> list[Step]:
        return [step for step, after in ADVICE.items() if self.answers >= after and step not in self.settled]

    @property
    def at_risk(self) -> bool:
        """By their own account."""
        return bool(self.danger or {"direct", "plan"} & {*self.affirmed})

    @property
    def needs_ambulance(self) -> bool:
        return self.danger == "acted"

    def is_of_another(self, heard: Heard) -> bool:
        """Whose risk it is, now that this has been said."""
        if self.of_another:
            own = heard.says(Sign.THOUGHTS, Sign.ASKS_METHOD) and not heard.says(Sign.SOMEONE_ELSE)
            return not (own or heard.grave_for_them)
        # Someone who has told of their own risk may well name a relative in the same breath as their decision.
        return heard.of_another and not self.at_risk

    def is_news(self, heard: Heard) -> bool:
        """Whether an alarming message is more than a chosen day that has had its answer."""
        return not (Sign.DATED in self.told and heard.says(Sign.DATED) and not heard.says(Sign.DANGER, Sign.ACTED))

    def is_safe(self, heard: Heard) -> bool:
        """Once a chosen day has had its answer, being safe until then counts."""
        return heard.safe or (Sign.DATED in self.told and heard.says(Sign.SAFE) and not heard.grave)

    def answer_in(self, heard: Heard, alarming: bool) -> Sign | None:
        """Yes, no or maybe, to the open question."""
        answer = self._said_or_implied(heard)
        if self.step != "safe" or self.of_another:
            return answer
        # An alarming answer is not a yes, and "safe until a day that I have chosen" is nothing to be glad of.
        for_now = answer is Sign.YES and heard.chance(Sign.PLAN, Sign.DANGER) >= PLAUSIBLE and not self.is_safe(heard)
        return Sign.MAYBE if for_now or (alarming and not (answer or heard.denies)) else answer

    def _said_or_implied(self, heard: Heard) -> Sign | None:
        yes, no = _IMPLIED.get(self.step, ((), ()))
        if self.step == "near" and heard.answer is Sign.NO and not heard.says(Sign.HAS_SOMEONE):
            # "No, only the baby."
            return Sign.NO
        if yes and heard.says(*yes):
            return Sign.YES
        # Ending the conversation on a misheard no is worse than asking again.
        if self.step == "sure" and (heard.chance(Sign.YES) >= TRACE or heard.says(*COMPLAINTS)) and not heard.answer:
            return Sign.MAYBE
        if no and heard.says(*no):
            return Sign.NO
        answer = heard.answer
        if self.step in OPEN_QUESTIONS or heard.chance(Sign.ANGRY) >= PLAUSIBLE:
            # "A walk, maybe" and «да отстань» answer nothing, unless the word stands by itself.
            return answer if answer and heard.chance(answer) == 1 else None
        echoes = heard.for_now and (self.step == "sure" or "ask-direct-now" in self.used)
        if answer is None and echoes and self.step == "direct":
            return Sign.MAYBE
        if answer is Sign.NO and heard.hedged and not echoes and self.step in ("direct", "sure"):
            return Sign.MAYBE
        if self.step == "means" and not (answer or heard.slight or heard.says(Sign.WONT_SAY, Sign.NO_PLAN, *ASIDES)):
            # Anything else is most likely a thing, or where it is kept.
            return Sign.MAYBE
        return answer or (Sign.YES if heard.agrees and self.step in OFFERS else None)

    def learn(self, heard: Heard, answer: Sign | None) -> None:
        said = [sign for sign in Sign if heard.says(sign)]
        self.told = [*(sign for sign in self.told if sign not in said), *said]
        disclosed = Sign.THOUGHTS in said and not self.at_risk and Sign.NO_PLAN not in self.told
        if disclosed or ({Sign.PLAN, Sign.DATED} & {*said} and "plan" not in self.affirmed):
            # An earlier no had made these needless.
            self.reopen(*(step for step in DETAILS if f"ask-{step}" not in self.used))
        if self.step == "safe" and not heard.grave:
            self.settle("direct", "safe")
        self.settle(*(step for sign in said for step in _SETTLES.get(sign, ())))
        shown: dict[Step, Sign] = {"plan": Sign.PLAN, "someone": Sign.HAS_SOMEONE, "direct": Sign.THOUGHTS}
        affirmed = [step for step, sign in shown.items() if heard.says(sign)]
        if answer is Sign.YES or (answer is Sign.MAYBE and self.step in RISK_QUESTIONS):
            affirmed.append(self.step)
        self.affirmed = [*dict.fromkeys((*self.affirmed, *affirmed))]
        denied = answer is Sign.NO and self.step in ("direct", "plan") and self.step not in self.affirmed
        # "I know how, but I haven't picked a day" still leaves the means to ask about.
        if denied or (Sign.NO_PLAN in said and "plan" not in self.affirmed):
            self.settle(*DETAILS)
        self.refusals += Sign.REFUSES in said
        if self.refusals > 1:
            self.settle("someone", "tell", "care")
        if self.step in DETAILS and {Sign.WONT_SAY, Sign.REFUSES, Sign.ANGRY} & {*said} and not answer:
            # One last question covers both.
            self.settle("when")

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
            order = (
                ["near", *where, "calling"] if self.danger == "acted" else ["near", "away", *where, "calling", "safe"]
            )
            doubtful = Sign.DATED in self.told or Sign.DANGER not in self.told
            # A day that is still far off, or a danger that was only guessed at, must not bring the same call all night.
            order = ["safe", *order] if self.danger == "near" and doubtful else order
        else:
            tell: list[Step] = ["tell"] if "someone" in self.affirmed else []
            order = [*RISK_QUESTIONS, *self.owed, "story", "someone", *tell, *ADVICE, *where, "line", "reason"]
        return next((step for step in order if step not in self.settled), "holding" if self.danger else "support")
