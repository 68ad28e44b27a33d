"""The rounds. After a reply come three steps, each one model call long: reaction, scene, thought and hint."""

import asyncio
from datetime import timedelta
from enum import StrEnum
from typing import Any

from otherchair.agents.cast import guide
from otherchair.agents.cast.agent import Agent, Retries
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.character import MAX_BELIEF
from otherchair.agents.flows.ending import Ending
from otherchair.agents.flows.interludes import Pause, Return
from otherchair.agents.library.stories import ROUNDS
from otherchair.agents.reader.labels import HELPFUL, Move, Trap
from otherchair.agents.reader.reader import Reading
from otherchair.agents.speech import Awaiting, Button, Part, Phrase, Role, button, phrase
from otherchair.agents.story import Story
from otherchair.agents.turn import Alarm, Flow, Turn
from otherchair.safety.text import MAX_CHARACTERS, clipped, sentences
from otherchair.safety.verdict import Context, Verdict

_EARLIEST_END = 3
_AWAY = timedelta(hours=1)
_ABANDONED = timedelta(days=7)
_RECENT_STORIES = 8
_PAINFUL = (Move.AGREE, Move.ATTACK, Move.ABOUT_SELF)
_NO_ROUND = (Move.STUCK, Move.ABOUT_SELF, Move.OFF_TOPIC)


