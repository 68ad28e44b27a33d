"""The rounds. After a reply come three steps, each one model call long: reaction, scene, thought and hint."""

import asyncio
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from otherchair.agents.cast import guide
from otherchair.agents.cast.agent import Agent, Performance, Retries
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.trigger import Scene
from otherchair.agents.character.mood import MAX_BELIEF
from otherchair.agents.engine.risk import screened_again
from otherchair.agents.engine.turn import AWAY, Alarm, Flow, Turn
from otherchair.agents.flows.exercise import hints
from otherchair.agents.flows.exercise.ending import Ending
from otherchair.agents.flows.exercise.feeling import Guess
from otherchair.agents.flows.exercise.pause import Pause, Return
from otherchair.agents.flows.exercise.repair import LONG_WAIT, Failure, Repair, apology
from otherchair.agents.flows.exercise.setup import choose_script, history_of, introduce, note_told, self_description
from otherchair.agents.library.greetings import is_objection
from otherchair.agents.messages.outgoing import Awaiting, Button, Part, Phrase, Role, button, phrase
from otherchair.agents.reader.labels import HELPFUL, Feeling, Move, Trap
from otherchair.agents.reader.reader import Reading
from otherchair.agents.records.exercise import Story
from otherchair.safety.common.text import MAX_CHARACTERS, sentences
from otherchair.safety.verdict import Verdict

