"""The rounds of an exercise, as phases. Each phase but WAITING is one step.

    OPENING -> THOUGHT -> ASKING -> WAITING -> REACTION -> SCENE -> THOUGHT, or CLOSING after the last round

A message that is no reply takes REACTION back to WAITING, and starting the story again leads to OPENING.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum

from otherchair.agents.cast import guide
from otherchair.agents.cast.agent import Retries
from otherchair.agents.cast.brief import Line
from otherchair.agents.engine.flow import AWAY, Flow
from otherchair.agents.engine.hosting import note_for_study, tell_host
from otherchair.agents.engine.results import FeelingNamed, MoreContext, RepairChosen, Result
from otherchair.agents.engine.risk import Alarm, case_for, joined, screened_again
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise import hints
from otherchair.agents.flows.exercise.about import about_the_bot
from otherchair.agents.flows.exercise.ending import Ending
from otherchair.agents.flows.exercise.pause import Pause, Return
from otherchair.agents.flows.exercise.repair import LONG_WAIT, Failure, Repair, apology
from otherchair.agents.flows.exercise.replies import Meant
from otherchair.agents.flows.exercise.setup import choose_script, introduce, self_description
from otherchair.agents.flows.exercise.teller import Teller, WrittenAhead
from otherchair.agents.flows.exercise.view import View
from otherchair.agents.messages.outgoing import Button, Part, Phrase, Role, button, phrase
from otherchair.agents.reader.labels import Move
from otherchair.agents.records.exercise import Story
from otherchair.safety.common.text import MAX_CHARACTERS, sentences
from otherchair.safety.verdict import Verdict

ABANDONED = timedelta(days=7)
_PAINFUL = (Move.AGREE, Move.ATTACK)


class Phase(StrEnum):
    OPENING = "opening"
    THOUGHT = "thought"
    ASKING = "asking"
    WAITING = "waiting"
    REACTION = "reaction"
    SCENE = "scene"
    CLOSING = "closing"


class Exercise(Flow):
    name = "exercise"
    dues = ("abandoned",)
    in_exercise = True

    story: Story
    phase: Phase = Phase.OPENING
    reply: str = ""
    insisted: bool = False
    """The person has said that the reply is meant for the character, whatever the reader makes of it."""
    asked: int = 0
    """The number of the question that opened this round."""
    painful_replies: int = 0
    retries: Retries = Retries()
    ahead: WrittenAhead = {}
    hint_seen: bool = True
    advice: list[Line] = []
    """What the Guide has written for this round and not yet said."""
    silent_since: datetime | None = None
    """Since when the person has been waiting for the next line."""
    told_of_load: bool = False

    @property
    def gathering(self) -> bool:
        return self.phase in (Phase.OPENING, Phase.REACTION)

    @classmethod
    def begin(cls, turn: Turn, story: Story) -> None:
        turn.profile.presence.noticed(turn.now)
        turn.counts.append("exercises:started")
        note_for_study(turn, "exercise")
        turn.stack.push(cls(story=story, busy=True, silent_since=turn.now))
        turn.due["abandoned"] = turn.now + ABANDONED
        introduce(turn, story)

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        if turn.stack.top.in_exercise:
            turn.session.question = None
        turn.stack.drop_exercise()

    def recap(self, turn: Turn) -> Phrase:
        scene = sentences(self.story.scene or "")
        return self._view(turn).about(
            "recap", round=self.story.round, rounds=self.story.rounds, scene=scene[0] if scene else ""
        )

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "stop":
            await Ending.after(turn, self.story, stopped=True)
        return command == "stop"

    async def prompt(self, turn: Turn) -> None:
        """Coming back: shows again whatever of this round the person needs."""
        self.silent_since = turn.now
        if self.phase in (Phase.THOUGHT, Phase.ASKING, Phase.WAITING):
            self._view(turn).scene(paced=False)
        if self.phase is Phase.WAITING:
            assert self.story.hint
            self._show_thought(turn, self.story.hint if self.hint_seen else self._view(turn).about("your-turn"))

    async def hear(self, turn: Turn, text: str) -> None:
        story, self.silent_since = self.story, turn.arrival.event.at if turn.arrival else turn.now
        if turn.away > AWAY and turn.stack.top is self:
            await turn.open(Return(recap=self.recap(turn), held=text))
        elif self.phase is Phase.OPENING and not turn.personal:
            turn.out.say(phrase("themes-only"))
        elif turn.arrival and turn.arrival.event.forwarded:
            turn.out.remind(self._view(turn).about("forwarded"))
        elif self.phase is Phase.OPENING:
            story.worry = text if story.from_theme else joined(turn, story.worry, text)
            story.from_theme = False
        elif self.phase is Phase.REACTION and len(self.reply) + len(text) > MAX_CHARACTERS:
            turn.out.remind(phrase("too-long-part", limit=MAX_CHARACTERS))
        elif self.phase is Phase.REACTION:
            self.reply += f"\n{text}"
        elif self.phase is Phase.WAITING and not turn.written_before(self.asked):
            self.reply, self.insisted = text, False
            self._go(Phase.REACTION)
        else:
            await self._join_last_round(turn, text)

    async def press(self, turn: Turn, action: str) -> None:
        story, self.silent_since = self.story, turn.now
        match action:
            case "anyway":
                self.insisted = True
                self._go(Phase.REACTION)
            case "meant_kindly":
                await self._take_kindly(turn)
            case "unlike":
                await self._repair(turn, "unlike")
            case "changed":
                self._view(turn).speak(self_description(turn, story), paced=False)
                self._ask_reply(turn, self._view(turn).about("your-turn"))
            case "quicker":
                story.written_only = True
                self._ask_reply(turn, phrase("quicker"), self._view(turn).about("your-turn"), role=Role.SYSTEM)
            case "example":
                self._ask_reply(turn, self._example())
            case _:
                self._ask_reply(turn, self._another_hint(turn))

    async def on_result(self, turn: Turn, result: Result) -> None:
        match result:
            case FeelingNamed(feeling):
                self.story.feeling, self.story.feeling_is_theirs = feeling, True
            case MoreContext(text) if not self.story.from_theme:
                self.story.worry = joined(turn, self.story.worry, text)
            case RepairChosen(how, worry):
                await self._mend(turn, how, worry)

    async def _mend(self, turn: Turn, how: str, worry: str) -> None:
        story, self.silent_since = self.story, turn.now
        if how == "take_back":
            story.exchanges.pop()
            hints.learn(turn, story)
            self._ask_reply(
                turn, self._view(turn).about("taken-back"), self._view(turn).about("your-turn"), role=Role.SYSTEM
            )
            return
        story.start_again()
        if worry:
            story.worry, story.from_theme, story.rejected_scene = worry, False, ""
            story.feeling = story.feeling if story.feeling_is_theirs else None
        story.rejected += [story.script] if story.script else []
        character = story.character
        await choose_script(turn, story)
        if story.character != character:
            introduce(turn, story)
        self._go(Phase.OPENING)

    async def proceed(self, turn: Turn) -> None:
        turn.due["abandoned"] = turn.now + ABANDONED
        if self.silent_since and turn.now - self.silent_since > LONG_WAIT and (sorry := apology(self.story, "wait")):
            turn.out.say(*sorry)
        self.silent_since = turn.now
        if turn.services.load.busy and turn.services.provider and self.phase is Phase.SCENE and not self.told_of_load:
            self.told_of_load = True
            turn.out.say(phrase("busy-written-lines"), paced=True)
        steps = {
            Phase.OPENING: self._open,
            Phase.THOUGHT: self._think,
            Phase.ASKING: self._ask,
            Phase.REACTION: self._react,
            Phase.SCENE: self._move_on,
            Phase.CLOSING: self._close,
        }
        await steps[self.phase](turn)
        # A step knows only when it began, so the last lines get a step of their own, which sees how long they took.
        # Written lines take no time, and are spared it.
        if self.phase in (Phase.ASKING, Phase.CLOSING) and self is turn.stack.top and not turn.services.provider:
            await steps[self.phase](turn)

    async def _open(self, turn: Turn) -> None:
        story = self.story
        # A theme's worry is the library's own, and says nothing of the person.
        alarm = None if story.from_theme else await screened_again(turn, story.worry, "worry")
        if alarm := alarm or await self._teller(turn).open():
            turn.stack.remove(self)
            raise Alarm(alarm, story.worry)
        self._show_scene(turn)

    async def _think(self, turn: Turn) -> None:
        self.advice, self.hint_seen = await self._teller(turn).think(), hints.needs_hint(turn, self.story)
        self._go(Phase.ASKING)

    async def _ask(self, turn: Turn) -> None:
        self._go(Phase.WAITING)
        self._show_thought(turn, *self.advice)
        self.asked, self.retries, self.advice = turn.session.last_question, Retries(), []

    async def _react(self, turn: Turn) -> None:
        story = self.story
        if alarm := await screened_again(turn, self.reply, "reply"):
            raise self._withdrawn(alarm)
        case = case_for(turn, self.reply, [story.worry, *(exchange.reply for exchange in story.exchanges[-2:])])
        outcome = await self._teller(turn).react(self.reply, case, self.insisted)
        if isinstance(outcome, Verdict):
            raise self._withdrawn(outcome)
        if outcome is not Meant.REPLY:
            await self._step_out(turn, outcome)
            return
        exchange, self.reply = story.exchanges[-1], ""
        assert exchange.reaction
        tell_host(turn, "round")
        exchange.hinted, exchange.pending = story.hint_kind if self.hint_seen else None, True
        hints.learn(turn, story)
        self._view(turn).reaction(exchange.reaction)
        self._go(Phase.SCENE)
        if exchange.hurt and story.round >= story.rounds:
            await turn.open(Pause(contestable=True, last=True))
        elif exchange.landing in _PAINFUL:
            await self._count_painful(turn, contestable=True)

    async def _move_on(self, turn: Turn) -> None:
        if await self._teller(turn).move_on():
            self._go(Phase.CLOSING)
        else:
            self._show_scene(turn)

    async def _close(self, turn: Turn) -> None:
        assert self.story.scene
        turn.out.say(self.story.scene, role=Role.SCENE, paced=True)
        await Ending.after(turn, self.story, stopped=False)

    async def _step_out(self, turn: Turn, meant: Meant) -> None:
        """Answers a message that was not for the character. It costs no round."""
        self._go(Phase.WAITING)
        story, view = self.story, self._view(turn)
        anyway = [button("anyway", "say-anyway", name=story.character.name(turn.language, "dat"))]
        match meant:
            case Meant.WORSE:
                await turn.open(Pause(worse=True))
            case Meant.PROTEST:
                await self._take_kindly(turn)
            case Meant.WRONG_STORY:
                await self._repair(turn, "unlike")
            case Meant.ABOUT_BOT:
                self._ask_reply(turn, about_the_bot(turn), role=Role.SYSTEM, more=anyway)
            case Meant.STUCK:
                self._ask_reply(turn, phrase("stuck"), self._another_hint(turn), more=anyway)
            case Meant.ABOUT_SELF:
                if not await self._count_painful(turn):
                    self._ask_reply(turn, view.about("about-self"), role=Role.SYSTEM, more=anyway)
            case _:
                self._ask_reply(turn, view.about("off-topic"), more=anyway)

    async def _take_kindly(self, turn: Turn) -> None:
        """The person says that they were misread. Every effect of the reading is undone."""
        story, view = self.story, self._view(turn)
        if not (misread := story.misread()):
            await self._repair(turn, "misheard")
            return
        self.painful_replies = max(0, self.painful_replies - (misread.landing in _PAINFUL))
        view.reaction(self._teller(turn).apologise(misread))
        hints.learn(turn, story)
        turn.counts.append("replies:misread")
        # What the Guide had ready was a remark on the hurt.
        self.advice = self.advice[-1:]
        if self.phase is Phase.WAITING:
            self._show_thought(turn, view.about("your-turn"))

    async def _join_last_round(self, turn: Turn, text: str) -> None:
        """A late part belongs to what came before, never to a thought that the person had not yet seen."""
        story = self.story
        last = story.exchanges[-1] if story.exchanges else None
        whole = joined(turn, last.reply if last else story.worry, text)
        if alarm := await screened_again(turn, whole, "reply" if last else "worry"):
            raise Alarm(alarm, "")
        if last and last.contestable and (await turn.services.analyser.read(last.thought, text)).objects:
            await self._take_kindly(turn)
            return
        if last:
            await self._teller(turn).add_to_reply(whole)
            hints.learn(turn, story)
        elif turn.personal:
            story.worry = whole
        turn.out.remind(self._view(turn).about("heard-too" if story.exchanges else "worry-heard-too"))

    async def _count_painful(self, turn: Turn, contestable: bool = False) -> bool:
        """Cruelty to the character is often cruelty to oneself, so every second time brings a pause."""
        self.painful_replies += 1
        if self.painful_replies % 2 == 0:
            await turn.open(Pause(contestable=contestable))
        return self.painful_replies % 2 == 0

    async def _repair(self, turn: Turn, failure: Failure) -> None:
        can_take_back = failure == "misheard" and bool(self.story.exchanges)
        await turn.open(Repair(opening=apology(self.story, failure), can_take_back=can_take_back))

    def _withdrawn(self, verdict: Verdict) -> Alarm:
        reply, self.reply = self.reply, ""
        self._go(Phase.WAITING)
        return Alarm(verdict, reply)

    def _go(self, phase: Phase) -> None:
        self.phase, self.busy = phase, phase is not Phase.WAITING

    def _show_scene(self, turn: Turn) -> None:
        self._go(Phase.THOUGHT)
        self._view(turn).scene(paced=True)

    def _show_thought(self, turn: Turn, *hint: Part) -> None:
        assert self.story.thought
        # A model's scene and thought come together, after a wait that has been long enough.
        self._view(turn).speak(self.story.thought, paced=self.story.script is not None)
        self._ask_reply(turn, *hint)

    def _example(self) -> Phrase:
        assert self.story.example
        self.story.examples.append(self.story.example)
        return phrase("example", example=self.story.example)

    def _another_hint(self, turn: Turn) -> Line:
        assert self.story.hint
        hint = guide.general_hint(self._teller(turn).brief) if self.hint_seen else self.story.hint
        self.hint_seen = True
        self.story.said.append(hint)
        return hint

    def _ask_reply(self, turn: Turn, *parts: Part, role: Role = Role.GUIDE, more: Sequence[Button] = ()) -> None:
        self._view(turn).ask_reply(*parts, hint_seen=self.hint_seen, role=role, more=more)

    def _view(self, turn: Turn) -> View:
        return View(turn, self.story)

    def _teller(self, turn: Turn) -> Teller:
        return Teller(turn, self.story, self.retries, self.ahead)
