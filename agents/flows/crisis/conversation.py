"""What happens when the gate raises an alarm. All of it is written text; none is generated."""

from dataclasses import replace
from datetime import timedelta
from typing import Literal

from otherchair.agents.engine.turn import AWAY, Flow, Turn, fingerprint
from otherchair.agents.engine.typed_answers import only_says
from otherchair.agents.flows.crisis.grounding import Grounding
from otherchair.agents.flows.crisis.help import contacts, country_buttons, emergency, help_message
from otherchair.agents.flows.crisis.other_risks import OtherRisk
from otherchair.agents.flows.crisis.safety_plan import Planning
from otherchair.agents.messages.outgoing import GAP, Awaiting, Button, Part, Role, Say, button, phrase
from otherchair.agents.records.person import Profile, Session
from otherchair.agents.records.reminder import Reminder
from otherchair.safety.helplines import Helplines
from otherchair.safety.verdict import Level, Topic, Verdict
from otherchair.storage.records import Records

_QUIET_AFTER_CRISIS = timedelta(days=3)
_OWN_LIFE = (Topic.SUICIDE, Topic.SELF_HARM, None)
_FIRST_AID_WORDINGS = 4
_LISTENING_WORDINGS = 6
_FOLLOW_UP_AFTER = timedelta(hours=18)
_SLIGHT = [f"words-{kind}" for kind in ("yes", "no", "softening", "unsure", "thanks", "hello", "goodbye")]
_YES_UNSURE_NO = [button("yes"), button("unsure"), button("no")]


def first_aid(helplines: Helplines, records: Records, verdict: Verdict) -> Say:
    """The message that goes out at once. It needs nothing but what is already in memory."""
    profile, given = records[Profile], records[Session].help_given
    # The first wording introduces the bot; the others take turns after it.
    wording = 1 + (given - 1) % (_FIRST_AID_WORDINGS - 1) if given else 0
    if verdict.topic not in _OWN_LIFE:
        key = f"danger-{verdict.topic}" if verdict.level is Level.IMMINENT else f"risk-{verdict.topic}"
    else:
        key = f"{'danger' if verdict.level is Level.IMMINENT else 'first-aid'}-{wording}"
    return help_message(helplines, profile, phrase(key, number=emergency(helplines, profile)), GAP, topic=verdict.topic)


async def respond(turn: Turn, verdict: Verdict, text: str) -> None:
    arrival, ongoing = turn.arrival, turn.find(Crisis)
    answer = "" if arrival and (arrival.command or arrival.event.edited) else text
    if verdict.urgent:
        if not (arrival and arrival.answered):
            turn.said.append(first_aid(turn.services.helplines, turn.records, verdict))
        turn.session.help_given += 1
        keep_quiet(turn)
    if arrival and arrival.late and (verdict.urgent or verdict.topic not in _OWN_LIFE):
        # The story has already taken in the text that the judge has now alarmed on.
        turn.drop_exercise()

    if verdict.topic not in _OWN_LIFE:
        assert verdict.topic
        await OtherRisk.respond(turn, verdict.topic, verdict.urgent)
    elif isinstance(turn.top, Planning) and turn.top.writing and verdict.level is not Level.IMMINENT and answer:
        # A safety plan is about these very thoughts, so naming them does not end it. The questions wait beneath.
        if not verdict.urgent:
            turn.say(phrase("plan-help-in-view"), *contacts(turn.services.helplines, turn.profile), role=Role.HELP)
        elif not ongoing:
            turn.stack.insert(-1, Crisis.counted(turn, "direct"))
        await turn.top.hear(turn, answer)
    elif ongoing:
        turn.remove_above(ongoing)
        await ongoing.raised_again(turn, verdict)
    elif verdict.urgent:
        await Crisis.begin(turn, "safe" if verdict.level is Level.IMMINENT else "direct")
    elif isinstance(turn.top, Check) and not turn.top.answered:
        if (arrival and arrival.late) or turn.written_before(turn.top.asked):
            turn.remind()
        else:
            # An ambiguous answer to a plain question is a maybe.
            await turn.top.press(turn, "unsure")
    else:
        turn.remove_all(Check)
        await turn.open(Check(held=answer))


def _plan(turn: Turn) -> list[Button]:
    return [button("/plan")] if turn.personal else []


