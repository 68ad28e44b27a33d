"""A member's reply: posting it, holding it back, removing it, and muting its author."""

from datetime import timedelta

from otherchair.agents.circle import review, rounds
from otherchair.agents.circle.moderation import ABUSE, DOUBTFUL, LONGEST_REPLY, shown_name, unfit_meaning, unfit_wording
from otherchair.agents.circle.presses import Act, Press
from otherchair.agents.circle.turn import CircleTurn
from otherchair.agents.engine.hearing import read_reply
from otherchair.agents.messages.incoming import Arrival, Event, Seat
from otherchair.agents.messages.outgoing import GAP, Part, Role, Say, phrase
from otherchair.agents.reader.labels import HOSTILE
from otherchair.agents.records.circle import Reply, reply_number
from otherchair.safety.common.text import clipped, same_line

_A_MEMBER_A_ROUND = 2
_A_ROUND = 40
_LONG_MUTE = timedelta(days=30)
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
    thought, in_time = circle.rounds[round_ - 1].thought, round_ == len(circle.rounds)
    if in_time:
        reading = await read_reply(sitting.services, sitting.story, sitting.language, thought, text)
    else:
        reading = await sitting.services.analyser.read(thought, text)
    reply = Reply(number=reply_number(event.id), member=event.actor, round=round_, text=text, moves=reading.moves)
    reply.comfort, reply.answers, reply.unanswered = reading.comfort, reading.answers, reading.unanswered
    reply.unjudged, reply.name = arrival.unjudged, shown_name(seat.name) if press.act is Act.REPLY else None
    if reading.kind_lines:
        reply.kind_line, reply.kindness = reading.kind_lines[0].text, reading.kind_lines[0].score

    meaning = unfit_meaning(reading)
    reason = meaning if meaning == "about-self" else unfit_wording(text) or meaning
    if reason is None:
        post(sitting, reply)
        sitting.tell(sitting.about("circle-posted" if in_time else "circle-posted-late"))
    # What the judge has not cleared could be words of risk, which no moderator is shown.
    elif reason in (*ABUSE, DOUBTFUL) and sitting.channel.review and not arrival.unjudged:
        review.submit(sitting, reply, reason)
        if reason == "insult":
            sitting.tell(phrase("circle-held-insult"), phrase("circle-moderators-see"), *given_back(event.text))
        else:
            sitting.tell(phrase("circle-waiting"), *given_back(event.text))
    else:
        sitting.counts.append("circles:returned")
        _hold_back(sitting, reason, event)


def post(sitting: CircleTurn, reply: Reply) -> None:
    line, reply.name = review.line_of(reply), None
    sitting.circle.replies.append(reply)
    sitting.counts.append("circles:posted")
    sitting.said.append(Say(Role.SYSTEM, [line], buttons=[Act.REMOVE.button()], question=reply.number, shared=True))
    # One that was still being typed when the round moved on is no answer to the new thought.
    if reply.round == len(sitting.circle.rounds):
        rounds.wait_for_more(sitting)


def decide(sitting: CircleTurn, press: Press) -> None:
    """A moderator's word on a reply that waits."""
    if not (reply := sitting.circle.stop_waiting(press.number)):
        sitting.tell(phrase("circle-not-waiting"))
        return
    outcome: review.Outcome = "approved" if press.act is Act.APPROVE else "dropped"
    review.close(sitting, reply, outcome)
    if press.act is Act.APPROVE:
        # A person has read it as kind, which outweighs the reader.
        reply.moves = tuple(move for move in reply.moves if move not in HOSTILE)
        post(sitting, reply)
    sitting.tell(phrase(f"circle-card-{outcome}"))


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
        buttons = [Act.MUTE.button(), Act.MUTE_LONG.button()] if can_mute else []
        sitting.tell(phrase("circle-removed"), buttons=buttons, number=number)


def mute(sitting: CircleTurn, press: Press) -> None:
    circle, channel = sitting.circle, sitting.channel
    written = [reply for reply in (*circle.replies, *circle.waiting) if reply.number == press.number]
    if not (author := next(iter(written), None) or channel.reports.get(press.number)):
        sitting.tell(phrase("circle-author-unknown"))
        return
    circle.muted.add(author.member)
    if press.act is Act.MUTE_LONG:
        channel.muted[author.member] = sitting.now + _LONG_MUTE
    for reply in [one for one in circle.waiting if one.member == author.member]:
        circle.stop_waiting(reply.number)
        review.close(sitting, reply, "dropped")
    sitting.tell(phrase("circle-muted-long" if press.act is Act.MUTE_LONG else "circle-muted"))


def _out_of_turn(sitting: CircleTurn, member: str, press: Press, round_: int, text: str) -> str | None:
    circle = sitting.circle
    sent = [*circle.replies, *circle.waiting]
    this_round = [reply.member for reply in sent if reply.round == round_]
    reasons = {
        "muted-long": member in sitting.channel.muted,
        "muted": member in circle.muted,
        "named-only": press.act is Act.REPLY_UNNAMED and not sitting.channel.unnamed,
        "repeat": any(reply.member == member and same_line(text, reply.text) for reply in sent),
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
    return "third-language" if arrival.third_language and not unfit_wording(text) else None


def _hold_back(sitting: CircleTurn, reason: str, event: Event) -> None:
    why = sitting.about(f"circle-held-{reason}", limit=LONGEST_REPLY, most=_A_MEMBER_A_ROUND)
    sitting.tell(why, *given_back(event.text))
