"""Help lines for someone who says where they are, or asks for a number."""

from dataclasses import replace

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.help import contacts, country_for, help_message, in_a_sentence
from otherchair.agents.flows.crisis.knowledge import Knowledge
from otherchair.agents.messages.outgoing import GAP, Role, Say, button, phrase
from otherchair.safety.common import countries
from otherchair.safety.listening import SURE, Heard
from otherchair.safety.signs import Sign


def give_numbers(known: Knowledge, turn: Turn, heard: Heard, led: bool) -> bool:
    """Gives the numbers if they say where they are or ask for one, and tells whether it did."""
    helplines, profile = turn.services.helplines, turn.profile
    telling = known.step == "where" or heard.says(Sign.PLACE, Sign.WANTS_NUMBER)
    if telling and len(heard.countries) > 1:
        places = [profile.model_copy(update={"country": code}) for code in heard.countries]
        lines = [part for place in places for part in (GAP, *contacts(helplines, place, known.concern))]
        names = {code: countries.name_of(code, turn.language) for code in heard.countries}
        buttons = [button(f"/help {code}", "country", name=name) for code, name in names.items()]
        turn.out.send(Say(Role.HELP, [phrase("place-ambiguous"), *lines], buttons=buttons))
        known.settle("where")
        return True
    only_a_place = bool(heard.countries) and [sign for sign in Sign if heard.says(sign)] == [Sign.PLACE]
    wanted = only_a_place or (heard.says(Sign.WANTS_NUMBER) and not heard.says(Sign.WANTS_TEXT))
    if telling and heard.countries and heard.countries[0] != known.listed:
        profile.country, key = heard.countries[0], "place-known"
    elif wanted and _one_line_will_do(known, turn, heard):
        turn.out.say(*known.anyhow(turn, "number-again"), role=Role.HELP)
        return True
    elif wanted:
        key = "number-known" if country_for(helplines, profile) else "number-unknown"
    elif heard.chance(Sign.PLACE) >= SURE and not profile.country:
        key = "place-unknown"
    else:
        return False
    known.settle("where")
    known.listed = profile.country
    urgent = bool(known.danger and profile.country) and not known.is_safe(heard)
    opening = known.anyhow(turn, "place-in-danger" if urgent and not led else key)
    message = help_message(helplines, profile, *opening, GAP, topic=known.concern, urgent=urgent)
    if any(line.hours == "24/7" for line in helplines.lines(profile.country, known.concern, profile.under_age)):
        # They have had the directory, and now have something better.
        message = replace(message, parts=[part for part in message.parts if part != phrase("directory")])
    turn.out.send(message)
    return True


def _one_line_will_do(known: Knowledge, turn: Turn, heard: Heard) -> bool:
    """They have had the whole list, and have not asked for it by its command."""
    line = in_a_sentence(turn.services.helplines, turn.profile, known.concern)["name"]
    listed = known.listed is not None and known.listed == turn.profile.country
    return listed and bool(line) and not known.danger and heard.chance(Sign.WANTS_NUMBER) < 1
