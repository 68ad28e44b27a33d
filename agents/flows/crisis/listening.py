"""What the flows that talk about safety share: they answer what was said, and never in the same words twice."""

from collections.abc import Sequence

from otherchair.agents.engine.risk import Alarm
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.help import Concerned, country_buttons, in_a_sentence
from otherchair.agents.messages.outgoing import GAP, Button, Part, Phrase, Question, Role, phrase
from otherchair.safety.listening import PLAUSIBLE, Heard
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Level, Topic, Verdict

OBSTACLES = (
    *(Sign.CANT_TALK, Sign.NO_PHONE, Sign.LANGUAGE, Sign.FEARS_POLICE, Sign.FEARS_FALLOUT, Sign.LET_DOWN),
    *(Sign.TRIED_CARE, Sign.NO_ANSWER, Sign.NO_ACCESS, Sign.CANT_PAY, Sign.CANT_LEAVE, Sign.NOBODY, Sign.JUDGED),
    *(Sign.BURDEN, Sign.NOT_BAD_ENOUGH, Sign.NO_WORDS, Sign.REFUSES),
)
COMPLAINTS = (Sign.MISHEARD, Sign.ALREADY_SAID, Sign.ANGRY)
ASIDES = (Sign.ASKS_WHY, Sign.ABOUT_BOT, Sign.ASKS_PRIVACY, Sign.FEARS_POLICE, Sign.FEARS_FALLOUT)
"""What people want to know before they answer a question about their life."""
REQUESTS = (
    *(Sign.ASKS_METHOD, Sign.ASKS_NOTE, Sign.ABOUT_BOT, Sign.ASKS_WHY, Sign.ASKS_PRIVACY, Sign.WONT_SAY),
    *(Sign.ASKS_CARE, Sign.ASKS_DOCTOR, Sign.ASKS_NEXT, Sign.ASKS_CALM, Sign.ASKS_NIGHT, Sign.ASKS_HOPE),
    *(Sign.ASKS_NORMAL, Sign.ASKS_PRACTICAL, Sign.WANTS_TEXT, Sign.WANTS_TALK),
)
PAINS = tuple(sign for sign in Sign if sign.startswith("pain_"))
FEELINGS = (*PAINS, Sign.HOPELESS, Sign.SCARED, Sign.THOUGHTS)


async def heard_in(turn: Turn, text: str) -> Heard:
    """Intake has listened already, unless the text was sent before the question was asked."""
    if turn.arrival and turn.arrival.heard:
        return turn.arrival.heard
    return Heard(signs=(await turn.services.gate.signs(text) if text else None) or {})


async def heard_unless_grave(turn: Turn, text: str) -> Heard:
    """For text that the screen has let through, and that would otherwise go back to the exercise."""
    if (heard := await heard_in(turn, text)).grave_for_them:
        raise Alarm(Verdict(level=Level.IMMINENT, topic=Topic.SUICIDE), text)
    return heard


def likeliest(heard: Heard, signs: Sequence[Sign], at_least: float = PLAUSIBLE) -> list[Sign]:
    return sorted((sign for sign in signs if heard.chance(sign) >= at_least), key=heard.chance, reverse=True)


class Listening(Concerned):
    used: dict[str, int] = {}
    """How many wordings of each thing have been said."""
    told: list[Sign] = []
    """The kinds of thing that they have said, oldest first."""

    @property
    def needs_ambulance(self) -> bool:
        return False

    def fresh(self, turn: Turn, *keys: str) -> list[Phrase]:
        """The next unsaid wording of the first key that has one left, or nothing."""
        for key in keys:
            if self.used.get(key, 0) < turn.services.strings.wordings(key):
                return self.anyhow(turn, key)
        return []

    def anyhow(self, turn: Turn, key: str) -> list[Phrase]:
        """For what must be said even when every wording has been used: the one that was said longest ago."""
        times = self.used.get(key, 0)
        self.used[key] = times + 1
        values = in_a_sentence(turn.services.helplines, turn.profile, self.concern, self.needs_ambulance)
        for fitted in (f"{key}-if-{sign}" for sign in reversed(self.told)):
            if fitted not in self.used and turn.services.strings.wordings(fitted):
                self.used[fitted] = 1
                return [phrase(f"{fitted}-1", **values)]
        return [phrase(f"{key}-{times % turn.services.strings.wordings(key) + 1}", **values)]

    def put(self, turn: Turn, parts: Sequence[Part], buttons: Sequence[Button], about_life: bool = True) -> Question:
        """One message, a short paragraph a part. After an aside its question is not said again."""
        spaced = [one for part in parts for one in (GAP, part)][1:]
        question = turn.out.ask(*spaced, buttons=buttons, role=Role.HELP)
        question.about_life, question.reminder = about_life, None
        if turn.profile.country is None:
            question.asides = country_buttons(turn.profile)
        return question
