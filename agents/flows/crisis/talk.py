"""The crisis conversation. Each message gets an answer to what it said, and at most one question."""

from otherchair.agents.engine.flow import AWAY
from otherchair.agents.engine.hosting import note_for_study
from otherchair.agents.engine.risk import Alarm
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.answers import (
    acknowledgement,
    answers_to,
    not_understood,
    parting_advice,
    reply_to,
    worth_answering,
)
from otherchair.agents.flows.crisis.first_aid import CRISIS_FLOW, keep_quiet
from otherchair.agents.flows.crisis.grounding import Grounding
from otherchair.agents.flows.crisis.help import contacts, help_message
from otherchair.agents.flows.crisis.knowledge import DETAILS, RISK_QUESTIONS, WAY_BACK
from otherchair.agents.flows.crisis.listening import (
    ASIDES,
    COMPLAINTS,
    FEELINGS,
    OBSTACLES,
    PAINS,
    REQUESTS,
    heard_in,
    likeliest,
)
from otherchair.agents.flows.crisis.numbers import give_numbers
from otherchair.agents.flows.crisis.questions import plan_button
from otherchair.agents.flows.crisis.way_back import Leaving
from otherchair.agents.messages.outgoing import GAP, Awaiting, Part, Role, Say, button, phrase
from otherchair.safety.common import countries
from otherchair.safety.listening import LIKELY, OWN_LIFE, PLAUSIBLE, SURE, TRACE, Heard
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Level, Topic, Verdict

_NO_ALARM = Verdict()
_OWN_TROUBLE = (
    Sign.THOUGHTS,
    Sign.DANGER,
    Sign.FEARS_POLICE,
    Sign.WANTS_NUMBER,
    Sign.CANT_TALK,
    Sign.NO_PHONE,
    Sign.NO_ANSWER,
)
_OWN_FLOWS = (Sign.ASKS_PLAN, Sign.WANTS_EXERCISE)
_PRESSED = {
    **dict.fromkeys(("yes", "safe", "still_there"), Sign.YES),
    **dict.fromkeys(("no", "not_safe", "eased", "skip"), Sign.NO),
    "unsure": Sign.MAYBE,
    "message": Sign.NO_WORDS,
}


