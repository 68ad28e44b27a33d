"""A manager's choices for one channel."""

from otherchair.agents.circle import review, rounds
from otherchair.agents.circle.presses import Act
from otherchair.agents.circle.turn import CircleTurn
from otherchair.agents.messages.incoming import Seat
from otherchair.agents.messages.outgoing import GAP, Part, phrase

CHOICES = (
    Act.SETTINGS,
    Act.ALLOW,
    Act.FORBID,
    Act.EN,
    Act.RU,
    Act.UNNAMED_ON,
    Act.UNNAMED_OFF,
    Act.REVIEW_OFF,
    Act.UNMUTE,
)


def choose(sitting: CircleTurn, seat: Seat, act: Act) -> None:
    channel = sitting.channel
    if seat.review and (seat.review.public or not seat.review.writable):
        show(sitting, seat, phrase("circle-review-public" if seat.review.public else "circle-review-lacking"), GAP)
        return
    if act is not Act.SETTINGS or seat.review:
        channel.language = "ru" if act is Act.RU else "en" if act is Act.EN else channel.language or sitting.language
    if act in (Act.ALLOW, Act.FORBID):
        channel.allowed = act is Act.ALLOW
    elif act in (Act.UNNAMED_ON, Act.UNNAMED_OFF):
        channel.unnamed = act is Act.UNNAMED_ON
    elif act is Act.UNMUTE:
        channel.muted, sitting.circle.muted = {}, set()
    elif act is Act.REVIEW_OFF or seat.review:
        while sitting.circle.waiting:
            review.close(sitting, sitting.circle.waiting.pop(), "lapsed")
        channel.review = seat.review.route if seat.review else None
    if sitting.circle.story and not channel.allowed:
        rounds.end(sitting, phrase("circle-ended-early"))
    show(sitting, seat, edit=act is not Act.SETTINGS)


def show(sitting: CircleTurn, seat: Seat, *before: Part, edit: bool = False) -> None:
    channel, running = sitting.channel, sitting.circle.rounds
    language = channel.language or sitting.language
    state = phrase("circle-settings", allowed=int(channel.allowed), language=language, unnamed=int(channel.unnamed))
    acts = [
        Act.FORBID if channel.allowed else Act.ALLOW,
        Act.EN if language == "ru" else Act.RU,
        Act.UNNAMED_OFF if channel.unnamed else Act.UNNAMED_ON,
        *([Act.REVIEW_OFF] if channel.review else []),
        *([Act.UNMUTE] if channel.muted else []),
        *([Act.END] if running else []),
    ]
    parts = [
        *before,
        state,
        phrase("circle-settings-review", on=int(bool(channel.review)), muted=len(channel.muted)),
        GAP,
        phrase("circle-for-managers"),
        *([GAP, lacking(seat)] if seat.lacking else []),
    ]
    buttons = [act.button() for act in acts]
    sitting.tell(*parts, buttons=buttons, number=running[0].number if running else 0, edit=edit)


def lacking(seat: Seat) -> Part:
    return phrase("circle-lacking", permissions=", ".join(seat.lacking))
