"""The help that goes out at once. It needs nothing but what is already in memory."""

from contextlib import suppress
from datetime import timedelta

from pydantic import ValidationError

from otherchair.agents.engine.flow import AWAY
from otherchair.agents.engine.services import Services
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.help import country_buttons, emergency, help_message
from otherchair.agents.flows.crisis.knowledge import Knowledge
from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.messages.outgoing import GAP, Role, Say, phrase
from otherchair.agents.records.person import Profile, Session
from otherchair.agents.records.reminder import Reminder
from otherchair.safety.common import countries
from otherchair.safety.helplines import Helplines
from otherchair.safety.listening import OWN_LIFE, Heard
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Level, Topic, Verdict
from otherchair.storage.records import Records

CRISIS_FLOW = "crisis"
_WORDINGS = 4
_QUIET_AFTER_CRISIS = timedelta(days=3)


def first_aid(helplines: Helplines, records: Records, verdict: Verdict, heard: Heard | None = None) -> Say:
    """With every way to reach a person. It opens a conversation, or stands alone where there can be none."""
    profile, given, heard = records[Profile], records[Session].help_given, heard or Heard()
    # The first wording introduces the bot; the others take turns after it.
    wording = 1 + (given - 1) % (_WORDINGS - 1) if given else 0
    imminent = verdict.level is Level.IMMINENT
    if verdict.topic not in OWN_LIFE:
        key = f"danger-{verdict.topic}" if imminent else f"risk-{verdict.topic}"
    elif heard.of_another:
        key = "first-aid-another"
    elif imminent:
        key = "danger-acted" if heard.acted and not given else f"danger-{wording}"
    else:
        key = "first-aid-refused" if heard.says(Sign.REFUSES) and not given else f"first-aid-{wording}"
    if country := country_given(heard):
        profile = profile.model_copy(update={"country": country})
    number = emergency(helplines, profile, medical=heard.acted or verdict.topic is Topic.MEDICAL)
    return help_message(helplines, profile, phrase(key, number=number), GAP, topic=verdict.topic, urgent=imminent)


def help_at_once(services: Services, records: Records, arrival: Arrival, away: timedelta) -> Say | None:
    """Inside a conversation the lines are a few messages up, so only the emergency instruction goes ahead of it."""
    verdict, heard = arrival.verdict, arrival.heard or Heard()
    if not verdict.urgent:
        return None
    talk = _open_conversation(records)
    if talk is None or away > AWAY:
        return first_aid(services.helplines, records, verdict, heard)
    if verdict.level is not Level.IMMINENT or (arrival.late and talk.danger) or not talk.is_news(heard):
        return None
    profile = records[Profile]
    profile = profile.model_copy(update={"country": country_given(heard) or profile.country})
    acted = heard.acted or verdict.topic is Topic.MEDICAL
    if talk.is_of_another(heard):
        key = "call-for-another"
    elif verdict.topic in (Topic.ABUSE, Topic.VIOLENCE) and not (talk.danger or heard.grave):
        key = f"call-{verdict.topic}"
    elif talk.danger == "acted":
        key, acted = "call-while-waiting" if heard.says(Sign.SAFER) else "call-still-acted", True
    elif acted:
        key = "call-acted"
    elif Sign.CANT_TALK in talk.told:
        key = "call-silently"
    else:
        key = "call-again" if talk.danger else "call-now"
    wording = talk.calls
    said = phrase(
        f"{key}-{wording % services.strings.wordings(key) + 1}", number=emergency(services.helplines, profile, acted)
    )
    if profile.country is None:
        return Say(Role.HELP, [said], buttons=country_buttons(profile))
    number = services.helplines.emergency(profile.country, acted)
    return Say(Role.HELP, [said], copies=[number] if number else [])


def _open_conversation(records: Records) -> Knowledge | None:
    for frame in records[Session].stack:
        if frame.flow == CRISIS_FLOW:
            with suppress(ValidationError):
                return Knowledge.model_validate(frame.state)
    return None


def help_from_outside(helplines: Helplines, records: Records, arrival: Arrival) -> list[Say]:
    """For someone who may not use the bot, and so can have no conversation. Empty if they need none."""
    profile, verdict = records[Profile], arrival.verdict
    after = Say(Role.HELP, [phrase("not-allowed-after-help")])
    if verdict.urgent:
        return [first_aid(helplines, records, verdict, arrival.heard), after]
    if verdict.alarming:
        key = "not-allowed-check" if verdict.topic in OWN_LIFE else f"risk-{verdict.topic}"
        opening = phrase(key, number=emergency(helplines, profile))
        return [help_message(helplines, profile, opening, GAP, topic=verdict.topic), after]
    if arrival.command in ("help", "lines"):
        profile.country = countries.named(arrival.event.text, or_code=True)
        return [help_message(helplines, profile, phrase("help-lead"))]
    return []


def country_given(heard: Heard) -> str | None:
    """The country that they say they are in, as opposed to one that they only mention."""
    here = heard.says(Sign.PLACE, Sign.WANTS_NUMBER)
    return heard.countries[0] if here and len(heard.countries) == 1 else None


def keep_quiet(turn: Turn) -> None:
    """No reminder for some days from now. The mark tells of a crisis, so a due time erases it."""
    if turn.profile.consent:
        turn.records[Reminder].quiet_until = turn.due["quiet_over"] = turn.now + _QUIET_AFTER_CRISIS