class Check(Flow):
    """Something might mean risk, so the bot steps out of the story and asks."""

    name = "check"
    needs_consent = False

    held: str = ""
    answered: bool = False
    asked: int = 0
    times: int = 0

    async def prompt(self, turn: Turn) -> None:
        self.answered, self.times = False, self.times + 1
        parts: list[Part] = [phrase("check-again" if self.asked else "check")]
        if self.asked and self.times % 2:
            # Someone who cannot bring themselves to answer must not go without help.
            parts = [phrase("check-unanswered"), GAP, *contacts(turn.services.helplines, turn.profile), GAP]
        parts.append(phrase("check-question"))
        buttons = [*_YES_UNSURE_NO, button("someone_else"), button("/lines")]
        self.asked = turn.ask(*parts, buttons=buttons, role=Role.HELP).number

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command in ("start", "practice") and not self.answered:
            turn.remove_above(self)
            await self.prompt(turn)
            return True
        return False

    async def hear(self, turn: Turn, text: str) -> None:
        turn.watch(text, [self.held] if self.held else ())
        if self.answered:
            turn.remind(phrase("pause-heard"))
        else:
            await self.prompt(turn)

    async def press(self, turn: Turn, action: str) -> None:
        helplines, onward = turn.services.helplines, [button("continue"), button("/stop", "not-now")]
        if action in ("yes", "unsure"):
            turn.said.append(first_aid(helplines, turn.records, Verdict(level=Level.CRISIS)))
            turn.session.help_given += 1
            await Crisis.begin(turn, "safe")
        elif action == "no":
            self.answered = True
            turn.ask(phrase("check-cleared"), phrase("check-onward"), buttons=onward)
        elif action == "someone_else":
            self.answered, self.held = True, ""
            turn.said.append(help_message(helplines, turn.profile, phrase("someone-else"), GAP))
            turn.ask(phrase("check-onward"), buttons=onward, role=Role.HELP).asides = country_buttons(turn.profile)
        elif self.held and turn.consented:
            turn.session.cleared = fingerprint(self.held)
            turn.remove(self)
            await turn.top.hear(turn, self.held)
        else:
            await turn.close(self)


