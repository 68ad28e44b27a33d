"""The cards on which moderators are shown a held reply, in a channel of their own."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Literal

from otherchair.agents.circle.moderation import ABUSE
from otherchair.agents.circle.presses import Act
from otherchair.agents.circle.turn import CircleTurn
from otherchair.agents.messages.outgoing import Part, Phrase, Role, Say, phrase
from otherchair.agents.records.circle import Reply, Report

Outcome = Literal["approved", "dropped", "lapsed"]

_REPORT_KEPT = timedelta(days=7)
# More than this from one member would only flood the moderators.
_REPORTS_A_MEMBER = 5


def line_of(reply: Reply) -> Phrase:
    if reply.name:
        return phrase("circle-line", name=reply.name, text=reply.text)
    return phrase("circle-line-unnamed", text=reply.text)


def submit(sitting: CircleTurn, reply: Reply, reason: str) -> None:
    """An insult is only reported. Anything else may have been misread, and waits."""
    channel, waits = sitting.channel, reason != "insult"
    sitting.counts.append("circles:abuse" if reason in ABUSE else "circles:waited")
    if waits:
        sitting.circle.waiting.append(reply)
    elif sum(report.member == reply.member for report in channel.reports.values()) >= _REPORTS_A_MEMBER:
        return
    if reason in ABUSE:
        channel.reports[reply.number] = Report(member=reply.member, until=sitting.now + _REPORT_KEPT)
    thought = sitting.about("circle-card-thought", thought=sitting.circle.rounds[reply.round - 1].thought)
    acts = [*((Act.APPROVE, Act.DROP) if waits else ()), Act.MUTE_LONG]
    _show(sitting, reply, [phrase(f"circle-card-{reason}"), thought, line_of(reply)], acts)


def close(sitting: CircleTurn, reply: Reply, outcome: Outcome) -> None:
    """The card loses the reply's words, unless they are what a moderator may yet mute someone for."""
    if outcome == "approved":
        sitting.counts.append("circles:approved")
        sitting.channel.reports.pop(reply.number, None)
    reported = reply.number in sitting.channel.reports
    parts = [phrase(f"circle-card-{outcome}"), *([line_of(reply)] if reported else [])]
    _show(sitting, reply, parts, [Act.MUTE_LONG] if reported else [], edit=True)


def _show(sitting: CircleTurn, reply: Reply, parts: Sequence[Part], acts: Sequence[Act], edit: bool = False) -> None:
    if place := sitting.channel.review:
        buttons = [act.button() for act in acts]
        sitting.said.append(
            Say(Role.SYSTEM, parts, buttons=buttons, question=reply.number, edit=edit, shared=True, to=place)
        )
