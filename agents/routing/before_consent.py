"""What of a message may be stored before its writer has agreed to anything."""

from otherchair.agents.engine.running_study import RunningStudy
from otherchair.agents.flows.start.welcome import AGREE
from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.messages.outgoing import Awaiting, Question
from otherchair.safety.common import countries


def gives_consent(arrival: Arrival, question: Question | None) -> bool:
    press = arrival.event.press
    return bool(question and any(b.action == AGREE and b.id(question.number) == press for b in question.buttons))


def storable_text(arrival: Arrival, study: RunningStudy | None) -> str:
    """A country or what a study's link carries, which are not the person's own words."""
    text = arrival.event.text
    if arrival.command in ("help", "lines") and text:
        return countries.named(text, or_code=True) or "?"
    if arrival.command in ("start", "join") and text:
        return (
            f"{study.design.code} {study.design.outside_id(text)}".strip()
            if study and study.design.opens_with(text)
            else "?"
        )
    return ""


def may_be_a_worry(arrival: Arrival, question: Question | None) -> bool:
    """What is said in answer to a question about safety is no worry to build a story on."""
    at_welcome = question is None or question.awaiting is Awaiting.CONSENT
    return (
        at_welcome and bool(arrival.event.text) and arrival.command in (None, "practice") and not arrival.third_language
    )