class Phase(StrEnum):
    OPENING = "opening"
    THOUGHT = "thought"
    WAITING = "waiting"
    REACTION = "reaction"
    SCENE = "scene"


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

    @property
    def gathering(self) -> bool:
        return self.phase in (Phase.OPENING, Phase.REACTION)

    @classmethod
    async def begin(cls, turn: Turn, worry: str, script: str, trap: Trap) -> None:
        profile, library, chance = turn.profile, turn.services.library, turn.services.chance
        character = chance.choice([one for one in library.characters if profile.character_gender in (None, one.gender)])
        profile.recent_stories = [*profile.recent_stories, script][-_RECENT_STORIES:]
        profile.presence.noticed(turn.now)
        theme = library.stories[script].theme
        story = Story(
            seed=chance.getrandbits(48), character=character, worry=worry, theme=theme, trap=trap, script=script
        )
        exercise = cls(story=story, busy=True)
        turn.stack.append(exercise)
        turn.due["abandoned"] = turn.now + _ABANDONED
        turn.say(exercise._about(turn, "exercise-begins"))

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        if turn.top.in_exercise:
            turn.session.question = None
        turn.drop_exercise()

    def recap(self, turn: Turn) -> Phrase:
        scene = sentences(self.story.scene or "")
        return self._about(turn, "recap", round=self.story.round, rounds=ROUNDS, scene=scene[0] if scene else "")

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "stop":
            await Ending.after(turn, self.story, stopped=True)
        return command == "stop"

    async def prompt(self, turn: Turn) -> None:
        """Coming back: shows again whatever of this round the person needs."""
        if self.phase in (Phase.THOUGHT, Phase.WAITING):
            self._show_scene(turn, paced=False)
        if self.phase is Phase.WAITING:
            assert self.story.hint
            self._show_thought(turn, self.story.hint)

    async def hear(self, turn: Turn, text: str) -> None:
        story = self.story
        if turn.away > _AWAY and turn.top is self:
            await turn.open(Return(recap=self.recap(turn), held=text))
        elif self.phase is Phase.OPENING:
            story.worry = clipped(f"{story.worry}\n{text}", MAX_CHARACTERS)
            match = await turn.services.insight.match(story.worry, turn.profile.recent_stories[:-1])
            story.script, story.trap = match.story, match.trap
            story.theme = turn.services.library.stories[match.story].theme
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
        if action == "anyway":
            self.insisted = True
            self._go(Phase.REACTION)
        else:
            self._ask_reply(turn, self._example() if action == "example" else self._another_hint(turn))

    async def proceed(self, turn: Turn) -> None:
        turn.due["abandoned"] = turn.now + _ABANDONED
        steps = {Phase.OPENING: self._open, Phase.THOUGHT: self._think, Phase.REACTION: self._react}
        await steps.get(self.phase, self._move_on)(turn)

    async def _open(self, turn: Turn) -> None:
        story, cast = self.story, turn.services.cast
        outcome = await self._screened(turn, story.worry, "worry") or await cast.perform_judged(
            cast.roles.opening, self._brief(turn), self.retries, turn.case(story.worry)
        )
        if isinstance(outcome, Verdict):
            turn.remove(self)
            raise Alarm(outcome, story.worry)
        if outcome.from_model:
            story.planned_thought = story.worry
        elif written := turn.services.library.stories.get(story.script or ""):
            story.trap = written.trap
        self._set_scene(turn, outcome.lines.scene, bool(outcome.from_model))

    async def _think(self, turn: Turn) -> None:
        story, cast, brief = self.story, turn.services.cast, self._brief(turn)
        role: Agent[Any] = cast.roles.praised_hint if brief.landing in HELPFUL else cast.roles.hint
        thinking = cast.perform(cast.roles.thought, brief, self.retries)
        guiding = cast.perform(role, brief, self.retries)
        thought, guidance = await asyncio.gather(thinking, guiding)
        story.thought, story.hint, story.example = thought.lines.thought, guidance.lines.hint, guidance.lines.example
        before = guidance.lines.praise if isinstance(guidance.lines, guide.PraisedHint) else guide.steer(brief)
        lines = [before, story.hint] if before else [story.hint]
        story.said += [story.thought, *lines, story.example]
        self._go(Phase.WAITING)
        self._show_thought(turn, *lines)
        self.asked, self.retries = turn.session.last_question, Retries()

    async def _react(self, turn: Turn) -> None:
        story, cast, thought = self.story, turn.services.cast, self.story.thought or ""
        case = turn.case(self.reply, [story.worry, *(exchange.reply for exchange in story.exchanges[-2:])])
        if alarm := await self._screened(turn, self.reply, "reply"):
            raise self._withdrawn(alarm)
        reading = await turn.services.insight.read(thought, self.reply)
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
        story.said.append(outcome.lines.reaction)
        belief = story.mood.belief
        bar = self._about(turn, "belief", bar="▰" * belief + "▱" * (MAX_BELIEF - belief))
        self._speak(turn, outcome.lines.reaction, *([] if story.trap is Trap.NONE else [bar]), paced=False)
        self._go(Phase.SCENE)
        if any(move in _PAINFUL for move in exchange.moves) and story.round < ROUNDS:
            await self._count_painful(turn)

    async def _move_on(self, turn: Turn) -> None:
        story, cast = self.story, turn.services.cast
        plan = await cast.plan(self._brief(turn))
        story.memory, story.direction, story.planned_thought = plan.memory, plan.next_scene, plan.next_thought
        if story.round == ROUNDS or (story.round >= _EARLIEST_END and story.mood.has_come_round(plan.ready_to_end)):
            ending = await cast.perform(cast.roles.ending, self._brief(turn), self.retries)
            turn.say(ending.lines.scene, role=Role.SCENE, paced=True)
            await Ending.after(turn, story, stopped=False)
        else:
            story.round += 1
            scene = await cast.perform(cast.roles.next_scene, self._brief(turn), self.retries)
            self._set_scene(turn, scene.lines.scene, bool(scene.from_model))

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
            if not await self._count_painful(turn):
                self._ask_reply(turn, self._about(turn, "about-self"), role=Role.SYSTEM, more=anyway)
        else:
            self._ask_reply(turn, self._about(turn, "off-topic"), more=anyway)

    async def _join_last_round(self, turn: Turn, text: str) -> None:
        """A late part belongs to what came before, never to a thought that the person had not yet seen."""
        story = self.story
        last = story.exchanges[-1] if story.exchanges else None
        joined = clipped(f"{last.reply if last else story.worry}\n{text}", MAX_CHARACTERS)
        if alarm := await self._screened(turn, joined, "reply" if last else "worry"):
            raise Alarm(alarm, "")
        turn.watch(joined, [story.worry] if last else ())
        if last:
            story.exchanges.pop()
            story.record(last.thought, joined, await turn.services.insight.read(last.thought, joined))
        else:
            story.worry = joined
        turn.remind(self._about(turn, "heard-too" if story.exchanges else "worry-heard-too"))

    async def _count_painful(self, turn: Turn) -> bool:
        """Cruelty to the character is often cruelty to oneself, so every second time brings a pause."""
        self.painful_replies += 1
        if self.painful_replies % 2 == 0:
            await turn.open(Pause())
        return self.painful_replies % 2 == 0

    async def _screened(self, turn: Turn, text: str, context: Context) -> Verdict | None:
        """Again, because parts can say together what none said alone, and the encoder may have arrived since."""
        verdict = await turn.services.gate.screen(text, context)
        return verdict if verdict.urgent or (verdict.alarming and not turn.case(text).cleared) else None

    def _withdrawn(self, verdict: Verdict) -> Alarm:
        reply, self.reply = self.reply, ""
        self._go(Phase.WAITING)
        return Alarm(verdict, reply)

    def _go(self, phase: Phase) -> None:
        self.phase, self.busy = phase, phase is not Phase.WAITING

    def _set_scene(self, turn: Turn, scene: Line, from_model: bool) -> None:
        self.story.scene = scene
        self.story.said.append(scene)
        if from_model:
            self.story.script = None
        self._go(Phase.THOUGHT)
        self._show_scene(turn, paced=True)

    def _show_scene(self, turn: Turn, paced: bool) -> None:
        assert self.story.scene
        turn.say(phrase("round", round=self.story.round, rounds=ROUNDS), self.story.scene, role=Role.SCENE, paced=paced)

    def _show_thought(self, turn: Turn, *guidance: Part) -> None:
        assert self.story.thought
        self._speak(turn, self.story.thought, paced=True)
        self._ask_reply(turn, *guidance)

    def _example(self) -> Phrase:
        assert self.story.example
        self.story.examples.append(self.story.example)
        return phrase("example", example=self.story.example)

    def _another_hint(self, turn: Turn) -> Line:
        hint = guide.general_hint(self._brief(turn))
        self.story.said.append(hint)
        return hint

    def _ask_reply(self, turn: Turn, *parts: Part, role: Role = Role.GUIDE, more: Button | None = None) -> None:
        offer = button("hint" if self.story.example in self.story.examples else "example")
        buttons = [offer, *([more] if more else []), button("/stop")]
        turn.ask(*parts, buttons=buttons, awaiting=Awaiting.REPLY, role=role, reminder=self._about(turn, "your-turn"))

    def _speak(self, turn: Turn, *parts: Part, paced: bool) -> None:
        turn.say(*parts, role=Role.CHARACTER, speaker=self.story.character.name(turn.language), paced=paced)

    def _about(self, turn: Turn, key: str, **values: str | int) -> Phrase:
        return phrase(key, **self.story.character.forms(turn.language), **values)

    def _brief(self, turn: Turn) -> Brief:
        return self.story.brief(turn.services.library, turn.language)
