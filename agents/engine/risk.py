"""How a flow has text screened again or judged, and how it raises an alarm."""

from collections.abc import Sequence
from functools import partial

from otherchair.agents.cast.judge import Case
from otherchair.agents.engine.turn import Turn
from otherchair.safety.common.text import MAX_CHARACTERS, clipped, fingerprint
from otherchair.safety.verdict import Context, Level, Verdict


class Alarm(Exception):
    """A flow has found risk in text that intake let through. It has already put the text out of its own state."""

    def __init__(self, verdict: Verdict, text: str) -> None:
        super().__init__()
        self.verdict, self.text = verdict, text


async def screened_again(turn: Turn, text: str, context: Context) -> Verdict | None:
    """Parts can say together what none said alone, and the encoder may have arrived since."""
    verdict = await turn.services.gate.screen(text, context)
    return verdict if verdict.urgent or (verdict.alarming and not _cleared(turn, text)) else None


def joined(turn: Turn, earlier: str, text: str) -> str:
    """One text of two. A gentle check that the person has answered about either is not asked again."""
    whole = clipped(f"{earlier}\n{text}".strip(), MAX_CHARACTERS)
    if _cleared(turn, earlier) or _cleared(turn, text):
        turn.session.cleared = fingerprint(whole)
    return whole


def case_for(turn: Turn, text: str, earlier: Sequence[str] = (), answered: Verdict | None = None) -> Case:
    """For the judge. Whoever asks for it has it judged, so the messages within it are not judged again."""
    profile, session, services = turn.profile, turn.session, turn.services
    within = [one for one in session.unjudged if one.text in text]
    session.unjudged = [one for one in session.unjudged if one not in within]
    if not (answered and answered.alarming):
        answered = Verdict(level=Level.CHECK if _cleared(turn, text) else Level.NONE)
    earlier = earlier or (within[0].earlier if within else ())
    assert services.report_late_alarm
    return Case(text, earlier, turn.language, partial(services.report_late_alarm, profile), answered)


def _cleared(turn: Turn, text: str) -> bool:
    """Whether the person has answered a gentle check about this very text."""
    return turn.session.cleared == fingerprint(text)
