"""The other chair: the person's own words handed back, a summary, and the journal entry."""

from typing import Literal

from otherchair.agents.character import landing_of
from otherchair.agents.library.characters import Character
from otherchair.agents.person import Journal, JournalEntry
from otherchair.agents.reader.labels import Move, Trap
from otherchair.agents.speech import GAP, Awaiting, Part, button, phrase
from otherchair.agents.story import Story
from otherchair.agents.turn import Flow, Turn
from otherchair.safety.text import clipped

_LONGEST_LINE = 1000
_SOUNDS_HARSH = 0.75


class Ending(Flow):
    """Holds only what the ending needs: the round-by-round text is dropped as it opens."""

    name = "ending"
    in_exercise = True

    entry: JournalEntry
    character: Character
    worry: str
    from_guide: bool
    step: Literal["fit", "reword", "answer", "harsh"] = "fit"
    draft: str = ""
    asked: int = 0

    @classmethod
    async def after(cls, turn: Turn, story: Story, stopped: bool) -> None:
        own = story.best_lines()
        brief = story.brief(turn.services.library, turn.language)
        entry = JournalEntry(
            id=f"{story.seed:012x}",
            at=turn.now,
            theme=story.theme,
            trap=story.trap,
            character=story.character.id,
            rounds=len(story.exchanges),
            moves=story.helpful_moves(),
            lines=own or [brief.pick(brief.neutral.guide.kind_lines)],
        )
        ending = cls(entry=entry, character=story.character, worry=story.worry, from_guide=not own)
        turn.drop_exercise()
        if stopped:
            lines = ending._lines(turn, "stopped-guide" if ending.from_guide else "stopped-own")
            ending._finish(turn, phrase("stopped"), *lines, keep=bool(own))
        else:
            await turn.open(ending)

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "stop":
            self._finish(turn, phrase("stopped"), keep=not self.from_guide)
        elif command in ("start", "practice") and not self.from_guide:
            self._save(turn)
        return command == "stop"

    async def prompt(self, turn: Turn) -> None:
        self.step = "fit"
        self.asked = turn.ask(
            *self._lines(turn, "other-chair-guide" if self.from_guide else "other-chair"),
            GAP,
            phrase("does-it-fit"),
            buttons=[button("keep"), button("reword"), button("answer"), button("reject")],
            paced=True,
        ).number

    async def hear(self, turn: Turn, text: str) -> None:
        insight = turn.services.insight
        turn.watch(text, [self.worry])
        reading = await insight.read(self.worry, text)
        if turn.written_before(self.asked):
            if reading.kind_lines and not self.from_guide:
                self.entry.lines.append(reading.kind_lines[0].text)
            turn.remind(phrase("heard-too", **self.character.forms(turn.language)))
            return
        self.draft = clipped(text, _LONGEST_LINE)
        hurtful = landing_of(reading.moves) in (Move.ATTACK, Move.AGREE, Move.DISMISS)
        harsh = not reading.kind_lines and (hurtful or 1 - (await insight.traps(text))[Trap.NONE] > _SOUNDS_HARSH)
        if harsh or (self.step == "fit" and not reading.kind_lines):
            # Unasked-for text may be a remark rather than a line, and a harsh line is no keepsake.
            self.step = "harsh"
            buttons = [button("back", "earlier-lines"), button("keep_draft"), button("reword", "try-again")]
            turn.ask(phrase("draft-harsh" if harsh else "draft-unsure"), buttons=buttons)
        else:
            self._keep_draft(turn)

    async def press(self, turn: Turn, action: str) -> None:
        if action in ("keep", "reject"):
            self._finish(turn, *([phrase("rejected")] if action == "reject" else []), keep=action == "keep")
        elif action == "keep_draft":
            self._keep_draft(turn)
        elif action == "back":
            await self.prompt(turn)
        else:
            self.step = "answer" if action == "answer" else "reword"
            asked = phrase(f"ask-{self.step}", worry=clipped(" ".join(self.worry.split()), 200))
            turn.ask(asked, buttons=[button("back", "earlier-lines")], awaiting=Awaiting.TEXT)

    def _lines(self, turn: Turn, key: str) -> list[Part]:
        lead = phrase(key, **self.character.forms(turn.language))
        return [lead, *(phrase("quote", line=line) for line in self.entry.lines)]

    def _keep_draft(self, turn: Turn) -> None:
        earlier = self.entry.lines if self.step == "answer" and not self.from_guide else []
        self.entry.lines = [*earlier, self.draft]
        self._finish(turn, phrase("quote", line=self.draft), keep=True)

    def _save(self, turn: Turn) -> None:
        entries = turn.records[Journal].entries
        if all(entry.id != self.entry.id for entry in entries):
            entries.append(self.entry)

    def _finish(self, turn: Turn, *opening: Part, keep: bool) -> None:
        entry, forms = self.entry, self.character.forms(turn.language)
        parts = [*opening, GAP] if opening else []
        if not keep:
            entry.lines = []
        if entry.rounds:
            self._save(turn)
            parts.append(phrase(f"summary-{entry.trap}", **forms))
            parts += [phrase(f"did-{move}", **forms) for move in entry.moves[:2]] or [phrase("did-stay")]
            parts += [GAP, phrase("saved")] if keep else [GAP]
        turn.go_home()
        turn.due["abandoned"] = None
        buttons = [button("/practice", "again"), button("/journal")]
        turn.ask(*parts, phrase("farewell"), buttons=buttons, awaiting=Awaiting.NOTHING)
