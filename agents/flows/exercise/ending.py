"""The other chair: the person's own words handed back, a summary, and the journal entry."""

import asyncio
from functools import partial
from typing import Literal

from otherchair.agents.character.hint_policy import Skill
from otherchair.agents.character.mood import HURTFUL, landing_of
from otherchair.agents.engine.hosting import hand_back, hosted, tell_host
from otherchair.agents.engine.turn import Turn
from otherchair.agents.engine.typed_answers import only_says
from otherchair.agents.flows import checkins
from otherchair.agents.flows.exercise import hints
from otherchair.agents.flows.exercise.lapsing import Lapsing
from otherchair.agents.flows.exercise.setup import history_of
from otherchair.agents.library.characters import Character
from otherchair.agents.library.gender import gender_addressed, gender_shown
from otherchair.agents.messages.outgoing import GAP, Awaiting, Part, Role, Say, button, phrase
from otherchair.agents.reader.labels import HELPFUL, Move, Trap
from otherchair.agents.records.exercise import Story
from otherchair.agents.records.person import Journal, JournalEntry
from otherchair.safety.common.text import clipped, words

_LONGEST_LINE = 1000
_SOUNDS_HARSH = 0.75
_ENOUGH_FOR_ONE_NIGHT = 3


class Ending(Lapsing):
    """Holds only what the ending needs: the round-by-round text is dropped as it opens."""

    name = "ending"

    entry: JournalEntry
    character: Character
    worry: str
    from_guide: bool
    step: Literal["fit", "reword", "answer", "harsh", "own_round", "summary"] = "fit"
    draft: str = ""
    asked: int = 0
    practised: bool = False
    """They are ready for a last round on their own thought."""
    needs_rest: bool = False
    kept: bool = False
    own_worry: bool = False
    """The worry is the person's, and not a theme's."""

    @classmethod
    async def after(cls, turn: Turn, story: Story, stopped: bool) -> None:
        hints.learn(turn, story, over=True)
        own = await asyncio.to_thread(story.best_lines, partial(_fits_the_person, story))
        history = history_of(turn, story.terms)
        brief = story.brief(turn.services.library, turn.language, history.heard)
        entry = JournalEntry(
            id=f"{story.seed:012x}",
            at=turn.now,
            theme=story.theme,
            trap=story.trap,
            character=story.character.id,
            rounds=len(story.exchanges) + len(story.set_aside),
            moves=story.helpful_moves(),
            lines=own or [brief.pick(brief.neutral.guide.kind_lines)],
            said_to_character=bool(own),
        )
        ending = cls(entry=entry, character=story.character, worry=story.worry, from_guide=not own)
        ending.own_worry = not story.from_theme
        ending.practised = history.coaching.level >= Skill.PRACTISED and not story.from_theme
        ending.needs_rest = bool(entry.rounds) and history.ended(turn.now) >= _ENOUGH_FOR_ONE_NIGHT
        history.hear([] if own else entry.lines)
        turn.counts.append("exercises:stopped" if stopped else "exercises:finished")
        tell_host(turn, "stopped" if stopped else "finished")
        turn.stack.drop_exercise()
        if stopped:
            lines = ending._lines(turn, "stopped-guide" if ending.from_guide else "stopped-own")
            ending._settle(turn, keep=bool(own))
            ending._sum_up(turn, phrase("stopped"), *lines)
        else:
            await turn.open(ending)

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "stop":
            if self.step != "summary":
                self._settle(turn, keep=not self.from_guide)
            self._sum_up(turn, phrase("stopped"))
        elif command in ("start", "practice") and not self.from_guide:
            self._save(turn)
        return command == "stop"

    async def prompt(self, turn: Turn) -> None:
        if self.step == "summary":
            self._sum_up(turn)
            return
        self.step = "fit"
        mine = [button("reword"), button("answer")] if turn.personal else []
        self.asked = turn.out.ask(
            *self._lines(turn, "other-chair-guide" if self.from_guide else "other-chair"),
            GAP,
            *([phrase("came-with", worry=clipped(" ".join(self.worry.split()), 200))] if self.own_worry else []),
            phrase("does-it-fit"),
            buttons=[button("keep", "keep" if turn.personal else "it-fits"), *mine, button("reject")],
            paced=True,
        ).number

    async def gives_way(self, turn: Turn, text: str) -> bool:
        if hosted(turn) or self.step == "summary" or (await turn.services.analyser.read(self.worry, text)).kind_lines:
            return False
        self._settle(turn, keep=not self.from_guide)
        turn.stack.go_home()
        await turn.stack.top.hear(turn, text)
        return True

    async def hear(self, turn: Turn, text: str) -> None:
        analyser = turn.services.analyser
        if self.step == "summary" or not turn.personal:
            turn.out.remind(phrase("pause-heard"))
            return
        if only_says(turn.services.strings, text, "words-yes", "words-no", "words-unsure", "words-thanks"):
            # Agreeing to answer is not the answer, and "I don't know" is no line to keep.
            turn.out.remind(phrase("pause-again"))
            return
        reading = await analyser.read(self.worry, text)
        if turn.written_before(self.asked):
            if reading.kind_lines and not self.from_guide:
                self.entry.lines.append(reading.kind_lines[0].text)
            turn.out.remind(phrase("heard-too", **self.character.forms(turn.language)))
            return
        self.draft = clipped(text, _LONGEST_LINE)
        hurtful = landing_of(reading.moves) in HURTFUL
        harsh = not reading.kind_lines and (hurtful or 1 - (await analyser.traps(text))[Trap.NONE] > _SOUNDS_HARSH)
        if harsh or (self.step == "fit" and not reading.kind_lines):
            # Unasked-for text may be a remark rather than a line, and a harsh line is no keepsake.
            self.step = "harsh"
            buttons = [button("back", "earlier-lines"), button("keep_draft"), button("reword", "try-again")]
            turn.out.ask(phrase("draft-harsh" if harsh else "draft-unsure"), buttons=buttons)
        else:
            await self._keep_draft(turn, praise=[move for move in reading.moves if move in HELPFUL][:1])

    async def press(self, turn: Turn, action: str) -> None:
        if action == "keep" and self.practised:
            self.step, self.practised = "own_round", False
            asked = phrase("own-round", worry=clipped(" ".join(self.worry.split()), 200))
            turn.out.ask(asked, buttons=[button("skip", "not-today")], awaiting=Awaiting.TEXT)
        elif action in ("keep", "skip", "reject"):
            await self._finish(turn, *([phrase("rejected")] if action == "reject" else []), keep=action != "reject")
        elif action == "keep_draft":
            await self._keep_draft(turn, praise=[])
        elif action == "back":
            await self.prompt(turn)
        else:
            self.step = "answer" if action == "answer" else "reword"
            asked = phrase(f"ask-{self.step}", worry=clipped(" ".join(self.worry.split()), 200))
            turn.out.ask(asked, buttons=[button("back", "earlier-lines")], awaiting=Awaiting.TEXT)

    def _lines(self, turn: Turn, key: str) -> list[Part]:
        lead = phrase(key, **self.character.forms(turn.language))
        return [lead, *(phrase("quote", line=line) for line in self.entry.lines)]

    async def _keep_draft(self, turn: Turn, praise: list[Move]) -> None:
        # Only a rewording that they chose replaces what they said to the character.
        adds = self.step in ("fit", "answer", "own_round") and not self.from_guide
        self.entry.lines = [*(self.entry.lines if adds else []), self.draft]
        self.entry.said_to_character = adds
        noticed = [phrase("own-round-done", move=move) for move in praise if self.step == "own_round"]
        await self._finish(turn, phrase("quote", line=self.draft), *noticed, keep=True)

    def _save(self, turn: Turn) -> None:
        if turn.personal and self.entry.rounds:
            entries = turn.records[Journal].entries
            if all(entry.id != self.entry.id for entry in entries):
                entries.append(self.entry)

    def _settle(self, turn: Turn, keep: bool) -> None:
        if not keep:
            self.entry.lines = []
        self._save(turn)
        self.step, self.kept = "summary", keep and turn.personal
        # The journal now has the only copy, so that deleting a line there deletes it.
        self.entry, self.draft, self.worry = self.entry.model_copy(update={"lines": []}), "", ""

    async def _finish(self, turn: Turn, *opening: Part, keep: bool) -> None:
        """The closing check-in comes between the other chair and the summary."""
        self._settle(turn, keep)
        if hosted(turn) or not await checkins.after(turn, self.entry.id, finished=True):
            self._sum_up(turn, *opening)
        elif opening:
            turn.out.lead_with(Say(Role.SYSTEM, opening))

    def _sum_up(self, turn: Turn, *opening: Part) -> None:
        entry, forms = self.entry, self.character.forms(turn.language)
        parts = [*opening, GAP] if opening else []
        if entry.rounds:
            parts.append(phrase(f"summary-{entry.trap}", **forms))
            parts += [phrase(f"did-{move}", **forms) for move in entry.moves[:2]] or [phrase("did-stay")]
            parts += [GAP, phrase("saved")] if self.kept else [GAP]
        if hosted(turn):
            turn.out.say(*(parts[:-1] if parts[-1] is GAP else parts))
            hand_back(turn, stopped=False)
            return
        turn.stack.go_home()
        turn.due["abandoned"] = None
        buttons = [button("/practice", "again"), *([button("/journal")] if turn.personal else [])]
        if self.needs_rest:
            parts, buttons = [*parts, phrase("rest")], [button("/lines", "talk-to-someone"), button("/journal")]
        turn.out.ask(*parts, phrase("farewell"), buttons=buttons, awaiting=Awaiting.NOTHING)


def _fits_the_person(story: Story, line: str) -> bool:
    """A line that names the character, or is in a gender that they have not shown, was plainly not said to them."""
    character = story.character
    names = set(words(" ".join((character.en, f"{character.en}'s", f"{character.en}s", *character.ru))))
    return names.isdisjoint(words(line)) and gender_addressed(line) <= {gender_shown(story.worry)}
