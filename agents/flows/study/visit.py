"""One sitting of a study: questionnaires, and in the first sitting the arm's conversation or wait between them.

Progress is kept in the person's record, not here, so whatever ends a sitting early, /join picks it up.
"""

import math
from collections.abc import Sequence
from datetime import timedelta

from otherchair.agents.engine.hosting import Happening, Host
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.rounds import Exercise
from otherchair.agents.flows.exercise.setup import Request, new_story
from otherchair.agents.flows.study.arms import EmpathyTraining, SupportChat
from otherchair.agents.flows.study.progress import Standing
from otherchair.agents.flows.study.survey import StudySurvey
from otherchair.agents.library.study_design import AFTER, BEFORE, Condition
from otherchair.agents.messages.outgoing import GAP, Awaiting, Part, button, phrase
from otherchair.agents.reader.labels import Opener
from otherchair.agents.records.exercise import Terms


class Visit(Host):
    name = "study_visit"

    follow_up: str | None = None
    surveying: str | None = None
    """The wave whose questionnaires are open above."""
    draft: str = ""
    """What they gave as a worry, and the reader took for something else."""

    @property
    def left_after(self) -> timedelta:
        return timedelta()

    async def prompt(self, turn: Turn) -> None:
        if turn.profile.under_age:
            turn.stack.remove(self)
            await turn.run("practice")
            return
        answered, self.surveying = self.surveying, None
        if answered and (standing := Standing.of(turn)):
            standing.own.done[answered] = turn.now
            if answered == BEFORE and (codes := completion_codes(standing, [BEFORE])):
                turn.out.say(*codes)
        self._ask(turn, just_answered=answered not in (None, BEFORE))

    def take_over(self, turn: Turn) -> None:
        self._ask(turn)

    def notice(self, turn: Turn, what: Happening) -> None:
        if not (turn.services.study and (standing := Standing.of(turn))):
            return
        own, provider = standing.own, turn.services.provider
        if what in ("finished", "stopped"):
            own.ending = own.ending or what
        elif what == "grounding":
            own.groundings += 1
            return
        elif what == "round":
            own.rounds += 1
        elif what == "model_line":
            own.model_lines += 1
        else:
            own.library_lines += 1
            # Empathy training is one written story by design.
            own.fallbacks += bool(provider) and own.arm is not Condition.EMPATHY_TRAINING
        own.models = list(dict.fromkeys([*own.models, provider or "library"]))
        own.prompts = list(dict.fromkeys([*own.prompts, turn.services.study.prompts]))

    async def hear(self, turn: Turn, text: str) -> None:
        standing = Standing.of(turn)
        if not (standing and standing.wave):
            await super().hear(turn, text)
        elif not (standing.conversation_is_next and standing.own.arm is Condition.ROLE_REVERSAL):
            self._ask(turn, phrase("study-heard"))
        elif await turn.services.analyser.opener(text) is Opener.WORRY:
            await self._converse(turn, standing, text)
        else:
            self.draft = text
            buttons = [button("/stop"), button("anyway", "use-anyway")]
            turn.out.ask(phrase("study-nudge"), buttons=buttons, awaiting=Awaiting.WORRY, reminder=phrase("ask-worry"))

    async def press(self, turn: Turn, action: str) -> None:
        standing = Standing.of(turn)
        if not (standing and (wave := standing.wave)) or turn.now < standing.own.opening_of(wave):
            self._ask(turn)
        elif standing.conversation_is_next:
            await self._converse(turn, standing, self.draft)
        else:
            self.surveying, self.follow_up = wave.name, wave.name if wave.follows_up else None
            await turn.open(StudySurvey.resumed(turn, standing, wave))

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "talk" and not ((standing := Standing.of(turn)) and standing.wave):
            turn.stack.remove(self)
        if command not in ("start", "practice", "stop"):
            return False
        # A survey above has stepped aside, unfinished.
        standing, self.surveying = Standing.of(turn), None
        if not (standing and standing.wave):
            turn.stack.remove(self)
            return False
        if command == "stop":
            turn.stack.go_home()
            turn.out.ask(phrase("study-paused"), buttons=[button("/join", "study-resume")], awaiting=Awaiting.NOTHING)
        elif turn.stack.find(Exercise):
            return False
        else:
            turn.stack.remove_above(next(flow for flow in reversed(turn.stack) if flow.in_exercise or flow is self))
            await turn.stack.top.prompt(turn)
        return True

    async def _converse(self, turn: Turn, standing: Standing, worry: str) -> None:
        design, own, seed = standing.design, standing.own, turn.services.chance.getrandbits(48)
        own.starts, self.draft = own.starts + 1, ""
        if own.arm is Condition.ROLE_REVERSAL:
            request = Request(seed=seed, worry=worry, terms=Terms(rounds=design.rounds, adapts=design.adapts))
            Exercise.begin(turn, await new_story(turn, request))
        else:
            kind = SupportChat if own.arm is Condition.SUPPORT_CHAT else EmpathyTraining
            await turn.open(kind(seed=seed, rounds=design.rounds))

    def _ask(self, turn: Turn, *opening: Part, just_answered: bool = False) -> None:
        standing = Standing.of(turn)
        if not (standing and (wave := standing.wave)) or just_answered:
            turn.stack.remove(self)
            take_leave(turn, standing, just_answered)
            return
        design, own, onward = standing.design, standing.own, [button("continue"), button("/stop", "not-now")]
        if wave.name == AFTER and own.arm is Condition.NO_DIALOGUE and not own.waits_until:
            own.waits_until = turn.now + timedelta(minutes=design.wait_minutes)
            standing.plan_invitation(turn)
        if standing.conversation_is_next and own.arm is Condition.ROLE_REVERSAL:
            asked = phrase("study-exercise", rounds=design.rounds), GAP, phrase("ask-worry")
            turn.out.ask(*opening, *asked, buttons=[button("/stop")], awaiting=Awaiting.WORRY)
        elif standing.conversation_is_next:
            turn.out.ask(*opening, phrase("study-conversation", rounds=design.rounds), buttons=onward)
        elif (wait := own.opening_of(wave) - turn.now) > timedelta():
            said = phrase("study-wait", minutes=math.ceil(wait / timedelta(minutes=1)))
            turn.out.ask(*opening, said, buttons=[button("/help")], awaiting=Awaiting.NOTHING)
        else:
            count = sum(len(standing.forms[form].items) for form in wave.forms)
            said = phrase("study-questions", wave="later" if wave.follows_up else wave.name, count=count)
            turn.out.ask(*opening, said, buttons=onward)