ABANDONED = timedelta(days=7)
_EARLIEST_END = 3
_PAINFUL = (Move.AGREE, Move.ATTACK, Move.ABOUT_SELF)
_NO_ROUND = (Move.STUCK, Move.ABOUT_SELF, Move.OFF_TOPIC)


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
    hint_seen: bool = True
    advice: list[Line] = []
    """What the Guide has written for this round and not yet said."""
    silent_since: datetime | None = None
    """Since when the person has been waiting for the next line."""

    @property
    def gathering(self) -> bool:
        return self.phase in (Phase.OPENING, Phase.REACTION)

    @classmethod
    def begin(cls, turn: Turn, story: Story) -> None:
        turn.profile.presence.noticed(turn.now)
        turn.counts.append("exercises:started")
        turn.stack.append(cls(story=story, busy=True, silent_since=turn.now))
        turn.due["abandoned"] = turn.now + ABANDONED
        introduce(turn, story)

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        if turn.top.in_exercise:
            turn.session.question = None
        turn.drop_exercise()

    def recap(self, turn: Turn) -> Phrase:
        scene = sentences(self.story.scene or "")
        return self._about(
            turn, "recap", round=self.story.round, rounds=self.story.rounds, scene=scene[0] if scene else ""
        )

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "stop":
            await Ending.after(turn, self.story, stopped=True)
        return command == "stop"

    async def prompt(self, turn: Turn) -> None:
        """Coming back: shows again whatever of this round the person needs."""
        self.silent_since = turn.now
        if self.phase in (Phase.THOUGHT, Phase.ASKING, Phase.WAITING):
            self._show_scene(turn, paced=False)
        if self.phase is Phase.WAITING:
            assert self.story.hint
            self._show_thought(turn, self.story.hint if self.hint_seen else self._about(turn, "your-turn"))

    async def hear(self, turn: Turn, text: str) -> None:
        story, self.silent_since = self.story, turn.arrival.event.at if turn.arrival else turn.now
        if turn.away > AWAY and turn.top is self:
            await turn.open(Return(recap=self.recap(turn), held=text))
        elif self.phase is Phase.OPENING and not turn.personal:
            turn.say(phrase("themes-only"))
        elif self.phase is Phase.OPENING:
            story.worry = text if story.from_theme else turn.joined(story.worry, text)
            story.from_theme = False
            await choose_script(turn, story)
        elif self.phase is Phase.WAITING and is_objection(text):
            turn.watch(text, [story.worry])
            await self._repair(turn, "misheard")
        elif self.phase is Phase.REACTION and len(self.reply) + len(text) > MAX_CHARACTERS:
            turn.remind(phrase("too-long-part", limit=MAX_CHARACTERS))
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
            case "unlike":
                await self._repair(turn, "unlike")
            case "changed":
                self._speak(turn, self_description(turn, story), paced=False)
                self._ask_reply(turn, self._about(turn, "your-turn"))
            case "quicker":
                story.written_only = True
                self._ask_reply(turn, phrase("quicker"), self._about(turn, "your-turn"), role=Role.SYSTEM)
            case "example":
                self._ask_reply(turn, self._example())
            case _:
                self._ask_reply(turn, self._another_hint(turn))

    def feel(self, feeling: Feeling | None, theirs: bool, corrected: bool) -> None:
        self.story.feeling, self.story.feeling_is_theirs = feeling, theirs

    async def mend(self, turn: Turn, how: str, worry: str) -> None:
        story, self.silent_since = self.story, turn.now
        if how == "take_back":
            story.exchanges.pop()
            history_of(turn, story.terms).remember(story.character.id, story.mood)
            self._ask_reply(turn, self._about(turn, "taken-back"), self._about(turn, "your-turn"), role=Role.SYSTEM)
            return
        story.start_again()
        if worry:
            story.worry, story.from_theme, story.rejected_scene = worry, False, ""
            story.feeling = story.feeling if story.feeling_is_theirs else None
        story.rejected += [story.script] if story.script else []
        await choose_script(turn, story)
        self._go(Phase.OPENING)

    async def proceed(self, turn: Turn) -> None:
        turn.due["abandoned"] = turn.now + ABANDONED
        if self.silent_since and turn.now - self.silent_since > LONG_WAIT and (sorry := apology(self.story, "wait")):
            turn.say(*sorry)
        self.silent_since = turn.now
        steps = {
            Phase.OPENING: self._open,
            Phase.THOUGHT: self._think,
            Phase.ASKING: self._ask,
            Phase.REACTION: self._react,
            Phase.CLOSING: self._close,
        }
        await steps.get(self.phase, self._move_on)(turn)
        # A step knows only when it began, so the last lines get a step of their own, which sees how long they took.
        # Written lines take no time, and are spared it.
        if self.phase in (Phase.ASKING, Phase.CLOSING) and self is turn.top and not turn.services.provider:
            await steps[self.phase](turn)

    async def _open(self, turn: Turn) -> None:
        story, cast = self.story, turn.services.cast
        outcome = await screened_again(turn, story.worry, "worry") or await cast.perform_judged(
            cast.roles.opening, self._brief(turn), self.retries, turn.case(story.worry)
        )
        if isinstance(outcome, Verdict):
            turn.remove(self)
            raise Alarm(outcome, story.worry)
        if outcome.from_model:
            story.planned_thought = story.worry
        elif written := turn.services.library.stories.get(story.script or ""):
            story.trap = written.trap
            note_told(turn, story)
        self._set_scene(turn, outcome)

    async def _think(self, turn: Turn) -> None:
        story, cast = self.story, turn.services.cast
        await hints.choose_hint(turn, story)
        story.neutral_beat = self._brief(turn).freshest_beat() if story.retold else None
        brief = self._brief(turn)
        role: Agent[Any] = cast.roles.praised_hint if brief.landing in HELPFUL else cast.roles.hint
        thinking = cast.perform(cast.roles.thought, brief, self.retries)
        guiding = cast.perform(role, brief, self.retries)
        thought, advice = await asyncio.gather(thinking, guiding)
        story.thought, story.hint, story.example = thought.lines.thought, advice.lines.hint, advice.lines.example
        before = advice.lines.praise if isinstance(advice.lines, guide.PraisedHint) else guide.steer(brief)
        self.hint_seen = hints.needs_hint(turn, story)
        lines = [*([before] if before else []), story.hint if self.hint_seen else brief.pick(brief.neutral.guide.light)]
        story.said.append(story.example)
        self._note(turn, thought, story.thought)
        self._note(turn, advice, *lines)
        self.advice = lines
        self._go(Phase.ASKING)

    async def _ask(self, turn: Turn) -> None:
        self._go(Phase.WAITING)
        self._show_thought(turn, *self.advice)
        self.asked, self.retries, self.advice = turn.session.last_question, Retries(), []

    async def _react(self, turn: Turn) -> None:
        story, cast, thought = self.story, turn.services.cast, self.story.thought or ""
        case = turn.case(self.reply, [story.worry, *(exchange.reply for exchange in story.exchanges[-2:])])
        if alarm := await screened_again(turn, self.reply, "reply"):
            raise self._withdrawn(alarm)
        reading = await turn.services.analyser.read(thought, self.reply)
        if not self.insisted and (reading.worse or set(reading.moves or [None]) <= set(_NO_ROUND)):
            if (verdict := await cast.judge.rule(case)) and verdict.alarming:
                raise self._withdrawn(verdict)
            await self._step_out(turn, reading)
            return

        exchange = story.record(thought, self.reply, reading)
        outcome = await cast.perform_judged(cast.roles.reaction, self._brief(turn), self.retries, case)
        if isinstance(outcome, Verdict):
            story.exchanges.pop()
            raise self._withdrawn(outcome)
        self.reply = ""
        turn.note("round")
        self._note(turn, outcome, outcome.lines.reaction)
        hints.learn(turn, story, exchange, self.hint_seen)
        belief = story.mood.belief
        bar = self._about(turn, "belief", bar="▰" * belief + "▱" * (MAX_BELIEF - belief))
        self._speak(turn, outcome.lines.reaction, *([] if story.trap is Trap.NONE else [bar]), paced=False)
        self._go(Phase.SCENE)
        if any(move in _PAINFUL for move in exchange.moves) and story.round < story.rounds:
            await self._count_painful(turn)

    async def _move_on(self, turn: Turn) -> None:
        story, cast = self.story, turn.services.cast
        plan = await cast.plan(self._brief(turn))
        story.memory, story.direction, story.planned_thought = plan.memory, plan.next_scene, plan.next_thought
        may_end = story.terms.rounds is None and story.round >= _EARLIEST_END
        if story.round >= story.rounds or (may_end and story.mood.has_come_round(plan.ready_to_end)):
            ending = await cast.perform(cast.roles.ending, self._brief(turn), self.retries)
            self._note(turn, ending, ending.lines.scene)
            story.scene = ending.lines.scene
            self._go(Phase.CLOSING)
        else:
            story.round += 1
            scene = await cast.perform(cast.roles.next_scene, self._brief(turn), self.retries)
            self._set_scene(turn, scene)

    async def _close(self, turn: Turn) -> None:
        assert self.story.scene
        turn.say(self.story.scene, role=Role.SCENE, paced=True)
        await Ending.after(turn, self.story, stopped=False)

    async def _step_out(self, turn: Turn, reading: Reading) -> None:
        """Answers a reply that was not for the character. It costs no round."""
        self._go(Phase.WAITING)
        anyway = button("anyway", "say-anyway", name=self.story.character.name(turn.language, "dat"))
        if reading.worse:
            await turn.open(Pause(worse=True))
        elif reading.about_bot:
            self._ask_reply(turn, phrase("about-bot", provider=turn.services.provider or "none"), role=Role.SYSTEM)
        elif reading.moves[0] is Move.STUCK:
            self._ask_reply(turn, phrase("stuck"), self._another_hint(turn), more=anyway)
        elif reading.moves[0] is Move.ABOUT_SELF:
            if await self._count_painful(turn):
                return
            may_guess = turn.services.options.feelings and turn.personal and self.story.terms.adapts
            if may_guess and not self.story.feeling_is_theirs:
                await Guess.offer(turn, [self.story.worry, self.reply], phrase("close-to-home"))
            else:
                self._ask_reply(turn, self._about(turn, "about-self"), role=Role.SYSTEM, more=anyway)
        else:
            self._ask_reply(turn, self._about(turn, "off-topic"), more=anyway)

    async def _join_last_round(self, turn: Turn, text: str) -> None:
        """A late part belongs to what came before, never to a thought that the person had not yet seen."""
        story = self.story
        last = story.exchanges[-1] if story.exchanges else None
        joined = turn.joined(last.reply if last else story.worry, text)
        if alarm := await screened_again(turn, joined, "reply" if last else "worry"):
            raise Alarm(alarm, "")
        turn.watch(joined, [story.worry] if last else ())
        if last:
            story.exchanges.pop()
            story.record(last.thought, joined, await turn.services.analyser.read(last.thought, joined))
        elif turn.personal:
            story.worry = joined
        turn.remind(self._about(turn, "heard-too" if story.exchanges else "worry-heard-too"))

    async def _count_painful(self, turn: Turn) -> bool:
        """Cruelty to the character is often cruelty to oneself, so every second time brings a pause."""
        self.painful_replies += 1
        if self.painful_replies % 2 == 0:
            await turn.open(Pause())
        return self.painful_replies % 2 == 0

    async def _repair(self, turn: Turn, failure: Failure) -> None:
        misread = bool(self.story.exchanges) and self.story.exchanges[-1].landing not in HELPFUL
        await turn.open(Repair(opening=apology(self.story, failure), can_take_back=misread))

    def _withdrawn(self, verdict: Verdict) -> Alarm:
        reply, self.reply = self.reply, ""
        self._go(Phase.WAITING)
        return Alarm(verdict, reply)

    def _go(self, phase: Phase) -> None:
        self.phase, self.busy = phase, phase is not Phase.WAITING

    def _note(self, turn: Turn, performance: Performance[Any], *lines: Line) -> None:
        self.story.said += lines
        for field, _ in performance.lines:
            turn.note("model_line" if field in performance.from_model else "library_line")
        # Not even a checksum of a model's line outlasts the exercise, since it may echo the person.
        if not performance.from_model:
            history_of(turn, self.story.terms).hear(lines)

    def _set_scene(self, turn: Turn, scene: Performance[Scene]) -> None:
        self.story.scene = scene.lines.scene
        self._note(turn, scene, scene.lines.scene)
        if scene.from_model:
            self.story.script, self.story.retold = None, False
        self._go(Phase.THOUGHT)
        self._show_scene(turn, paced=True)

    def _show_scene(self, turn: Turn, paced: bool) -> None:
        assert self.story.scene
        turn.say(
            phrase("round", round=self.story.round, rounds=self.story.rounds),
            self.story.scene,
            role=Role.SCENE,
            paced=paced,
        )

    def _show_thought(self, turn: Turn, *hint: Part) -> None:
        assert self.story.thought
        self._speak(turn, self.story.thought, paced=True)
        self._ask_reply(turn, *hint)

    def _example(self) -> Phrase:
        assert self.story.example
        self.story.examples.append(self.story.example)
        return phrase("example", example=self.story.example)

    def _another_hint(self, turn: Turn) -> Line:
        assert self.story.hint
        hint = guide.general_hint(self._brief(turn)) if self.hint_seen else self.story.hint
        self.hint_seen = True
        self.story.said.append(hint)
        return hint

    def _ask_reply(self, turn: Turn, *parts: Part, role: Role = Role.GUIDE, more: Button | None = None) -> None:
        story = self.story
        offer = button("hint" if story.example in story.examples else "example")
        buttons = [offer if self.hint_seen else button("hint", "a-hint"), *([more] if more else [])]
        if "wait" in story.apologised and turn.services.provider and not story.written_only:
            buttons.append(button("quicker"))
        if story.round == 1:
            known = story.character.id in history_of(turn, story.terms).characters
            buttons += [button("unlike"), *([button("changed")] if known else [])]
        reminder = self._about(turn, "your-turn")
        turn.ask(*parts, buttons=[*buttons, button("/stop")], awaiting=Awaiting.REPLY, role=role, reminder=reminder)

    def _speak(self, turn: Turn, *parts: Part, paced: bool) -> None:
        turn.say(*parts, role=Role.CHARACTER, speaker=self.story.character.name(turn.language), paced=paced)

    def _about(self, turn: Turn, key: str, **values: str | int) -> Phrase:
        return phrase(key, **self.story.character.forms(turn.language), **values)

    def _brief(self, turn: Turn) -> Brief:
        return self.story.brief(turn.services.library, turn.language, history_of(turn, self.story.terms).heard)
