"""/journal: what the person has kept of each exercise, a page at a time. They can delete any line of it."""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import Literal

from babel.dates import format_date

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.checkins.survey import pressed
from otherchair.agents.messages.outgoing import GAP, Part, Role, Say, button, phrase
from otherchair.agents.records.person import Journal, JournalEntry
from otherchair.agents.records.reminder import local_zone
from otherchair.safety.common.text import clipped, fingerprint

_LINES_A_PAGE = 5
# A page must fit in one message to be edited in place.
_CHARACTERS_A_PAGE = 1200
_WORRY_SHOWN = 300


@dataclass(frozen=True)
class _Line:
    entry: JournalEntry
    text: str
    kind: Literal["line", "worry", "step"] = "line"

    @property
    def key(self) -> str:
        return fingerprint(f"{self.entry.id} {self.text}" + ("" if self.kind == "line" else self.kind))

    def delete(self) -> None:
        entry = self.entry
        if self.kind == "line":
            entry.said_to_character &= self.text != entry.lines[0]
            entry.lines.remove(self.text)
        else:
            setattr(entry, self.kind, "")


class JournalView(Flow):
    name = "journal"
    commands = ("journal",)
    personal = True

    page: int = 0
    shown: list[str] = []
    """The keys of the lines on the page, so that a button deletes the very line that was beside its number."""
    chosen: str | None = None

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        if _pages(turn):
            await super().command(turn, name, argument)
        else:
            turn.out.aside(Say(Role.SYSTEM, [phrase("journal-empty")]))

    async def prompt(self, turn: Turn, *opening: Part, choosing: bool = False, edit: bool = False) -> None:
        if not (pages := _pages(turn)):
            turn.out.send(Say(Role.SYSTEM, [*opening, phrase("journal-emptied")], edit=edit))
            await turn.close(self)
            return
        self.page = min(self.page, len(pages) - 1)
        lines = pages[self.page]
        self.shown, parts, entry = [line.key for line in lines], [*opening, phrase("journal")], None
        for number, line in enumerate(lines, 1):
            if entry is not (entry := line.entry):
                date = format_date(entry.at.astimezone(local_zone(turn.records)), "long", locale=turn.language)
                parts += [GAP, phrase("journal-entry", date=date, about=turn.text(phrase(f"about-{entry.theme}")))]
            parts.append(phrase(f"journal-{line.kind}", number=number, line=line.text, state=entry.step_state))
        if len(pages) > 1:
            parts += [GAP, phrase("journal-page", page=self.page + 1, pages=len(pages))]
        if choosing:
            parts += [GAP, phrase("journal-which")]
            places = enumerate(ascii_lowercase[: len(lines)], 1)
            buttons = [button(f"line_{letter}", "line-number", number=number) for number, letter in places]
            buttons.append(button("skip", "keep-line"))
        else:
            buttons = [button("done"), *([button("older", "older-lines")] if self.page < len(pages) - 1 else [])]
            buttons += [*([button("newer", "newer-lines")] if self.page else []), button("choose", "delete-a-line")]
        turn.out.ask(*parts, buttons=buttons, reminder=phrase("journal-open"), edit=edit)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "done":
            await turn.close(self)
            return
        if action.startswith("line_"):
            self.chosen = self.shown[ascii_lowercase.index(action[-1])]
        line = next((line for page in _pages(turn) for line in page if line.key == self.chosen), None)
        if line and action.startswith("line_"):
            parts = phrase("quote", line=line.text), phrase("journal-sure")
            turn.out.ask(
                *parts, buttons=[button("erase", "delete-line"), button("skip", "keep-line")], edit=pressed(turn)
            )
        elif line and action == "erase":
            line.delete()
            await self.prompt(turn, phrase("journal-deleted"), GAP, edit=pressed(turn))
        else:
            self.page += {"older": 1, "newer": -1}.get(action, 0)
            await self.prompt(turn, choosing=action == "choose", edit=pressed(turn))


def _pages(turn: Turn) -> list[list[_Line]]:
    """Newest first."""
    pages: list[list[_Line]] = []
    for entry in reversed(turn.records[Journal].entries):
        worry = _Line(entry, clipped(entry.worry, _WORRY_SHOWN), "worry")
        for line in (worry, *(_Line(entry, text) for text in entry.lines), _Line(entry, entry.step, "step")):
            if not line.text:
                continue
            filled = sum(len(one.text) for one in pages[-1]) if pages else 0
            if not pages or len(pages[-1]) == _LINES_A_PAGE or filled + len(line.text) > _CHARACTERS_A_PAGE:
                pages.append([])
            pages[-1].append(line)
    return pages
