"""Help lines for someone who says where they are, or asks for a number."""

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.help import contacts, country_for, help_message
from otherchair.agents.flows.crisis.knowledge import Knowledge
from otherchair.agents.messages.outgoing import GAP, Role, Say, button, phrase
from otherchair.safety.common import countries
from otherchair.safety.listening import SURE, Heard, Sign


def give_numbers(known: Knowledge, turn: Turn, heard: Heard) -> bool:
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
    if telling and heard.countries:
        profile.country, key = heard.countries[0], "place-known"
    elif heard.says(Sign.WANTS_NUMBER):
        key = "number-known" if country_for(helplines, profile) else "number-unknown"
    elif heard.chance(Sign.PLACE) >= SURE and not profile.country:
        key = "place-unknown"
    else:
        return False
    known.settle("where")
    urgent = bool(known.danger and profile.country)
    opening = known.anyhow(turn, "place-in-danger" if urgent else key)
    turn.out.send(help_message(helplines, profile, *opening, GAP, topic=known.concern, urgent=urgent))
    return True
