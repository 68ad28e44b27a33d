"""Whether a member's reply may be shown to others. Risk is not decided here: the gate has seen it already."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from otherchair.agents.reader.labels import HOSTILE, NEITHER, Move
from otherchair.agents.reader.reader import Reading
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import folded, has_letters
from otherchair.safety.output_filter import MAX_LINE, reasons_against
from otherchair.safety.screen.screen import OF_ONESELF

LONGEST_REPLY = MAX_LINE
ABUSE, DOUBTFUL = ("insult", "unkind"), "doubtful"
"""The reasons for which a moderator is shown a reply."""
_LONGEST_NAME = 32
_SURELY_KIND_BELOW = 0.125
# The filter's other reasons are faults of a model, such as pleading or stray markup. In a person they are harmless.
_FILTERED = {
    "insult": "insult",
    "contacts": "link",
    **dict.fromkeys(("suicide", "methods", "sexual", "diagnosis", "medicines", "claims"), "subject"),
}


class _Unfit(Data, frozen=True):
    link: list[str]
    insult: list[str]
    urging: list[str]


def unfit_wording(text: str) -> str | None:
    """The reason, which names a string."""
    if not has_letters(text):
        return "no-words"
    comparable = _comparable(text)
    found = reasons_against(comparable)
    if reasons_against(own_words(text)) & {"suicide", "methods"}:
        # It may be about them, and then no moderator must see it, whatever else it holds.
        return "subject"
    return _own_reason(comparable) or next((_FILTERED[reason] for reason in _FILTERED if reason in found), None)


def unfit_meaning(reading: Reading) -> str | None:
    moves = set(reading.moves)
    if reading.about_bot:
        return "about-bot"
    if reading.worse:
        return "about-self"
    if moves.intersection(HOSTILE):
        return "unkind"
    if moves and moves.issubset(NEITHER):
        return "about-self" if Move.ABOUT_SELF in moves else "stuck" if Move.STUCK in moves else "off-topic"
    return None if moves and reading.unkindness < _SURELY_KIND_BELOW else DOUBTFUL


def own_words(text: str) -> str:
    """What is to be read for risk to the writer. With any word of themselves in it, that is all of it."""
    comparable = _comparable(text)
    rest = _rules()["urging"].sub(" ", comparable)
    return text if rest == comparable or OF_ONESELF.search(rest.replace("'", "")) else rest.strip()


def shown_name(name: str) -> str | None:
    """A nickname is the member's own text too."""
    comparable = _comparable(name)
    unfit = _own_reason(comparable) or reasons_against(comparable) & {"insult", "suicide", "methods", "sexual"}
    return None if unfit else " ".join(name.split())[:_LONGEST_NAME] or None


def _comparable(text: str) -> str:
    """Without the wide letters, invisible marks and markup that can break a word up."""
    seen = "".join(one for one in unicodedata.normalize("NFKC", text) if unicodedata.category(one) != "Cf")
    return " ".join(folded(re.sub(r"[*_~|`\\]", "", seen)).split())


def _own_reason(comparable: str) -> str | None:
    found = next((reason for reason, pattern in _rules().items() if pattern.search(comparable)), None)
    return "insult" if found == "urging" else found


@cache
def _rules() -> dict[str, re.Pattern[str]]:
    listed = load(Path(__file__).parent / "unfit.yaml", _Unfit)
    return {reason: re.compile("|".join(f"(?:{rule})" for rule in rules)) for reason, rules in listed}
