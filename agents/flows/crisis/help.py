"""/help, and the ways to reach a person that every safety message shares."""

from datetime import timedelta

from otherchair.agents.engine.flow import NEVER, Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.messages.outgoing import GAP, Button, Part, Role, Say, button, phrase
from otherchair.agents.records.person import Profile
from otherchair.safety.common import countries
from otherchair.safety.helplines import Helplines, worded
from otherchair.safety.verdict import Topic

_ANOTHER_COUNTRY = "?"
_MOST_COPIES = 2


def emergency(helplines: Helplines, profile: Profile, medical: bool = False) -> str:
    """For strings that choose between a number and "your local emergency number"."""
    number = helplines.emergency(country_for(helplines, profile), medical)
    return _marked(number, helplines, profile) if number else "unknown"


def country_for(helplines: Helplines, profile: Profile) -> str | None:
    return profile.country or helplines.default_country


def _marked(number: str, helplines: Helplines, profile: Profile) -> str:
    """A number that rests on a guess says whose it is."""
    guess = None if profile.country else helplines.default_country
    return f"{number} ({countries.name_of(guess, profile.language)})" if guess else number


def contacts(helplines: Helplines, profile: Profile, topic: Topic | None = None) -> list[Part]:
    language, country = profile.language, country_for(helplines, profile)
    parts: list[Part] = [phrase("lines-guessed")] if country != profile.country else []
    if country:
        lines = helplines.lines(country, topic, profile.under_age)
        parts.append(phrase("lines-in" if lines else "no-line-known", country=countries.name_of(country, language)))
        for line in lines:
            key = "line-all-hours" if line.hours == "24/7" else "line"
            details = ", ".join(filter(None, (line.hours if key == "line" else "", worded(line.note, language))))
            # Ours say how to write in their notes. An operator's may not, and nobody should phone a text line.
            values = {"details": details or "none", "by": "call" if line.note else line.by}
            parts.append(phrase(key, name=worded(line.name, language), number=line.number, **values))
    number, ambulance = emergency(helplines, profile), emergency(helplines, profile, medical=True)
    last = phrase("emergency" if number == ambulance else "emergency-or-ambulance", number=number, ambulance=ambulance)
    return [*parts, phrase("directory"), last]


def in_a_sentence(helplines: Helplines, profile: Profile, topic: Topic | None, medical: bool = False) -> dict[str, str]:
    """The values with which a string can name one line to call, one to write to, and the emergency number."""
    language, lines = profile.language, helplines.lines(country_for(helplines, profile), topic, profile.under_age)
    missing = "none" if profile.country else "unknown"
    values = {"number": emergency(helplines, profile, medical), "name": "", "line": missing, "written": missing}
    if line := next((line for line in lines if line.by in ("call", "call_or_text")), None):
        values |= {"name": worded(line.name, language), "line": _marked(line.number, helplines, profile)}
    if line := next((line for line in lines if line.by != "call"), None):
        note = f" ({worded(line.note, language)})" if line.note and line.by != "call_or_text" else ""
        values["written"] = f"{worded(line.name, language)}, {_marked(line.number, helplines, profile)}{note}"
    return values


def country_buttons(profile: Profile) -> list[Button]:
    """Language does not tell the country, so the likely ones are only offered."""
    if profile.country:
        return [button(f"/help {_ANOTHER_COUNTRY}", "another-country")]
    likely = countries.likely(profile.language)
    return [button(f"/help {code}", "country", name=countries.name_of(code, profile.language)) for code in likely]


def help_message(
    helplines: Helplines, profile: Profile, *opening: Part, topic: Topic | None = None, urgent: bool = False
) -> Say:
    """An urgent opening has given the emergency number already."""
    which = [] if profile.country else [phrase("which-country")]
    parts = [*opening, *contacts(helplines, profile, topic)[: -1 if urgent else None], *which]
    lines = helplines.lines(country_for(helplines, profile), topic, profile.under_age)
    numbers = [line.number for line in lines if line.by != "chat"]
    return Say(Role.HELP, parts, buttons=country_buttons(profile), copies=numbers[:_MOST_COPIES])


class Concerned(Flow):
    """A flow about safety, which nothing unprompted interrupts."""

    needs_consent = False

    @property
    def concern(self) -> Topic | None:
        """The trouble that help lines should be chosen for."""
        return None

    @property
    def left_after(self) -> timedelta:
        return NEVER


class Help(Flow):
    name = "help"
    commands = ("help", "lines")
    needs_consent = False

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        opening: list[Part] = []
        if argument == _ANOTHER_COUNTRY:
            turn.profile.country = None
        elif country := countries.named(argument, or_code=True):
            turn.profile.country = country
        elif argument:
            opening = [phrase("country-unknown"), GAP]
        elif name == "help":
            opening = [phrase("commands"), GAP, phrase("help-lead")]
        topic = next(filter(None, (flow.concern for flow in reversed(turn.stack) if isinstance(flow, Concerned))), None)
        turn.out.aside(help_message(turn.services.helplines, turn.profile, *opening, topic=topic))
