"""The crisis conversation. Each message gets an answer to what it said, and at most one question."""

from datetime import timedelta

from otherchair.agents.engine.flow import AWAY
from otherchair.agents.engine.hosting import note_for_study
from otherchair.agents.engine.risk import Alarm
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.answers import (
    acknowledgement,
    advice_owed,
    answers_to,
    not_understood,
    parting_advice,
    worth_answering,
)
from otherchair.agents.flows.crisis.first_aid import CRISIS_FLOW, keep_quiet
from otherchair.agents.flows.crisis.grounding import Grounding
from otherchair.agents.flows.crisis.help import contacts, help_message
from otherchair.agents.flows.crisis.knowledge import RISK_QUESTIONS, WAY_BACK, Step
from otherchair.agents.flows.crisis.listening import FEELINGS, OBSTACLES, PAINS, REQUESTS, heard_in, likeliest
from otherchair.agents.flows.crisis.numbers import give_numbers
from otherchair.agents.flows.crisis.questions import Questioning, names_emergency_number, plan_button
from otherchair.agents.messages.outgoing import GAP, Awaiting, Part, Role, Say, button, phrase
from otherchair.safety.common import countries
from otherchair.safety.listening import LIKELY, OWN_LIFE, PLAUSIBLE, TRACE, Heard, Sign
from otherchair.safety.verdict import Level, Topic, Verdict

_FOLLOW_UP_AFTER = timedelta(hours=18)
_NO_ALARM = Verdict()
_MOST_ANSWERS = 2
_OWN_TROUBLE = (Sign.THOUGHTS, Sign.DANGER, Sign.FEARS_POLICE, Sign.WANTS_NUMBER)
_MOST_STAYS = 4
_ANSWER_NAMES = {Sign.YES: "yes", Sign.NO: "no", Sign.MAYBE: "maybe"}
_PRESSED = {
    **dict.fromkeys(("yes", "safe", "still_there"), Sign.YES),
    **dict.fromkeys(("no", "not_safe", "eased", "skip"), Sign.NO),
    "unsure": Sign.MAYBE,
    "message": Sign.NO_WORDS,
}


