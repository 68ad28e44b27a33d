"""Something might mean risk, so the bot steps out of the story and asks."""

from datetime import timedelta

from otherchair.agents.engine.flow import AWAY, NEVER
from otherchair.agents.engine.risk import joined
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.first_aid import first_aid
from otherchair.agents.flows.crisis.help import help_message
from otherchair.agents.flows.crisis.listening import ASIDES, PAINS, Listening, heard_unless_grave, likeliest
from otherchair.agents.flows.crisis.talk import Crisis
from otherchair.agents.messages.outgoing import GAP, Part, Role, button, phrase
from otherchair.safety.common.text import fingerprint
from otherchair.safety.listening import LIKELY, OWN_LIFE, PLAUSIBLE, Heard
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Level, Verdict

_PRESSED = {"yes": Sign.YES, "unsure": Sign.MAYBE, "no": Sign.NO, "someone_else": Sign.SOMEONE_ELSE}
_AT_RISK = (Sign.THOUGHTS, Sign.PLAN, Sign.DATED, Sign.HURTS_SELF, Sign.ASKS_METHOD, Sign.ASKS_NOTE)
_DESPAIR = (Sign.HOPELESS, Sign.BURDEN, Sign.NO_PLAN)
_MOST_TIMES = 3


async def carry_on(turn: Turn, flow: Listening, held: str) -> None:
    """After a false alarm, the text that raised it goes where it was going."""
    if held and turn.consented:
        turn.session.cleared = fingerprint(held)
        turn.stack.remove(flow)
        await turn.stack.top.hear(turn, held)
    else:
        await turn.close(flow)


class Check(Listening):
    name = "check"

    held: str = ""
    answered: bool = False
    asked: int = 0
    times: int = 0

    @property
    def left_after(self) -> timedelta:
        return AWAY if self.answered else NEVER

    @classmethod
    async def begin(cls, turn: Turn, heard: Heard, held: str) -> None:
        check = cls(held=held)
        turn.stack.push(check)
        if heard.of_another:
            check._ask(turn, *check.fresh(turn, "check-another"), question="check-and-you")
        elif heard.says(Sign.ASKS_METHOD):
            check._ask(turn, *check.fresh(turn, "check-method"))
        else:
            check._ask(turn, phrase("check-once-more" if turn.session.cleared else "check"))

    def covers(self, verdict: Verdict, heard: Heard) -> bool:
        """Whether an alarm is part of the answer to this check, and no new matter."""
        return verdict.topic in OWN_LIFE or (not self.answered and (heard.denies or heard.answer is not None))

    async def prompt(self, turn: Turn) -> None:
        if self.answered:
            self._offer_to_continue(turn)
        else:
            self._ask(turn)

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command in ("start", "practice", "talk") and not self.answered:
            turn.stack.remove_above(self)
            self._ask(turn, *self.fresh(turn, "check-first"))
            return True
        return False

    async def hear(self, turn: Turn, text: str) -> None:
        await self.answer(turn, await heard_unless_grave(turn, text), text)

    async def press(self, turn: Turn, action: str) -> None:
        if action in _PRESSED:
            await self.answer(turn, Heard(signs={_PRESSED[action]: 1.0}), "")
        else:
            await carry_on(turn, self, self.held)

    async def answer(self, turn: Turn, heard: Heard, text: str) -> None:
        alarming = bool(turn.arrival and turn.arrival.verdict.alarming)
        at_risk = heard.chance(*_AT_RISK) >= (PLAUSIBLE if heard.hedged else LIKELY) and not heard.denies
        if heard.of_another or (self.used.get("check-another") and heard.answer is Sign.NO and not at_risk):
            turn.stack.remove(self)
            await Crisis.begin_for_another(turn, heard)
        elif at_risk:
            await self._talk(turn, heard)
        elif heard.says(Sign.WANTS_NUMBER, Sign.WANTS_TEXT) and not heard.answer:
            await turn.run("lines")
        elif self.answered:
            await self._after_a_no(turn, heard, text, alarming)
        elif turn.written_before(self.asked):
            turn.out.remind(phrase("check-read"))
        elif heard.denies or (heard.says(Sign.MISHEARD) and not (heard.answer or heard.says(*_DESPAIR))):
            self._clear(turn, heard)
        elif heard.answer is Sign.NO:
            if heard.hedged and (hedge := self.fresh(turn, "check-hedged")):
                self._ask(turn, *hedge, question="check-passive")
            else:
                self._clear(turn, heard)
        elif heard.answer or alarming or heard.says(*_DESPAIR) or self.times >= _MOST_TIMES:
            # An ambiguous answer to a plain question is a maybe.
            await self._talk(turn, heard)
        elif self.times == _MOST_TIMES - 1:
            # Someone who cannot bring themselves to answer must not go without help.
            turn.out.send(help_message(turn.services.helplines, turn.profile, phrase("check-unanswered"), GAP))
            self._ask(turn)
        else:
            signs = likeliest(heard, ASIDES, LIKELY) + likeliest(heard, PAINS, LIKELY)
            self._ask(turn, *self.fresh(turn, *(f"heard-{sign}" for sign in signs), "check-again"))

    def _ask(self, turn: Turn, *before: Part, question: str = "check-question") -> None:
        self.times += 1
        buttons = [button("yes"), button("unsure"), button("no"), button("someone_else"), button("/lines")]
        asked = self.put(turn, [*before, *self.anyhow(turn, question)], buttons)
        self.asked, asked.asides, asked.reminder = asked.number, [], phrase("check-still-open")

    def _clear(self, turn: Turn, heard: Heard) -> None:
        self.answered = True
        hurting = heard.says(*PAINS, *_DESPAIR, Sign.PAST)
        self._offer_to_continue(turn, phrase("check-cleared-hurting" if hurting else "check-cleared"))

    def _offer_to_continue(self, turn: Turn, *before: Part) -> None:
        buttons = [button("continue"), button("/stop", "not-now")]
        turn.out.ask(*before, phrase("check-onward"), buttons=buttons, role=Role.HELP)

    async def _after_a_no(self, turn: Turn, heard: Heard, text: str, alarming: bool) -> None:
        if heard.says(*_DESPAIR) or (alarming and not heard.denies and heard.answer is not Sign.NO):
            await self._talk(turn, heard, denied=True)
        elif heard.says(*PAINS) and self.held:
            await carry_on(turn, self, joined(turn, self.held, text))
        else:
            await carry_on(turn, self, self.held)

    async def _talk(self, turn: Turn, heard: Heard, denied: bool = False) -> None:
        helplines = turn.services.helplines
        verdict = Verdict(level=Level.IMMINENT if heard.says(Sign.DATED) else Level.CRISIS)
        if denied:
            turn.out.send(help_message(helplines, turn.profile, phrase("check-still-heavy"), GAP))
        elif turn.session.help_given or heard.answer is Sign.YES or heard.says(Sign.THOUGHTS, Sign.DATED):
            turn.out.send(first_aid(helplines, turn.records, verdict))
        else:
            turn.out.send(help_message(helplines, turn.profile, phrase("first-aid-unsure"), GAP))
        turn.session.help_given += 1
        turn.stack.remove(self)
        await Crisis.begin(turn, heard, verdict, self.used | {"ask-direct": 1}, denied)
