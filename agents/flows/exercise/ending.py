"""The other chair, as steps. Each can be skipped, and whatever is typed is first understood.

    fit (their lines beside their worry) -> answer (their own thought) -> journal <-> small_step;  then summary

With no line of theirs to hand back it opens at `answer`. `reword` stands in for `answer` if they ask.
"""

import asyncio
from typing import Literal

from otherchair.agents.cast.agent import Retries
from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.engine.hosting import hosted, tell_host
from otherchair.agents.engine.risk import Alarm, case_for
from otherchair.agents.engine.turn import Turn
from otherchair.agents.engine.typed_answers import only_says
from otherchair.agents.flows import checkins
from otherchair.agents.flows.exercise import hints
from otherchair.agents.flows.exercise.handing_back import lines_to_hand_back
from otherchair.agents.flows.exercise.keepsake import Keepsake
from otherchair.agents.flows.exercise.setup import history_of
from otherchair.agents.messages.outgoing import GAP, Awaiting, Button, Part, Role, Say, button, phrase
from otherchair.agents.reader.labels import Opener, Trap, Uptake
from otherchair.agents.records.exercise import Story
from otherchair.agents.records.person import JournalEntry
from otherchair.safety.common.text import MAX_CHARACTERS, clipped, sentences
from otherchair.safety.verdict import Verdict

_LONGEST_LINE, _LONGEST_STEP = 1000, 300
_ENOUGH_FOR_ONE_NIGHT = 3
# After these there is still a point in asking them to answer their own thought.
_OPEN_TO_ANSWERING = (Uptake.YES, Uptake.NO, Uptake.DOUBT, Uptake.MOVED, Uptake.MORE)

# Release 05ce9cb stored `harsh` and `own_round`, which go on as `journal` and `answer`.
_Step = Literal["fit", "reword", "answer", "journal", "small_step", "summary", "harsh", "own_round"]


