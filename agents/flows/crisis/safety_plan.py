"""/plan: a personal safety plan, written one part at a time and saved as it goes."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.risk import Alarm
from otherchair.agents.engine.turn import Turn
from otherchair.agents.engine.typed_answers import only_says
from otherchair.agents.flows.crisis.help import contacts
from otherchair.agents.flows.crisis.listening import Listening, heard_in
from otherchair.agents.messages.outgoing import GAP, Awaiting, Part, Role, button, phrase
from otherchair.agents.records.person import SafetyPlan
from otherchair.safety.common.text import MAX_CHARACTERS, clipped
from otherchair.safety.listening import PLAUSIBLE, SURE
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Level, Topic, Verdict

PARTS = ("signs", "coping", "company", "people", "professionals", "surroundings")
_ABOUT_THE_PLAN = (Sign.ASKS_WHY, Sign.DENIES, Sign.ABOUT_BOT, Sign.FEARS_POLICE, Sign.ASKS_PRIVACY, Sign.MISHEARD)


class Planning(Flow):
    name = "safety_plan"
    commands = ("plan",)
    personal = True

    part: int | None = None
    """The part being asked for; None while the plan is on show."""
    asked: int = 0

    @property
    def writing(self) -> bool:
        return self.part is not None

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        turn.stack.remove_all(cls)
        await turn.open(cls(part=None if turn.records[SafetyPlan].answers else 0))

    async def prompt(self, turn: Turn) -> None:
        answers = turn.records[SafetyPlan].answers
        if self.part is None:
            parts: list[Part] = [phrase("plan-title" if answers else "plan-empty")]
            for name in PARTS:
                if name in answers:
                    parts += [GAP, phrase(f"plan-{name}-title"), phrase("verbatim", text=answers[name])]
            parts += [GAP, *contacts(turn.services.helplines, turn.profile)]
            buttons = [button("done"), button("rewrite")]
            turn.out.ask(*parts, buttons=buttons, role=Role.HELP, reminder=phrase("plan-reminder"))
            return
        name = PARTS[self.part]
        parts = [phrase("plan-intro"), GAP] if self.part == 0 else []
        if name in answers:
            parts += [phrase("plan-so-far", text=answers[name])]
        parts.append(phrase(f"plan-{name}", part=self.part + 1, parts=len(PARTS)))
        buttons = [button("skip"), *([button("clear")] if name in answers else []), button("finish")]
        question = turn.out.ask(*parts, buttons=buttons, awaiting=Awaiting.TEXT, role=Role.HELP)
        # "Skip, I guess" could be a button; "Georgia" or "Done, I call my sister" is an answer.
        question.about_safety = False
        self.asked = question.number

    async def hear(self, turn: Turn, text: str) -> None:
        answers = turn.records[SafetyPlan].answers
        if self.part is None:
            await super().hear(turn, text)
            return
        heard, in_crisis = await heard_in(turn, text), isinstance(turn.stack.below(self), Listening)
        # The first part asks for warning signs, which sound like danger itself.
        if in_crisis and heard.chance(Sign.ACTED, *([Sign.DANGER, Sign.DATED] if self.part else [])) >= SURE:
            raise Alarm(Verdict(level=Level.IMMINENT, topic=Topic.SUICIDE), text)
        despair = self.part and heard.says(Sign.HOPELESS, Sign.BURDEN, Sign.THOUGHTS)
        if in_crisis and (despair or heard.chance(Sign.ANGRY, Sign.REFUSES, Sign.WANTS_TALK) >= SURE):
            await super().hear(turn, text)
        elif heard.chance(*_ABOUT_THE_PLAN) >= (PLAUSIBLE if "?" in text else SURE) or (
            "?" in text and heard.says(Sign.ASKS_PLAN, Sign.NO_WORDS)
        ):
            private = heard.says(Sign.FEARS_POLICE, Sign.ASKS_PRIVACY)
            turn.out.remind(phrase("plan-who-sees" if private else "plan-what-for"))
        elif heard.chance(Sign.WANTS_NUMBER) >= SURE and PARTS[self.part] != "professionals":
            await turn.run("lines", next(iter(heard.countries), ""))
        elif heard.chance(Sign.LEAVING) >= SURE and in_crisis and PARTS[self.part] != "coping":
            await self.press(turn, "finish")
        elif self.part and turn.written_before(self.asked):
            name = PARTS[self.part - 1]
            answers[name] = clipped(f"{answers.get(name, '')}\n{text}".strip(), MAX_CHARACTERS)
            turn.out.remind(phrase("plan-added"))
        elif only_says(turn.services.strings, text, "words-nothing", "words-unsure", "words-no"):
            # At the worst moment, the plan must not read "Who I can ask: nobody".
            turn.out.say(phrase("plan-left-open"), role=Role.HELP)
            await self.press(turn, "skip")
        else:
            answers[PARTS[self.part]] = text
            await self.press(turn, "skip")

    async def press(self, turn: Turn, action: str) -> None:
        if action == "done":
            await turn.close(self)
            return
        if self.part is None:
            self.part = 0
        else:
            if action == "clear":
                del turn.records[SafetyPlan].answers[PARTS[self.part]]
            self.part = None if action == "finish" or self.part + 1 == len(PARTS) else self.part + 1
        await self.prompt(turn)
