"""What the flows that talk about safety share: they answer what was said, and never in the same words twice."""

from collections.abc import Sequence

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.help import Concerned, country_buttons, in_a_sentence
from otherchair.agents.messages.outgoing import GAP, Button, Part, Phrase, Question, Role, phrase
from otherchair.safety.listening import PLAUSIBLE, Heard, Sign

OBSTACLES = (
    *(Sign.CANT_TALK, Sign.FEARS_POLICE, Sign.LET_DOWN, Sign.CANT_PAY),
    *(Sign.NO_WORDS, Sign.BURDEN, Sign.NOBODY, Sign.REFUSES),
)
REQUESTS = (
    *(Sign.ASKS_METHOD, Sign.ANGRY, Sign.ABOUT_BOT, Sign.ASKS_WHY),
    *(Sign.ASKS_CARE, Sign.ASKS_CALM, Sign.WANTS_TALK),
)
PAINS = (Sign.PAIN_LOSS, Sign.PAIN_LONELY, Sign.PAIN_MONEY, Sign.PAIN_SHAME, Sign.PAIN_TIRED, Sign.PAIN_OTHER)
FEELINGS = (*PAINS, Sign.HOPELESS, Sign.THOUGHTS)


async def heard_in(turn: Turn, text: str) -> Heard:
    """Intake has listened already, unless the text was sent before the question was asked."""
    if turn.arrival and turn.arrival.heard:
        return turn.arrival.heard
    return Heard(signs=(await turn.services.gate.signs(text) if text else None) or {})


def likeliest(heard: Heard, signs: Sequence[Sign], at_least: float = PLAUSIBLE) -> list[Sign]:
    return sorted((sign for sign in signs if heard.chance(sign) >= at_least), key=heard.chance, reverse=True)


class Listening(Concerned):
    used: dict[str, int] = {}
    """How many wordings of each thing have been said."""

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
        values = in_a_sentence(turn.services.helplines, turn.profile, self.concern)
        return [phrase(f"{key}-{times % turn.services.strings.wordings(key) + 1}", **values)]

    def put(self, turn: Turn, parts: Sequence[Part], buttons: Sequence[Button], about_life: bool = True) -> Question:
        """One message, a short paragraph a part. After an aside its question is not said again."""
        spaced = [one for part in parts for one in (GAP, part)][1:]
        question = turn.out.ask(*spaced, buttons=buttons, role=Role.HELP)
        question.about_life, question.reminder = about_life, None
        if turn.profile.country is None:
            question.asides = country_buttons(turn.profile)
        return question