class Ending(Keepsake):
    """Holds only what the ending needs: the round-by-round text is dropped as it opens."""

    name = "ending"

    step: _Step = "fit"
    adapted: list[str] = []
    """Those of the lines that are not quoted exactly."""
    tie: Line | None = None
    example: str = ""
    """The Guide's line, for someone with none of their own who asks for one."""
    heard: str = ""
    """What they have typed, until it has been understood."""
    draft: str = ""
    """What they typed that was not taken for a line, in case it was one."""
    asked: int = 0

    @property
    def gathering(self) -> bool:
        return bool(self.heard)

    @classmethod
    async def after(cls, turn: Turn, story: Story, stopped: bool) -> None:
        hints.learn(turn, story, over=True)
        own, history = await asyncio.to_thread(lines_to_hand_back, story), history_of(turn, story.terms)
        brief = story.brief(turn.services.library, turn.language, history.heard)
        ending = cls(entry=_entry_for(turn, story), character=story.character, worry=story.worry, from_guide=False)
        ending.entry.lines, ending.adapted = [one.text for one in own], [one.text for one in own if one.adapted]
        ending.entry.said_to_character = bool(own) and not own[0].adapted
        ending.own_worry = not story.from_theme
        ending.needs_rest = bool(ending.entry.rounds) and history.ended(turn.now) >= _ENOUGH_FOR_ONE_NIGHT
        if not own:
            history.hear([example := brief.pick(brief.neutral.guide.kind_lines)])
            ending.example = example
        turn.counts.append("exercises:stopped" if stopped else "exercises:finished")
        tell_host(turn, "stopped" if stopped else "finished")
        turn.stack.drop_exercise()
        if stopped:
            lines = [ending.about(turn, "stopped-own"), *ending._quotes()] if own else []
            ending._settle(turn, keep=True)
            ending.sum_up(turn, phrase("stopped"), *lines)
            return
        if not own and ending.own_worry:
            ending.step = "answer"
        elif not own:
            ending._take_example()
        ending.busy = bool(own) and ending.own_worry and _model_reads(turn)
        await turn.open(ending)

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "stop":
            if self.step != "summary":
                self._settle(turn, keep=not self.from_guide)
            self.sum_up(turn, phrase("stopped"))
        elif command in ("start", "practice") and self.step != "summary" and not self.from_guide:
            self.save(turn)
        return command == "stop"

    async def gives_way(self, turn: Turn, text: str) -> bool:
        analyser = turn.services.analyser
        if hosted(turn) or self.step == "summary" or await analyser.uptake(text) in (Uptake.LINE, Uptake.YES):
            return False
        if await analyser.opener(text) is Opener.CHATTER:
            return False
        self._settle(turn, keep=not self.from_guide)
        turn.stack.go_home()
        await turn.stack.top.hear(turn, text)
        return True

    async def prompt(self, turn: Turn, *opening: Part) -> None:
        if self.busy:
            return
        opening = (*opening, GAP) if opening else ()
        match self.step:
            case "summary":
                self.sum_up(turn)
                return
            case "fit":
                self._hand_back(turn)
            case "answer" | "own_round":
                self._ask_for_answer(turn, *opening)
            case "reword" | "small_step":
                turn.out.ask(*opening, phrase(f"ask-{self.step}"), buttons=[button("skip")], awaiting=Awaiting.TEXT)
            case "journal" | "harsh":
                self._offer_to_keep(turn, *opening)
        self.asked = turn.session.last_question

    async def press(self, turn: Turn, action: str) -> None:
        match self.step, action:
            case "fit", "keep":
                self.save(turn)
                await self._go(turn, "answer")
            case "fit", "reject":
                self._let_go(turn)
                await self._go(turn, "answer", phrase("uptake-no"))
            case "fit", "reword" | "answer":
                await self._go(turn, "reword" if action == "reword" else "answer")
            case _, "example":
                self._take_example()
                await self._go(turn, "fit")
            case _, "keep_draft":
                self._take_line(self.draft)
                await self._go(turn, "journal")
            case "journal", "small_step":
                await self._go(turn, "small_step")
            case "journal", _:
                self.entry.worry = self.worry if action == "with_worry" else ""
                await self._finish(turn, keep=action != "reject")
            case _:
                await self._go(turn, "journal")

    async def hear(self, turn: Turn, text: str) -> None:
        if self.step == "summary" or (self.busy and not self.heard):
            turn.out.remind(phrase("pause-heard"))
        elif turn.written_before(self.asked) and self.step == "fit" and not self.busy:
            turn.out.remind(self.about(turn, "heard-at-the-end"))
        elif self.step == "small_step" and "?" not in text:
            declined = all(
                only_says(turn.services.strings, one, "words-no", "words-unsure", "words-nothing")
                for one in sentences(text)
            )
            self.entry.step = "" if declined else clipped(text, _LONGEST_STEP)
            await self._go(turn, "journal", phrase("step-noted" if self.entry.step else "step-none"))
        else:
            self.heard, self.busy = clipped(f"{self.heard}\n{text}".strip(), MAX_CHARACTERS), True

    async def proceed(self, turn: Turn) -> None:
        cast, text, self.heard, self.busy = turn.services.cast, self.heard, "", False
        brief = self._brief(turn, text)
        if not text:
            tied = await cast.perform(cast.roles.tie, brief, Retries(left=0))
            self.tie = tied.lines.tie if tied.from_model else None
            await self.prompt(turn)
            return
        answered = await cast.perform_judged(cast.roles.warm_answer, brief, Retries(), case_for(turn, text))
        if isinstance(answered, Verdict):
            raise Alarm(answered, text)
        from_model = "answer" in answered.from_model
        uptake = answered.lines.kind if from_model and _model_reads(turn) else await turn.services.analyser.uptake(text)
        written = phrase(f"uptake-{uptake}", step=self.step, grief=str(self.entry.trap is Trap.NONE).lower())
        await self._take_up(turn, uptake, text, answered.lines.answer if from_model else written)

    async def _take_up(self, turn: Turn, uptake: Uptake, text: str, answer: Part) -> None:
        if self.step == "journal" and uptake in (Uptake.YES, Uptake.THANKS, Uptake.NO):
            await self._finish(turn, keep=uptake is not Uptake.NO)
            return
        if self.step == "fit" and uptake is Uptake.NO:
            self._let_go(turn)
        elif self.step == "fit" and uptake is Uptake.YES:
            self.save(turn)
        elif uptake is Uptake.LINE:
            self._take_line(text)
        elif uptake not in (Uptake.NO, Uptake.QUESTION, Uptake.THANKS):
            self.draft = clipped(text, _LONGEST_LINE)
        await self._go(turn, "answer" if self.step == "fit" and uptake in _OPEN_TO_ANSWERING else "journal", answer)

    async def _go(self, turn: Turn, step: _Step, *opening: Part) -> None:
        if not turn.personal:
            # There is no worry of theirs to answer here, and no journal.
            await self._finish(turn, *opening, keep=False)
            return
        self.step = "journal" if step == "answer" and not self.own_worry else step
        await self.prompt(turn, *opening)

    def _hand_back(self, turn: Turn) -> None:
        worry = [phrase("came-with", worry=self.short_worry)] if self.own_worry else []
        buttons = [button("keep", "it-fits"), *([button("reword")] if turn.personal else []), button("reject")]
        if self.from_guide:
            parts = [phrase("other-chair-guide"), *self._quotes(), GAP, *worry, phrase("does-it-fit")]
            turn.out.ask(*parts, buttons=buttons, role=Role.GUIDE, paced=True)
            return
        told = [phrase("other-chair"), *worry, GAP, phrase("you-told-me"), *self._quotes(), GAP]
        turn.out.ask(
            *told,
            *([self.tie] if self.tie else []),
            phrase("true-of-you"),
            buttons=buttons,
            role=Role.CHARACTER,
            speaker=self.character.name(turn.language),
            paced=True,
        )

    def _ask_for_answer(self, turn: Turn, *opening: Part) -> None:
        buttons = [button("skip"), *([button("example")] if self.example else [])]
        if self.example and not self.asked:
            opening = (*self.what_they_did(turn), self.about(turn, "other-chair-no-line"), GAP)
        asked = phrase("ask-answer", worry=self.short_worry, grief=str(self.entry.trap is Trap.NONE).lower())
        turn.out.ask(*opening, asked, buttons=buttons, awaiting=Awaiting.TEXT, paced=not self.asked)

    def _offer_to_keep(self, turn: Turn, *opening: Part) -> None:
        entry, self.step = self.entry, "journal"
        extras: list[Button] = [] if entry.step else [button("small_step", "small-step")]
        extras += [button("keep_draft")] if self.draft else []
        if not (entry.lines or entry.step):
            turn.out.ask(*opening, phrase("offer-step"), buttons=[button("skip", "finish-here"), *extras])
            return
        shown = [*self._quotes(), *([phrase("your-step", step=entry.step)] if entry.step else [])]
        worry = [button("with_worry", "with-worry")] if self.own_worry else []
        buttons = [button("keep"), *worry, *extras, button("reject", "keep-nothing")]
        turn.out.ask(*opening, *shown, GAP, phrase("offer-to-keep"), buttons=buttons)

    def _quotes(self) -> list[Part]:
        return [phrase("quote-adapted" if line in self.adapted else "quote", line=line) for line in self.entry.lines]

    def _take_example(self) -> None:
        self.entry.lines, self.example, self.from_guide = [self.example], "", True

    def _take_line(self, text: str) -> None:
        # A rewording replaces what they said to the character, and their own words replace the Guide's.
        if self.step == "reword" or self.from_guide:
            self.entry.lines, self.entry.said_to_character, self.from_guide = [], False, False
        self.entry.lines.append(clipped(text, _LONGEST_LINE))
        self.draft = ""

    def _let_go(self, turn: Turn) -> None:
        self.entry.lines, self.entry.said_to_character, self.from_guide = [], False, False
        self.save(turn)

    def _brief(self, turn: Turn, reply: str) -> Brief:
        library, lines = turn.services.library, " / ".join(self.entry.lines)
        worry = self.worry if self.own_worry else ""
        return Brief.without_a_story(library, turn.language, worry=worry, thought=lines, reply=reply)

    def _settle(self, turn: Turn, keep: bool) -> None:
        self.settle(turn, keep)
        self.step, self.busy = "summary", False
        self.adapted, self.tie, self.heard, self.draft = [], None, "", ""

    async def _finish(self, turn: Turn, *opening: Part, keep: bool) -> None:
        """The closing check-in comes between the other chair and the summary."""
        self._settle(turn, keep)
        if hosted(turn) or not await checkins.after(turn, self.entry.id, finished=True):
            self.sum_up(turn, *opening)
        elif opening:
            turn.out.lead_with(Say(Role.SYSTEM, opening))


def _entry_for(turn: Turn, story: Story) -> JournalEntry:
    exchanges = [*story.set_aside, *story.exchanges]
    return JournalEntry(
        id=f"{story.seed:012x}",
        at=turn.now,
        theme=story.theme,
        trap=story.trap,
        character=story.character.id,
        rounds=len(exchanges),
        moves=story.helpful_moves(),
        comforts=[exchange.comfort for exchange in exchanges if exchange.comfort],
        lines=[],
    )


def _model_reads(turn: Turn) -> bool:
    cast = turn.services.cast
    return cast.stage.model is not None and cast.profile(in_a_study=hosted(turn)).model_reads