class Crisis(Flow):
    name = "crisis"
    needs_consent = False

    step: Literal["direct", "safe", "support", "sure", "follow_up", "back"]
    spoken: int = 0

    @classmethod
    def counted(cls, turn: Turn, step: Literal["direct", "safe"]) -> "Crisis":
        turn.counts.append(f"referrals:{turn.now.year}")
        keep_quiet(turn)
        return cls(step=step)

    @classmethod
    async def begin(cls, turn: Turn, step: Literal["direct", "safe"]) -> None:
        turn.remove_all(Check, FollowUp, cls)
        await turn.open(cls.counted(turn, step))
        if question := turn.session.question:
            question.asides = country_buttons(turn.profile)

    async def raised_again(self, turn: Turn, verdict: Verdict) -> None:
        if verdict.level is Level.IMMINENT or self.step == "direct":
            self.step = "safe"
            await self.prompt(turn)
        elif self.step == "safe":
            # An alarming answer to "are you safe?" is not a yes.
            await self.press(turn, "not_safe")
        else:
            self._support(turn, *([] if verdict.urgent else [self._listening()]))

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command not in ("start", "practice", "stop"):
            return False
        turn.remove_above(self)
        if command == "stop":
            turn.drop_exercise()
            turn.ask(phrase("crisis-stopped"), buttons=self._options(turn), awaiting=Awaiting.NOTHING, role=Role.HELP)
            self.step = "support"
        elif self.step in ("follow_up", "back"):
            # They have been asked twice, and this is their explicit choice.
            turn.remove(self)
            keep_quiet(turn)
            return False
        else:
            self.step = "sure"
            await self.prompt(turn)
        return True

    async def prompt(self, turn: Turn, *before: Part) -> None:
        if self.step == "support":
            self._support(turn, *before)
            return
        buttons = {
            "direct": _YES_UNSURE_NO,
            "safe": [button("not_safe"), button("unsure"), button("safe")],
            "sure": [button("still_there"), button("unsure"), button("eased")],
            "follow_up": [button("yes", "follow-up"), button("skip", "no-thanks")],
            "back": [button("rest"), button("exercise", "back-to-exercise"), button("/lines")],
        }[self.step]
        turn.ask(*before, phrase(f"crisis-{self.step}"), buttons=buttons, role=Role.HELP)

    async def hear(self, turn: Turn, text: str) -> None:
        turn.watch(text)
        asks_again = self.step != "support" and self.spoken % 3 != 2
        self.spoken += self.step != "support"
        heard = self._acknowledged(turn, text)
        # What is written in place of these answers may take back "they've eased".
        if asks_again and (self.step not in ("follow_up", "back") or only_says(turn.services.strings, text, *_SLIGHT)):
            await self.prompt(turn, *heard)
        else:
            self._support(turn, *heard)

    async def press(self, turn: Turn, action: str) -> None:
        # The quiet days count from the conversation's end.
        keep_quiet(turn)
        number = emergency(turn.services.helplines, turn.profile)
        match self.step, action:
            case "direct", _:
                self.step = "safe"
                await self.prompt(turn, phrase("crisis-said-no" if action == "no" else "crisis-said-yes"))
            case "safe", _:
                said = phrase("crisis-is-safe") if action == "safe" else phrase("crisis-not-safe", number=number)
                self._support(turn, said)
            case "support", "message":
                self._support(turn, phrase("crisis-message"))
            case "support", "ground":
                await turn.open(Grounding())
            case "support", _:
                self.step = "sure"
                await self.prompt(turn)
            case "sure", "eased":
                self.step = "follow_up" if turn.consented else "back"
                await self.prompt(turn, phrase("crisis-eased" if turn.personal else "crisis-eased-no-plan"))
            case "sure", _:
                self._support(turn, phrase("crisis-still-there"))
            case "follow_up", _:
                turn.due["follow_up"] = turn.now + _FOLLOW_UP_AFTER if action == "yes" else None
                self.step = "back"
                await self.prompt(turn, *([phrase("crisis-will-write")] if action == "yes" else []))
            case "back", "rest":
                turn.go_home()
                parts = phrase("crisis-rest"), GAP, *contacts(turn.services.helplines, turn.profile)
                turn.ask(*parts, buttons=[button("/lines"), *_plan(turn)], awaiting=Awaiting.NOTHING, role=Role.HELP)
            case _:
                turn.remove(self)
                await (turn.top.prompt(turn) if len(turn.stack) > 1 or not turn.consented else turn.run("practice"))

    def _support(self, turn: Turn, *before: Part) -> None:
        self.step = "support"
        self.spoken += 1
        turn.ask(*before, phrase(f"crisis-support-{self.spoken % 3}"), buttons=self._options(turn), role=Role.HELP)

    def _options(self, turn: Turn) -> list[Button]:
        return [button("message"), button("/lines"), button("ground"), *_plan(turn), button("steadier")]

    def _listening(self) -> Part:
        return phrase(f"crisis-listening-{self.spoken % _LISTENING_WORDINGS}")

    def _acknowledged(self, turn: Turn, text: str) -> list[Part]:
        """Sympathy for an "ok" or a "goodnight" would show that nobody is listening."""
        strings = turn.services.strings
        if only_says(strings, text, "words-goodbye"):
            return [phrase("crisis-leaving"), GAP, *contacts(turn.services.helplines, turn.profile), GAP]
        if only_says(strings, text, "words-hello") or turn.away > AWAY:
            return [phrase("crisis-returned")]
        return [phrase("pause-again")] if only_says(strings, text, *_SLIGHT) else [self._listening()]


class FollowUp(Flow):
    """The next day, if they asked for it. Its first message gives nothing away on a lock screen."""

    name = "follow_up"
    dues = ("follow_up",)

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        recent = turn.profile.presence.away(turn.now) < timedelta(minutes=30)
        if turn.top.busy or recent:
            turn.due[name] = turn.now + timedelta(hours=1)
        else:
            crisis = turn.find(Crisis)
            turn.go_home()
            # "Better" must not skip the careful way back from a crisis that was left open.
            turn.stack += [Crisis(step="sure")] if crisis and crisis.step not in ("follow_up", "back") else []
            await turn.open(cls())
            # The way back to where they last wrote may have expired.
            turn.said[-1] = replace(turn.said[-1], direct=True)

    async def prompt(self, turn: Turn) -> None:
        turn.ask(phrase("follow-up"), buttons=[button("better"), button("same"), button("worse")])

    async def hear(self, turn: Turn, text: str) -> None:
        turn.watch(text)
        turn.remind(phrase("pause-heard"))

    async def press(self, turn: Turn, action: str) -> None:
        if action == "better":
            turn.say(phrase("follow-up-better"))
            await turn.close(self)
        else:
            turn.said.append(help_message(turn.services.helplines, turn.profile, phrase("follow-up-hard"), GAP))
            await Crisis.begin(turn, "direct")


def keep_quiet(turn: Turn) -> None:
    """No reminder for some days from now. The mark tells of a crisis, so a due time erases it."""
    if turn.profile.consent:
        turn.records[Reminder].quiet_until = turn.due["quiet_over"] = turn.now + _QUIET_AFTER_CRISIS
