"""Has each part of an exercise written, by the model or the library, in the calls that the profile says."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pydantic import BaseModel

from otherchair.agents.cast import devil, guide
from otherchair.agents.cast.agent import Agent, Performance, Retries
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.ensemble import together
from otherchair.agents.cast.judge import Case
from otherchair.agents.cast.profiles import CallProfile, StoryPart
from otherchair.agents.cast.trigger import Opening
from otherchair.agents.engine.hearing import facts_near, read_reply
from otherchair.agents.engine.hosting import hosted, tell_host
from otherchair.agents.engine.risk import case_for
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise import hints
from otherchair.agents.flows.exercise.replies import Meant, classify
from otherchair.agents.flows.exercise.setup import history_of, note_told
from otherchair.agents.flows.exercise.story_check import StoryCheck
from otherchair.agents.messages.outgoing import Written
from otherchair.agents.reader.labels import HELPFUL
from otherchair.agents.reader.reader import Reading
from otherchair.agents.records.exercise import Exchange, Story
from otherchair.safety.common.text import fingerprint
from otherchair.safety.verdict import Verdict

_Lines = TypeVar("_Lines", bound=BaseModel)
_EARLIEST_END = 3
_SHOWN = ("scene", "thought", "reaction", "praise", "hint", "example")

WrittenAhead = dict[StoryPart, dict[str, Line | bool]]
"""The parts that a call has been made for and the story has not reached, each with the lines that were good."""


@dataclass(frozen=True)
class Teller:
    """Each method leaves its lines in the story. Showing them is the exercise's job."""

    turn: Turn
    story: Story
    retries: Retries
    ahead: WrittenAhead

    @property
    def brief(self) -> Brief:
        history = history_of(self.turn, self.story.terms)
        brief = self.story.brief(self.turn.services.library, self.turn.language, history.heard)
        return replace(brief, life=history.lives.get(self.story.character.id, {}), written_only=not self._has_model)

    async def open(self) -> Verdict | None:
        """The first scene, unless the judge raises an alarm."""
        story, cast = self.story, self.turn.services.cast
        self.ahead.clear()
        parts = await self._call_from("scene")
        agent = together([*map(self._agent, parts)]) if parts else _unasked(cast.roles.opening)
        outcome: Performance[Any] | Verdict
        if story.from_theme or story.judged == fingerprint(story.worry):
            outcome = await cast.perform(agent, self.brief, self.retries, self._check)
        else:
            case = case_for(self.turn, story.worry)
            outcome = await cast.perform_judged(agent, self.brief, self.retries, case, self._check)
        if isinstance(outcome, Verdict):
            return outcome
        self._keep(parts or ["scene"], outcome)
        opening: Performance[Opening] = await self._take("scene", cast.roles.opening)
        if "scene" in opening.from_model:
            story.sheet, lives = opening.lines.sheet, history_of(self.turn, story.terms).lives
            lives[story.character.id] = opening.lines.life | lives.get(story.character.id, {})
        elif written := self.turn.services.library.stories.get(story.script or ""):
            story.trap = written.trap
            note_told(self.turn, story)
        self._set_scene(opening)
        return None

    async def think(self) -> list[Line]:
        """The thought, and then the hint for it. Gives what the Guide has to say of the last reply."""
        story, roles = self.story, self.turn.services.cast.roles
        if "hint" not in self.ahead:
            await hints.choose_hint(self.turn, story)
        story.neutral_beat = self.brief.freshest_beat() if story.retold else None
        brief = self.brief
        thought = await self._take("thought", roles.thought, brief)
        story.thought = thought.lines.thought
        role: Agent[Any] = roles.praised_hint if brief.landing in HELPFUL else roles.hint
        advice = await self._take("hint", role, brief)
        story.hint, story.example = advice.lines.hint, advice.lines.example
        before = advice.lines.praise if isinstance(advice.lines, guide.PraisedHint) else guide.steer(brief)
        hint = story.hint if hints.needs_hint(self.turn, story) else brief.pick(brief.neutral.guide.light)
        lines = [*([before] if before else []), hint]
        story.said.append(story.example)
        self._note(thought, story.thought)
        self._note(advice, *lines)
        return lines

    async def react(self, reply: str, case: Case, insisted: bool) -> Verdict | Meant:
        """Only a reply to the character is recorded, and gets a reaction."""
        story, cast, thought = self.story, self.turn.services.cast, self.story.thought or ""
        reading, outcome = None, None
        if self._model_reads:
            brief = self.brief.hearing(story.scene or "", thought, reply, insisted, story.repeats(reply))
            heard = await cast.perform_judged(cast.roles.read_reaction, brief, self.retries, case, self._check)
            if isinstance(heard, Verdict):
                return heard
            reading, outcome = heard.lines.reading(reply) if heard.from_model else None, heard
        reading = reading or await read_reply(self.turn.services, story, self.turn.language, thought, reply)
        if not insisted and (meant := classify(reading)) is not Meant.REPLY:
            verdict = None if outcome else await cast.judge.rule(case)
            return verdict if verdict and verdict.alarming else meant

        exchange, role = story.record(thought, reply, reading), cast.roles.reaction
        answer: Performance[Any] | Verdict
        if outcome is None:
            brief = self.brief
            if self._has_model:
                brief = replace(
                    brief, scene_facts=await facts_near(self.turn.services, story, self.turn.language, reply)
                )
            answer = await cast.perform_judged(role, brief, self.retries, case, self._check)
        else:
            answer = outcome if "reaction" in outcome.from_model else Performance(role.library(self.brief))
        if isinstance(answer, Verdict):
            story.exchanges.pop()
            return answer
        exchange.scene, exchange.reaction = story.scene or "", answer.lines.reaction
        self._note(answer, answer.lines.reaction)
        return Meant.REPLY

    async def add_to_reply(self, joined: str) -> None:
        """Puts the last reply with its late part in the place of that reply."""
        reading, last = await self._read_again(joined), self.story.exchanges.pop()
        again = self.story.record(last.thought, joined, reading)
        again.hinted, again.pending, again.meant_kindly = last.hinted, last.pending, last.meant_kindly
        again.scene, again.reaction = last.scene, last.reaction
        if again.hurt and last.contestable and not last.hurt:
            # The character was not seen to be hurt, so nothing would show the person what to contest.
            again.moves, again.landing = last.moves, last.landing
        elif again.contestable and not last.contestable:
            # The character has been helped already, and nothing would show the person that this was taken back.
            again.take_kindly()

    def apologise(self, misread: Exchange) -> Written:
        """For a reply that was meant kindly. What was noted or written ahead under the misreading is dropped."""
        story = self.story
        misread.take_kindly()
        misread.meant_kindly, story.memory, story.direction, story.planned_thought = True, "", "", ""
        self.ahead.clear()
        brief = self.brief
        lines = [devil.general_reaction(brief, "misread"), *map(brief.fill, brief.unsaid(misread.answers)[:1])]
        story.said += lines
        return Written(" ".join(lines))

    async def _read_again(self, reply: str) -> Reading:
        last, cast = self.story.exchanges[-1], self.turn.services.cast
        if self._model_reads:
            brief = replace(self.brief, turns=self.brief.turns[:-1]).hearing(last.scene, last.thought, reply, True)
            only_reading = replace(cast.roles.read_reaction, stays_silent=lambda _: True)
            heard = await cast.perform(only_reading, brief, Retries(left=0))
            if heard.from_model:
                return heard.lines.reading(reply)
        return await self.turn.services.analyser.read(last.thought, reply)

    async def move_on(self) -> bool:
        """The next scene. True if it is the last, which begins no round."""
        story, roles = self.story, self.turn.services.cast.roles
        may_end = story.terms.rounds is None and story.round >= _EARLIEST_END and not story.exchanges[-1].hurt
        ends = story.round >= story.rounds or (may_end and story.mood.has_come_round())
        plan_decides = may_end and story.mood.has_come_round(story_is_ready=True)
        story.direction = story.planned_thought = ""
        self.ahead.clear()
        if not ends:
            story.round += 1
            # Where one call writes the plan and the scene, waiting for its word on ending would cost a third call.
            if plan_decides and "scene" in self._parts_from("plan"):
                await asyncio.gather(self._write("plan"), self._write("ending"))
            plan = (await self._take("plan", roles.plan)).lines
            story.memory, story.direction, story.planned_thought = plan.memory, plan.next_scene, plan.next_thought
            if ends := plan_decides and plan.ready_to_end:
                story.round -= 1
        self._set_scene(await (self._take("ending", roles.ending) if ends else self._take("scene", roles.next_scene)))
        return ends

    @property
    def _has_model(self) -> bool:
        services = self.turn.services
        return services.cast.stage.model is not None and not (self.story.written_only or services.load.busy)

    @property
    def _profile(self) -> CallProfile:
        return self.turn.services.cast.profile(in_a_study=hosted(self.turn))

    @property
    def _model_reads(self) -> bool:
        return self._has_model and self._profile.model_reads

    @property
    def _check(self) -> StoryCheck:
        return StoryCheck(self.turn.services.analyser)

    def _parts_from(self, part: StoryPart) -> list[StoryPart]:
        return self._profile.call_from(part) if self._has_model else []

    async def _call_from(self, part: StoryPart) -> list[StoryPart]:
        if "hint" in (parts := self._parts_from(part))[1:]:
            await hints.choose_hint(self.turn, self.story)
        return parts

    def _agent(self, part: StoryPart) -> Agent[Any]:
        roles, last = self.turn.services.cast.roles, self.story.exchanges[-1:]
        agents: dict[StoryPart, Agent[Any]] = {
            "plan": roles.plan,
            "scene": roles.next_scene if last else roles.opening,
            "thought": roles.thought,
            # The model may praise only what surely happened.
            "hint": roles.praised_hint if last and last[0].comfort and last[0].landing in HELPFUL else roles.hint,
            "ending": roles.ending,
        }
        return agents[part]

    async def _write(self, part: StoryPart) -> None:
        if parts := await self._call_from(part):
            agent = together([*map(self._agent, parts)])
            self._keep(parts, await self.turn.services.cast.perform(agent, self.brief, self.retries, self._check))

    def _keep(self, parts: list[StoryPart], performance: Performance[Any]) -> None:
        good = {field: line for field, line in performance.lines if field in performance.from_model}
        for part in parts:
            self.ahead[part] = {field: good[field] for field in self._agent(part).output.model_fields if field in good}

    async def _take(self, part: StoryPart, role: Agent[_Lines], brief: Brief | None = None) -> Performance[_Lines]:
        """The library fills the gaps only now, so that its lines suit the story as it has turned out."""
        if part not in self.ahead:
            await self._write(part)
        good = {field: line for field, line in self.ahead.pop(part, {}).items() if field in role.output.model_fields}
        return Performance(role.library(brief or self.brief).model_copy(update=good), frozenset(good))

    def _set_scene(self, scene: Performance[Any]) -> None:
        story = self.story
        if "scene" in scene.from_model:
            story.sheet, story.script, story.retold = self.brief.sheet, None, False
        story.scene = scene.lines.scene
        self._note(scene, scene.lines.scene)

    def _note(self, performance: Performance[Any], *lines: Line) -> None:
        self.story.said += lines
        shown = [field for field, _ in performance.lines if field in _SHOWN]
        for field in shown:
            tell_host(self.turn, "model_line" if field in performance.from_model else "library_line")
        # Not even a checksum of a model's line outlasts the exercise, since it may echo the person.
        if performance.from_model.isdisjoint(shown):
            history_of(self.turn, self.story.terms).hear(lines)


def _unasked(agent: Agent[_Lines]) -> Agent[_Lines]:
    return replace(agent, voices={})
