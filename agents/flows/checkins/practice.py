"""The practice itself, for /progress: what the person has faced, said and done."""

from collections import Counter
from collections.abc import Sequence

from babel.lists import format_list

from otherchair.agents.engine.turn import Turn
from otherchair.agents.messages.outgoing import GAP, Part, phrase
from otherchair.agents.reader.labels import HELPFUL, Trap
from otherchair.agents.records.person import Journal
from otherchair.safety.common.text import clipped

_MOST_NAMED = 3
_LONGEST_QUOTE = 200
# With fewer exercises, what is missing says nothing.
_ENOUGH_TO_MISS_ONE = 3


def practice(turn: Turn) -> list[Part]:
    if not (entries := turn.records[Journal].entries):
        return []

    def commonest(key: str, found: Sequence[str]) -> list[Part]:
        names = [turn.text(phrase(f"{key}-{one}")) for one, _ in Counter(found).most_common(_MOST_NAMED)]
        return [phrase(f"practice-{key}", names=format_list(names, locale=turn.language))] if names else []

    comforts = [comfort for entry in entries for comfort in entry.comforts or entry.moves]
    parts: list[Part] = [
        phrase("practice-count", count=len(entries), replies=sum(entry.rounds for entry in entries)),
        *commonest("about", [entry.theme for entry in entries]),
        *commonest("trap", [entry.trap for entry in entries if entry.trap is not Trap.NONE]),
        *commonest("comfort", comforts),
    ]
    tried = {move for entry in entries for move in entry.moves}
    if len(entries) >= _ENOUGH_TO_MISS_ONE and (untried := [move for move in HELPFUL if move not in tried]):
        parts.append(phrase("practice-untried", name=turn.text(phrase(f"comfort-{untried[0]}"))))
    if done := sum(entry.step_state == "done" for entry in entries):
        parts.append(phrase("practice-steps", count=done))
    if lines := [line for entry in entries for line in entry.lines]:
        parts += [GAP, phrase("practice-latest"), phrase("quote", line=clipped(lines[-1], _LONGEST_QUOTE))]
    return parts