class Crisis(Questioning):
    name = CRISIS_FLOW

    calls: int = 0
    """How often the emergency instruction has gone ahead of an answer."""

    @classmethod
    def counted(cls, turn: Turn) -> "Crisis":
        _count_referral(turn)
        keep_quiet(turn)
        return cls(step="support")

    @classmethod
    async def begin(cls, turn: Turn, heard: Heard, verdict: Verdict, used: dict[str, int] | None = None) -> None:
        """First aid has just been given. `used` is what a check has said, which has asked about suicide too."""
        turn.stack.remove_all(cls)
        talk = cls.counted(turn)
        turn.stack.push(talk)
        talk.used, talk.of_another = dict(used or {}), heard.of_another
        if used:
            talk.settle("direct")
        talk.learn(heard, None)
        if verdict.level is Level.IMMINENT and not talk.of_another:
            talk.danger = "acted" if heard.acted else "near"
        said = answers_to(talk, turn, likeliest(heard, (*OBSTACLES, *REQUESTS, *PAINS, Sign.DRUNK), LIKELY)[:1])
        if talk.of_another:
            said += talk.fresh(turn, "another-and-you")
        told = "ask-direct-now" if heard.says(Sign.THOUGHTS) else None
        talk._ask(turn, said, wording="ask-direct-harm" if verdict.topic is Topic.SELF_HARM else told)

    @classmethod
    async def begin_for_another(cls, turn: Turn, heard: Heard) -> None:
        talk = cls(step="support")
        turn.stack.push(talk)
        talk._turn_to_another(turn, call=heard.grave_for_another)

    async def intercept(self, turn: Turn, command: str) -> bool:
        arrival = turn.arrival
        if command in ("help", "lines") and arrival and turn.stack.top is self and self.step not in WAY_BACK:
            if country := countries.named(arrival.event.text, or_code=True):
                await self.answer(turn, Heard(signs={Sign.PLACE: 1.0}, countries=(country,)))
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
        if heard.grave and not (heard.of_another or self.of_another):
            # Only for text that was sent before the conversation opened: intake weighs the rest.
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
            keep_quiet(turn)
            turn.stack.remove(self)
            await (
                turn.stack.top.prompt(turn) if not turn.stack.at_home or not turn.consented else turn.run("practice")
            )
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
        led, asked = verdict.level is Level.IMMINENT, self.step
        if turn.away > AWAY and not led:
            self.reopen("safe")
        if self.of_another and (self._is_their_own(heard) or (led and heard.grave_for_them)):
            self.of_another = False
            _count_referral(turn)
        elif heard.of_another and not (self.of_another or self.danger or self.affirmed):
            self._turn_to_another(turn, call=heard.grave_for_another and not led)
            return
        answer = self.answer_in(heard, alarming=verdict.alarming and verdict.topic in OWN_LIFE)
        self.learn(heard, answer)
        self.answers += 1
        if self.of_another and heard.grave_for_another and not led:
            # The screen sees no danger in a phone that has gone off or a door that stays shut.
            turn.out.send(self._call_for_another(turn))
            led = True
        located = give_numbers(self, turn, heard)

        said: list[Part] = []
        if led:
            self.calls += 1
            if not self.of_another and (self.danger or self.affirmed or not heard.of_another):
                self._endanger(heard.acted or (verdict.topic is Topic.MEDICAL and heard.chance(Sign.ACTED) >= TRACE))
            answer = answer if asked in ("near", "away", "calling") else None
            if heard.chance(Sign.LEAVING, Sign.THANKS) >= PLAUSIBLE and not self.of_another:
                said += self.fresh(turn, "urgent-stay")
        elif (asked, answer) in (("safe", Sign.NO), ("when", Sign.YES)) and not self.danger:
            self._endanger(acted=False)
            self.calls, led, answer = self.calls + 1, True, None
            said += self.anyhow(turn, "crisis-not-safe")
        elif await self._changed_course(turn, heard, answer):
            return
        elif self.danger and (heard.safe or (asked, answer) == ("safe", Sign.YES)):
            self._hear_of_safety(turn)
            return
        said += self._about_another_trouble(turn, heard, verdict)

        if verdict.level is Level.CRISIS and asked in ("follow_up", "back"):
            said += self.fresh(turn, "crisis-back-again")
        signs = worth_answering(self, heard, asked, answer, led)
        if verdict.level is Level.CRISIS and verdict.topic in OWN_LIFE and not (signs or answer or self.of_another):
            signs = [Sign.THOUGHTS]
        # Their reason for a no, or the step that they have taken, is answered in place of the bare word.
        if (
            answer
            and not (self.danger and asked == "safe")
            and (asked in RISK_QUESTIONS or not {*OBSTACLES, Sign.WILL_DO, Sign.SAFER} & {*signs})
        ):
            said += self.fresh(turn, f"said-{asked}-{_ANSWER_NAMES[answer]}")
        said += answers_to(self, turn, signs[: max(1, _MOST_ANSWERS - len(said))])
        unplaced = not (said or located or led or answer or signs or heard.slight)
        if not (said or located or led):
            said = not_understood(self, turn) if unplaced else acknowledgement(self, turn, heard, answer)
        if heard.says(Sign.ACTED, Sign.DANGER) and not (self.danger or led or self.of_another):
            said += self.anyhow(turn, "keep-in-doubt")
        if not (self.danger or located or len(said) > 1 or heard.says(Sign.REFUSES, Sign.ANGRY, Sign.WANTS_TALK)):
            said += advice_owed(self, turn)
        if self.danger:
            self._hold(turn, said, heard, in_view=led or located, pending=located and not answer)
        else:
            await self._go_on(turn, said, heard, answer, signs, pending=not answer and (unplaced or located))

    def _hold(self, turn: Turn, said: list[Part], heard: Heard, in_view: bool, pending: bool) -> None:
        """While the danger is immediate, every answer has the emergency number."""
        calmer = (heard.says(Sign.SAFER) or (self.danger == "near" and heard.says(Sign.NO_PLAN))) and not heard.grave
        step: Step | None = None
        if calmer and self.danger == "acted":
            self.settle("near", "where", "calling")
        elif calmer and self.step != "safe":
            step = "safe"
        elif pending and self.step in ("near", "away") and self.used.get(f"ask-{self.step}", 0) < 2:
            step = self.step
        if not (in_view or names_emergency_number(turn, said) or (step or self._next(turn)) == "calling"):
            said += self.anyhow(turn, f"keep-calmer-{self.danger}" if calmer else f"keep-{self.danger}")
        self._ask(turn, said, step)

    async def _go_on(
        self, turn: Turn, said: list[Part], heard: Heard, answer: Sign | None, signs: list[Sign], pending: bool
    ) -> None:
        """Ends the answer with the next question, unless they need something else first."""
        asked, stayed = self.step, self.stayed
        aside = pending or heard.slight or heard.says(Sign.ASKS_WHY, Sign.ABOUT_BOT, Sign.FEARS_POLICE)
        if heard.says(Sign.ASKS_PLAN) or (asked == "coping" and (heard.answer is Sign.YES or heard.agrees)):
            await self._make_a_plan(turn)
        elif heard.says(Sign.ASKS_CALM) and "grounding" not in self.used:
            self.used["grounding"], self.step = 1, "support"
            turn.out.say(*said, role=Role.HELP)
            await turn.open(Grounding())
        elif heard.says(Sign.WANTS_TALK, Sign.ANGRY):
            # Anger that an invitation has not eased gets no further question.
            self._stay(
                turn, [*said, *([] if stayed and heard.says(Sign.ANGRY) else self.fresh(turn, "invite"))], "story"
            )
        elif asked in RISK_QUESTIONS and aside and not answer and self.used.get(f"ask-{asked}", 0) < 2:
            # A question about their life that something else has pushed aside is asked once more.
            self._ask(turn, said, asked)
        elif self._next(turn) in RISK_QUESTIONS and not self.of_another:
            self._ask(turn, said)
        elif asked == "tomorrow" or signs[:1] in ([Sign.THANKS], [Sign.WILL_DO]):
            self._rest(turn, [*said, *parting_advice(self, turn)])
        elif stayed or self.stays >= _MOST_STAYS or self.of_another or not (said and signs):
            self._ask(turn, said)
        elif deeper := self.fresh(turn, f"deeper-{signs[0]}"):
            self._stay(turn, [*said, *deeper], "story" if signs[0] in FEELINGS else "support")
        else:
            self._ask(turn, said)

    async def _changed_course(self, turn: Turn, heard: Heard, answer: Sign | None) -> bool:
        """Takes what leads out of the conversation: a misreading, a goodbye, a wish to go back."""
        asked = self.step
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
            await self.press(turn, "exercise")
        elif heard.says(Sign.LEAVING) and not (answer and asked in RISK_QUESTIONS):
            self._part(turn)
        elif asked in ("follow_up", "back") and (heard.slight or heard.says(Sign.THANKS, Sign.DENIES, Sign.SAFE)):
            self._ask(turn, [], asked)
        elif heard.says(Sign.WANTS_EXERCISE):
            self._ask_if_sure(turn)
        elif self.danger == "acted" and heard.denies:
            self._misheard_an_act(turn)
        elif (
            heard.denies and heard.says(Sign.DENIES) and not self.of_another and asked not in ("plan", "means", "when")
        ):
            said = self.anyhow(turn, "crisis-taken-back" if self.affirmed or self.danger else "crisis-misread")
            self._ask(turn, [*said, *self._keep(turn)], "sure")
        else:
            return False
        return True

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

    def _endanger(self, acted: bool) -> None:
        if self.danger is None:
            self.reopen("near", "away", "calling", "where")
        self.danger = "acted" if acted or self.danger == "acted" else "near"

    def _hear_of_safety(self, turn: Turn) -> None:
        if self.danger == "acted":
            # Feeling well says nothing about what has been done.
            self._ask(turn, self.anyhow(turn, "crisis-still-a-doctor"))
        else:
            self.danger = None
            self.settle(*RISK_QUESTIONS, "someone", "tell")
            self._ask(turn, self.anyhow(turn, "crisis-safe-again"))

    def _misheard_an_act(self, turn: Turn) -> None:
        self.danger = None
        self._ask(turn, self.anyhow(turn, "crisis-not-acted"), "safe")

    def _is_their_own(self, heard: Heard) -> bool:
        return heard.says(Sign.THOUGHTS, Sign.PLAN, Sign.ASKS_METHOD) and not heard.says(Sign.SOMEONE_ELSE)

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

    def _part(self, turn: Turn) -> None:
        if self.danger or self.of_another:
            self._rest(turn, self.anyhow(turn, "another-leaving" if self.of_another else "urgent-leaving"), True)
            return
        said = [*self.anyhow(turn, "crisis-leaving"), *parting_advice(self, turn)]
        if turn.consented and "tomorrow" not in self.settled:
            self._ask(turn, said, "tomorrow")
        else:
            self._rest(turn, said)


def _count_referral(turn: Turn) -> None:
    turn.counts.append(f"referrals:{turn.now.year}")
    note_for_study(turn, "crisis")
