"""A member's reply: posting it, holding it back, removing it, and muting its author."""

from otherchair.agents.circle import rounds
from otherchair.agents.circle.moderation import LONGEST_REPLY, shown_name, unfit_meaning, unfit_wording
from otherchair.agents.circle.presses import Act, Press
from otherchair.agents.circle.turn import CircleTurn
from otherchair.agents.messages.incoming import Arrival, Event, Seat
from otherchair.agents.messages.outgoing import GAP, Part, Role, Say, phrase
from otherchair.agents.records.circle import Reply, reply_number
from otherchair.safety.common.text import clipped, same_line

_A_MEMBER_A_ROUND = 2
_A_ROUND = 40
_LONGEST_GIVEN_BACK = 1000


def given_back(text: str) -> list[Part]:
    """A form does not keep what was typed into it."""
    return [GAP, phrase("circle-you-wrote", text=clipped(text, _LONGEST_GIVEN_BACK))] if text else []


async def hear(sitting: CircleTurn, arrival: Arrival, seat: Seat, press: Press) -> None:
    circle, event = sitting.circle, arrival.event
    round_, text = circle.round_asked_as(press.number), " ".join(event.text.split())
    if round_ is None:
        sitting.tell(phrase("circle-gone"), *given_back(event.text))
        return
    circle.told.add(event.actor)
    if reason := _out_of_turn(sitting, event.actor, press, round_, text) or _unusable(arrival, text):
        _hold_back(sitting, reason, event)
        return
    reading = await sitting.services.analyser.read(circle.rounds[round_ - 1].thought, text)
    if reason := unfit_meaning(reading):
        _hold_back(sitting, reason, event)
        return

    reply = Reply(number=reply_number(event.id), member=event.actor, round=round_, text=text, moves=reading.moves)
    reply.unjudged = arrival.unjudged
    if reading.kind_lines:
        reply.kind_line, reply.kindness = reading.kind_lines[0].text, reading.kind_lines[0].score
    circle.replies.append(reply)
    name = shown_name(seat.name) if press.act is Act.REPLY else None
    line = phrase("circle-line", name=name, text=text) if name else phrase("circle-line-unnamed", text=text)
    sitting.said.append(Say(Role.SYSTEM, [line], buttons=[Act.REMOVE.button()], question=reply.number, shared=True))
    # One that was still being typed when the round moved on is no answer to the new thought.
    in_time = round_ == len(circle.rounds)
    sitting.tell(sitting.about("circle-posted" if in_time else "circle-posted-late"))
    if in_time:
        rounds.wait_for_more(sitting)


def remove(sitting: CircleTurn, arrival: Arrival, seat: Seat, number: int) -> None:
    """It works after the circle too, for those who moderate."""
    circle, actor = sitting.circle, arrival.event.actor
    reply = circle.reply(number)
    if not (seat.moderates or arrival.late or (reply and reply.member == actor)):
        sitting.tell(phrase("circle-not-yours"))
        return
    if reply:
        reply.text = reply.kind_line = ""
        if circle.first_reply_at and not circle.to_answer():
            rounds.wait_for_anyone(sitting)
    sitting.said.append(Say(Role.SYSTEM, [phrase("circle-line-removed")], question=number, edit=True, shared=True))
    if not arrival.late:
        can_mute = reply and reply.member not in (actor, *circle.muted)
        sitting.tell(phrase("circle-removed"), buttons=[Act.MUTE.button()] if can_mute else [], number=number)


def mute(sitting: CircleTurn, number: int) -> None:
    if reply := sitting.circle.reply(number):
        sitting.circle.muted.add(reply.member)
    sitting.tell(phrase("circle-muted" if reply else "circle-gone"))


def _out_of_turn(sitting: CircleTurn, member: str, press: Press, round_: int, text: str) -> str | None:
    circle = sitting.circle
    this_round = [reply.member for reply in circle.replies if reply.round == round_]
    reasons = {
        "muted": member in circle.muted,
        "named-only": press.act is Act.REPLY_UNNAMED and not sitting.channel.unnamed,
        "repeat": any(reply.member == member and same_line(text, reply.text) for reply in circle.replies),
        "enough": this_round.count(member) >= _A_MEMBER_A_ROUND,
        "full": len(this_round) >= _A_ROUND,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _unusable(arrival: Arrival, text: str) -> str | None:
    if len(text) > LONGEST_REPLY:
        return "too-long"
    if arrival.asks_if_human:
        return "about-bot"
    # Neither the screen nor the reader could vouch for a third language.
    return unfit_wording(text) or ("third-language" if arrival.third_language else None)


def _hold_back(sitting: CircleTurn, reason: str, event: Event) -> None:
    why = sitting.about(f"circle-held-{reason}", limit=LONGEST_REPLY, most=_A_MEMBER_A_ROUND)
    sitting.tell(why, *given_back(event.text))