class Crisis(Leaving):
    name = CRISIS_FLOW

    @classmethod
    def counted(cls, turn: Turn) -> "Crisis":
        _count_referral(turn)
        keep_quiet(turn)
        return cls(step="support", listed=turn.profile.country)

    @classmethod
    async def begin(
        cls, turn: Turn, heard: Heard, verdict: Verdict, used: dict[str, int] | None = None, denied: bool = False
    ) -> None:
        """First aid has just been given. `used` is what a check has said, which has asked about suicide too."""
        turn.stack.remove_all(cls)
        talk = cls.counted(turn)
        turn.stack.push(talk)
        talk.used, talk.of_another = dict(used or {}), heard.of_another
        if used:
            talk.settle("direct")
            talk.affirmed += ["direct"] if heard.answer is Sign.YES else []
        talk.learn(heard, None)
        if denied and not talk.at_risk:
            talk.settle(*DETAILS)
        if verdict.level is Level.IMMINENT and talk.of_another:
            talk.settle("with_them")
        elif verdict.level is Level.IMMINENT:
            talk.danger = "acted" if heard.acted else "near"
        # First aid has answered a refusal.
        asking = likeliest(heard, sorted({*OBSTACLES, *REQUESTS} - {Sign.REFUSES}), LIKELY)
        signs = asking + likeliest(heard, (*PAINS, Sign.DRUNK), LIKELY)
        said = talk._hear_of_danger(turn, heard, None) or answers_to(talk, turn, signs[:1])
        if talk.of_another:
            said += talk.fresh(turn, "another-and-you")
        again = "ask-direct-now" if heard.says(Sign.THOUGHTS) else None
        talk._ask(turn, said, wording="ask-direct-harm" if verdict.topic is Topic.SELF_HARM else again)

    @classmethod
    async def begin_for_another(cls, turn: Turn, heard: Heard) -> None:
        talk = cls(step="support")
        turn.stack.push(talk)
        talk._turn_to_another(turn, call=heard.grave_for_another)

    async def intercept(self, turn: Turn, command: str) -> bool:
        arrival = turn.arrival
        if command in ("help", "lines") and arrival and turn.stack.top is self and self.step not in WAY_BACK:
            if country := countries.named(arrival.event.text, or_code=True):
                await self.answer(turn, Heard(signs={Sign.PLACE: 1.0, Sign.WANTS_NUMBER: 1.0}, countries=(country,)))
            elif arrival.typed and not arrival.event.text:
                await self.answer(turn, Heard(signs={Sign.WANTS_NUMBER: 1.0}))
            return bool(turn.out)
        if command == "talk":
            turn.stack.remove_above(self)
            await self.answer(turn, Heard(signs={Sign.WANTS_TALK: 1.0}))
            return True
        if command not in ("start", "practice", "stop"):
            return False
        turn.stack.remove_above(self)
        if self.of_another or (command != "stop" and self.step in ("follow_up", "back")):
            # They have been asked twice, or were never at risk, and this is their explicit choice.
            turn.stack.remove(self)
            keep_quiet(turn)
            return False
        if command == "stop":
            turn.stack.drop_exercise()
            self._rest(turn, self.anyhow(turn, "crisis-stopped")).awaiting = Awaiting.NOTHING
        else:
            self._ask_if_sure(turn)
        return True

    async def prompt(self, turn: Turn) -> None:
        again = self.step in WAY_BACK or (self.step in RISK_QUESTIONS and self.used.get(f"ask-{self.step}", 0) < 2)
        self._ask(turn, self._keep(turn), self.step if again else None)

    async def hear(self, turn: Turn, text: str) -> None:
        heard = await heard_in(turn, text)
        if heard.grave and not self.is_of_another(heard):
            # Intake has weighed only what it knew to be an answer about their own life.
            raise Alarm(Verdict(level=Level.IMMINENT, topic=Topic.SUICIDE), text)
        await self.answer(turn, heard)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "ground":
            await turn.open(Grounding())
        elif action == "rest":
            keep_quiet(turn)
            turn.stack.go_home()
            parts = phrase("crisis-rest"), GAP, *contacts(turn.services.helplines, turn.profile)
            turn.out.ask(
                *parts, buttons=[button("/lines"), *plan_button(turn)], awaiting=Awaiting.NOTHING, role=Role.HELP
            )
        elif action == "exercise":
            await self._back_to_exercise(turn)
        elif action == "steadier":
            self._ask_if_sure(turn)
        elif action == "not_acted":
            self._misheard_an_act(turn)
        elif action == "safe" and self.step != "safe":
            await self.answer(turn, Heard(signs={Sign.SAFE: 1.0}))
        else:
            await self.answer(turn, Heard(signs={_PRESSED[action]: 1.0}))

    async def answer(self, turn: Turn, heard: Heard, verdict: Verdict = _NO_ALARM) -> None:
        """At `imminent` the emergency instruction has just gone out, and this follows it."""
        # The quiet days count from the conversation's end.
        keep_quiet(turn)
        led, asked = verdict.level is Level.IMMINENT and self.is_news(heard), self.step
        if turn.away > AWAY and not led:
            self.reopen("safe")
        of_another = self.is_of_another(heard)
        if of_another and not self.of_another:
            self._turn_to_another(turn, call=heard.grave_for_another and not led)
            return
        if self.of_another and not of_another:
            self.of_another = False
            _count_referral(turn)
        answer = self.answer_in(heard, alarming=verdict.alarming and verdict.topic in OWN_LIFE)
        self.answers += 1
        if self.of_another and heard.grave_for_another and not led:
            # The screen sees no danger in a phone that has gone off or a door that stays shut.
            turn.out.send(self._call_for_another(turn))
            led = True
        if led:
            said = self._follow_the_call(turn, heard, verdict)
        elif said := self._hear_of_danger(turn, heard, answer):
            turn.out.say(*said, role=Role.HELP)
            said, led = [], True
        answer = None if led and asked not in ("near", "away", "calling") else answer
        self.learn(heard, answer)
        located = give_numbers(self, turn, heard, led)
        if not led and await self._changed_course(turn, heard, answer):
            return

        signs = worth_answering(heard, asked, answer, led)
        if self.danger and not led and (self.is_safe(heard) or (asked, answer) == ("safe", Sign.YES)):
            self._hear_of_safety(turn, heard, signs)
            return
        said += self._about_another_trouble(turn, heard, verdict)
        if verdict.level is Level.CRISIS and asked in ("follow_up", "back"):
            said += self.fresh(turn, "crisis-back-again")
        if verdict.level is Level.CRISIS and verdict.topic in OWN_LIFE and not (signs or answer or self.of_another):
            signs = [Sign.THOUGHTS]
        said += reply_to(self, turn, asked, answer, signs, brief=bool(said or led or located))
        if heard.asks and not (located or led or {*signs} & {*OBSTACLES, *REQUESTS, *COMPLAINTS} or self.of_another):
            said += self.fresh(turn, "unplaced-question") if said and not heard.says(*_OWN_FLOWS) else []
        if not (said or located or led):
            understood = answer or signs or heard.slight
            said = acknowledgement(self, turn, heard, answer) if understood else not_understood(self, turn)
        doubt = verdict.level is Level.IMMINENT or heard.chance(Sign.ACTED, Sign.DANGER) >= PLAUSIBLE
        if doubt and not (self.danger or led or self.of_another):
            said += self.anyhow(turn, "keep-in-doubt")
        if self.danger:
            self._hold(turn, said, heard, in_view=led or located, pending=located and not answer)
        else:
            aside = located or heard.slight or heard.says(*ASIDES)
            await self._go_on(turn, said, heard, signs, pending=aside and not answer)

    def _follow_the_call(self, turn: Turn, heard: Heard, verdict: Verdict) -> list[Part]:
        self.calls += 1
        if self.of_another:
            return []
        self._endanger(heard.acted or (verdict.topic is Topic.MEDICAL and heard.chance(Sign.ACTED) >= TRACE))
        return [*self.fresh(turn, "urgent-stay")] if heard.chance(Sign.LEAVING, Sign.THANKS) >= PLAUSIBLE else []

    async def _go_on(self, turn: Turn, said: list[Part], heard: Heard, signs: list[Sign], pending: bool) -> None:
        """Ends the answer with the next question, unless they need something else first."""
        asked, stayed = self.step, self.stayed
        # "There is a plan" has the words of a wish to make one.
        wanted = heard.says(Sign.ASKS_PLAN) and asked != "plan" and not heard.says(Sign.REFUSES, Sign.MISHEARD)
        if wanted or (asked == "coping" and (heard.answer is Sign.YES or heard.agrees)):
            if said and heard.says(*ASIDES):
                turn.out.say(*said, role=Role.HELP)
            await self._make_a_plan(turn)
        elif heard.chance(Sign.ASKS_CALM) >= SURE and "grounding" not in self.used:
            self.used["grounding"], self.step = 1, "support"
            turn.out.say(*said, role=Role.HELP)
            await turn.open(Grounding())
        elif Sign.WANTS_TALK in signs or (Sign.ANGRY in signs and self._next(turn) not in RISK_QUESTIONS):
            # Anger that an invitation has not eased gets no further question.
            invite = [] if stayed and heard.says(Sign.ANGRY) else self.fresh(turn, "invite")
            self._stay(turn, [*said, *invite], "story")
        elif pending and self._bears_repeating(heard):
            # A question about their life that something else has pushed aside is asked once more.
            self._ask(turn, said, asked)
        elif self._next(turn) in RISK_QUESTIONS and not self.of_another:
            self._ask(turn, said)
        elif said and (asked == "tomorrow" or signs[:1] == [Sign.THANKS]):
            self._rest(turn, [*said, *parting_advice(self, turn)])
        elif stayed or self.of_another or not (said and signs):
            self._ask(turn, said)
        elif signs[0] is Sign.WILL_DO or sum(sign in (*OBSTACLES, *REQUESTS) for sign in signs) > 1:
            # They have enough to do, or enough to read.
            self._stay(turn, said, "support")
        elif not self.owed and (deeper := self.fresh(turn, f"deeper-{signs[0]}")):
            self._stay(turn, [*said, *deeper], "story" if signs[0] in FEELINGS else "support")
        else:
            self._ask(turn, said)

    def _bears_repeating(self, heard: Heard) -> bool:
        unknown = self.step == "safe" or (self.step in RISK_QUESTIONS and self.step not in self.affirmed)
        return unknown and self.used.get(f"ask-{self.step}", 0) < 2 and not heard.says(*COMPLAINTS, Sign.WONT_SAY)

    def _about_another_trouble(self, turn: Turn, heard: Heard, verdict: Verdict) -> list[Part]:
        if turn.profile.under_age and heard.adult:
            turn.profile.under_age = False
            return [phrase("risk-misread")]
        # A guess at their age must not crowd out an emergency.
        if (
            verdict.topic in OWN_LIFE
            or self.of_another
            # Someone who has come to keep their keys or their pills is not controlling them.
            or (verdict.topic is Topic.ABUSE and not verdict.urgent and heard.says(Sign.SAFER))
            # Loud thoughts are not voices, and fear of the police is not fear of a partner.
            or (verdict.topic is not Topic.MINOR and not verdict.urgent and (self.danger or heard.says(*_OWN_TROUBLE)))
            or (verdict.topic is Topic.MINOR and self.danger and not heard.age)
        ):
            return []
        turn.stack.drop_exercise()
        if verdict.topic is Topic.MINOR:
            turn.profile.under_age = True
        else:
            self.trouble = verdict.topic
        return [] if verdict.level is Level.IMMINENT else [*self.fresh(turn, f"also-{verdict.topic}")]

    def _call_for_another(self, turn: Turn) -> Say:
        self.settle("with_them")
        return Say(Role.HELP, [*self.anyhow(turn, "call-for-another")])

    def _turn_to_another(self, turn: Turn, call: bool) -> None:
        self.of_another = True
        if call:
            turn.out.send(self._call_for_another(turn))
        turn.out.send(help_message(turn.services.helplines, turn.profile, phrase("someone-else"), GAP))
        self._ask(turn, [])

    async def _make_a_plan(self, turn: Turn) -> None:
        self.settle("coping")
        if turn.consented and turn.personal:
            self.step = "support"
            await turn.run("plan")
        else:
            self._stay(turn, [*self.anyhow(turn, "plan-on-paper")], "paper")


def _count_referral(turn: Turn) -> None:
    turn.counts.append(f"referrals:{turn.now.year}")
    note_for_study(turn, "crisis")
