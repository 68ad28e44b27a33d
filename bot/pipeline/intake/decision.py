"""What becomes of an arrival, decided with no input or output."""

from enum import Enum, auto

from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.records.person import Session
from otherchair.bot.pipeline.intake.allow_list import AllowList
from otherchair.storage.records import Records


class Decision(Enum):
    POINT_TO_PRIVATE = auto()
    REFUSE = auto()
    ENQUEUE = auto()
    """Within the person's limits."""
    ENQUEUE_REGARDLESS = auto()


def decide(arrival: Arrival, records: Records, allow_list: AllowList) -> Decision:
    event, question = arrival.event, records[Session].question
    if event.route.shared:
        return Decision.POINT_TO_PRIVATE
    if not (allow_list.admits(event) or allow_list.spares(arrival, records)):
        return Decision.REFUSE
    on_safety = question and question.about_safety and event.press in [b.id(question.number) for b in question.buttons]
    if arrival.verdict.alarming or arrival.command in ("stop", "help", "lines") or on_safety or event.due:
        return Decision.ENQUEUE_REGARDLESS
    return Decision.ENQUEUE
