"""Naming the person's feeling as a guess. Their own word for it always wins."""

from collections.abc import Mapping, Sequence

from otherchair.agents.reader.labels import Feeling
from otherchair.agents.speech import Part, button, phrase
from otherchair.agents.turn import Flow, Turn
from otherchair.safety.text import words

_QUITE_A_BIT = 4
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
    """Opens above the flow that wants to know, and tells it through `feel`."""

    name = "guess"
    in_exercise = True

    guess: Feeling
    asked: int = 0

    @classmethod
    async def offer(cls, turn: Turn, texts: Sequence[str], *opening: Part) -> None:
        guess = cls(guess=await turn.services.insight.feeling(texts))
        turn.top.feel(guess.guess, theirs=False, corrected=False)
        turn.counts.append("feelings:guessed")
        turn.stack.append(guess)
        await guess.prompt(turn, *opening)

    async def prompt(self, turn: Turn, *opening: Part) -> None:
        buttons = [button("right"), button("wrong"), button("skip")]
        self.asked = turn.ask(*opening, phrase("guess", feeling=self.guess), buttons=buttons).number

    async def hear(self, turn: Turn, text: str) -> None:
        if named := self._named(turn, text):
            turn.watch(text)
            await self.press(turn, named)
        elif turn.written_before(self.asked):
            await turn.stack[-2].hear(turn, text)
            turn.remind(phrase("worry-heard-too"))
        else:
            # They went on with their own thread, which matters more than our question.
            await super().hear(turn, text)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "wrong":
            others = [button(feeling, f"feeling-{feeling}") for feeling in Feeling if feeling is not self.guess]
            turn.ask(phrase("which-feeling"), buttons=[*others, button("skip_naming", "none-of-these")])
            return
        if action != "skip":
            feeling = None if action == "skip_naming" else self.guess if action == "right" else Feeling(action)
            corrected = feeling is not self.guess
            turn.counts.append("feelings:corrected" if corrected else "feelings:confirmed")
            turn.stack[-2].feel(feeling, theirs=True, corrected=corrected)
            if corrected:
                turn.say(phrase("feeling-corrected", feeling=feeling or "unnamed"))
        await turn.close(self)

    def _named(self, turn: Turn, text: str) -> Feeling | None:
        """The feeling in a short answer such as "no, more like guilt" or "not shame, anger"."""
        said, strings = words(text), turn.services.strings
        if len(said) > 8 or turn.written_before(self.asked):
            return None
        negations = strings.typed(phrase("negations"))
        names = {feeling: strings.typed(phrase(f"button-feeling-{feeling}")) for feeling in Feeling}
        meant = [word for before, word in zip(["", *said], said, strict=False) if not (before and before in negations)]
        return next((feeling for word in reversed(meant) for feeling in Feeling if word in names[feeling]), None)