def take_leave(turn: Turn, standing: Standing | None, just_answered: bool = False) -> None:
    """Says what is still to come, when nothing is open now."""
    parts: list[Part] = [phrase("study-none")]
    if standing and standing.left:
        wait = standing.own.opening_of(standing.left[0]) - turn.now
        parts = [phrase("study-later", days=max(1, round(wait / timedelta(days=1))))]
    elif standing:
        debrief = standing.design.debrief
        parts = [phrase("study-complete" if just_answered else "study-over")]
        parts += [GAP, debrief.said_in(turn.language)] if debrief else []
    if standing:
        standing.plan_invitation(turn)
        # The latest again each time, in case they have lost it.
        codes = completion_codes(standing, [wave for wave in standing.own.done if wave != BEFORE][-1:])
        parts += [*([GAP, *codes] if codes else []), GAP, phrase("study-rights")]
    # While waves remain, an invitation to the exercise would give the comparison arms the treatment.
    buttons = [*([] if standing and standing.left else [button("/practice")]), button("/help")]
    turn.out.ask(*parts, buttons=buttons, awaiting=Awaiting.NOTHING)


def completion_codes(standing: Standing, waves: Sequence[str]) -> list[Part]:
    codes = standing.design.completion_codes or {}
    return [phrase("study-code", code=codes[wave]) for wave in waves if wave in codes]
