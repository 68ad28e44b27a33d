"""What an exercise leaves behind: its journal entry, and the summary that closes it."""

from otherchair.agents.engine.hosting import hand_back, hosted
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.lapsing import Lapsing
from otherchair.agents.library.characters import Character
from otherchair.agents.messages.outgoing import GAP, Awaiting, Part, Phrase, button, phrase
from otherchair.agents.records.person import Journal, JournalEntry
from otherchair.safety.common.text import clipped

_WORRY_SHOWN = 200


class Keepsake(Lapsing):
    entry: JournalEntry
    character: Character
    worry: str
    from_guide: bool
    """The entry's line is the Guide's."""
    own_worry: bool = False
    """The worry is the person's, and not a theme's."""
    needs_rest: bool = False
    kept: bool = False

    @property
    def short_worry(self) -> str:
        return clipped(" ".join(self.worry.split()), _WORRY_SHOWN)

    def about(self, turn: Turn, key: str) -> Phrase:
        return phrase(key, **self.character.forms(turn.language))

    def what_they_did(self, turn: Turn) -> list[Part]:
        return [self.about(turn, f"did-{move}") for move in self.entry.moves[:2]] or [phrase("did-stay")]

    def save(self, turn: Turn) -> None:
        """May be called again as the entry changes."""
        if self.entry.rounds:
            journal = turn.kept(Journal)
            others = [entry for entry in journal.entries if entry.id != self.entry.id]
            journal.entries = [*others, self.entry.model_copy(deep=True)]

    def settle(self, turn: Turn, keep: bool) -> None:
        if not keep:
            self.entry = self.entry.without_words()
        self.save(turn)
        self.kept = turn.personal and bool(self.entry.lines or self.entry.step)
        # The journal now has the only copy, so that deleting a line there deletes it.
        self.entry, self.worry = self.entry.without_words(), ""

    def sum_up(self, turn: Turn, *opening: Part) -> None:
        parts = [*opening, GAP] if opening else []
        if self.entry.rounds:
            parts += [self.about(turn, f"summary-{self.entry.trap}"), *self.what_they_did(turn)]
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
