"""Naming the person's feeling as a guess. Their own word for it always wins."""

import re
from collections.abc import Mapping

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.results import FeelingNamed
from otherchair.agents.engine.turn import Turn
from otherchair.agents.messages.outgoing import button, phrase
from otherchair.agents.reader.labels import Feeling
from otherchair.safety.common.text import words

_QUITE_A_BIT = 4
# In words.
_A_NAME, _AN_ANSWER = 3, 8
_ITEMS = {
    Feeling.SHAME: ("ashamed",),
    Feeling.GUILT: ("guilty",),
    Feeling.ANXIETY: ("nervous", "afraid", "scared", "jittery"),
    Feeling.ANGER: ("hostile", "irritable"),
    Feeling.SADNESS: ("upset", "distressed"),
}


def feeling_shown(answers: Mapping[str, int], guess: Feeling | None) -> Feeling | None:
    """The strongest feeling in a check-in, if it is strong. A tie goes to the guess."""
    ratings = {feeling: max(answers.get(item, 0) for item in items) for feeling, items in _ITEMS.items()}
    if guess in (Feeling.LONELINESS, Feeling.EXHAUSTION):
        # The form has no word for these, and "upset" does not speak against them.
        ratings = {guess: ratings.pop(Feeling.SADNESS)} | ratings
    strongest = max(ratings, key=lambda feeling: (ratings[feeling], feeling is guess))
    return strongest if ratings[strongest] >= _QUITE_A_BIT else None


class Guess(Flow):
    """Opens above the flow that wants to know."""

    name = "guess"
    in_exercise = True

    guess: Feeling
    asked: int = 0
    refused: bool = False

    async def prompt(self, turn: Turn) -> None:
        buttons = [button("right"), button("wrong"), button("skip", "no-answer")]
        self.asked = turn.out.ask(phrase("guess", feeling=self.guess), buttons=buttons).number

    async def hear(self, turn: Turn, text: str) -> None:
        meant, denied = feeling_named(turn, text)
        if turn.written_before(self.asked):
            await turn.stack.below(self).hear(turn, text)
            turn.out.remind(phrase("worry-heard-too"))
        elif meant or denied or (self.refused and len(words(text)) <= _A_NAME):
            await self.press(turn, meant or ("wrong" if denied else "skip_naming"))
        else:
            # They went on with their own thread, which matters more than our question.
            await super().hear(turn, text)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "wrong":
            await self._settle(turn, None)
            others = [button(feeling, f"feeling-{feeling}") for feeling in Feeling if feeling is not self.guess]
            turn.out.ask(phrase("which-feeling"), buttons=[*others, button("skip_naming", "none-of-these")])
            return
        if action != "skip":
            feeling = None if action == "skip_naming" else self.guess if action == "right" else Feeling(action)
            await self._settle(turn, feeling)
            if feeling is not self.guess:
                # A typed word may only be near ours: «обида» must not be answered with «значит, злость».
                typed = turn.arrival and (turn.arrival.typed or turn.arrival.event.press is None)
                named = phrase("feeling-corrected", feeling=feeling or "unnamed")
                turn.out.say(phrase("feeling-taken") if typed and feeling else named)
        await turn.close(self)

    async def _settle(self, turn: Turn, feeling: Feeling | None) -> None:
        corrected = feeling is not self.guess
        if not self.refused:
            turn.counts.append("feelings:corrected" if corrected else "feelings:confirmed")
        self.refused = corrected
        await turn.stack.below(self).on_result(turn, FeelingNamed(feeling, corrected))


def feeling_named(turn: Turn, text: str) -> tuple[Feeling | None, bool]:
    """The feeling meant in a short answer such as "not shame, more like guilt", and whether any was ruled out."""
    if len(words(text)) > _AN_ANSWER:
        return None, False
    typed = turn.services.strings.typed
    names = {word: feeling for feeling in Feeling for word in typed(phrase(f"button-feeling-{feeling}"))}
    meant, denied = None, False
    for clause in re.split(r"[,.;!?—]|\s(?:-|but|just|more|а|но|скорее)\s", text.lower()):
        negated = False
        for word in words(clause):
            negated = negated or word in typed(phrase("negations"))
            if word in names and negated:
                denied = True
            elif word in names:
                meant = names[word]
    return meant, denied
