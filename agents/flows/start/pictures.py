"""A model's reading of a picture is a guess. It is used only if the person agrees, and their correction wins."""

from otherchair.agents.cast.viewer import split_feeling
from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.hosting import hosted
from otherchair.agents.engine.results import MoreContext
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.ending import Ending
from otherchair.agents.flows.exercise.feeling import feeling_named
from otherchair.agents.flows.exercise.prelude import Prelude
from otherchair.agents.flows.exercise.rounds import ABANDONED, Exercise
from otherchair.agents.flows.exercise.worry import Worry
from otherchair.agents.messages.outgoing import GAP, Awaiting, button, phrase
from otherchair.agents.reader.labels import Answer, Feeling
from otherchair.safety.common.text import clipped, words
from otherchair.safety.output_filter import MAX_LINE, Refusal, Setting, Vetted, Voice

# In words. A longer "no" says what the picture is really about.
_A_BARE_ANSWER = 5


class PictureGuess(Flow):
    name = "picture_guess"
    in_exercise = True

    reading: Vetted
    caption: str = ""
    feeling: Feeling | None = None
    refused: bool = False

    @classmethod
    async def offer(cls, turn: Turn, caption: str, seen: str) -> None:
        services, (description, feeling) = turn.services, split_feeling(seen)
        (reading,) = await services.gate.vet((clipped(description, MAX_LINE), Voice.NARRATOR, Setting(turn.language)))
        if isinstance(reading, Refusal):
            services.cast.stage.note("viewer", f"refused_{reading.reason}")
            turn.out.remind(phrase("picture-unheard"))
            return
        if services.options.feelings:
            feeling = feeling or await services.analyser.feeling([f"{caption}\n{reading}"])
        turn.counts.append("pictures:guessed")
        turn.stack.remove_all(cls)
        turn.due["abandoned"] = turn.now + ABANDONED
        await turn.open(cls(reading=reading, caption=caption, feeling=feeling if services.options.feelings else None))

    async def prompt(self, turn: Turn) -> None:
        if self.refused:
            turn.out.ask(phrase("picture-tell-me"), buttons=[button("skip")], awaiting=Awaiting.TEXT)
            return
        feeling = [phrase("picture-feeling", feeling=self.feeling)] if self.feeling else []
        buttons = [button("right"), button("wrong"), button("skip", "picture-unused")]
        turn.out.ask(phrase("picture-guess"), self.reading, GAP, *feeling, phrase("picture-right"), buttons=buttons)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "right":
            turn.counts.append("pictures:confirmed")
            await self._use(turn, self.reading, self.feeling)
        elif action == "wrong":
            self._note_correction(turn)
            await self.prompt(turn)
        else:
            await turn.close(self)

    async def hear(self, turn: Turn, text: str) -> None:
        bare = len(words(text)) <= _A_BARE_ANSWER
        named, denied = feeling_named(turn, text)
        answer = None if self.refused else await turn.services.analyser.answer(text)
        if named and bare and not self.refused:
            if named is not self.feeling:
                self._note_correction(turn)
            await self._use(turn, self.reading, named)
        elif answer is Answer.YES and not denied:
            self.caption = self.caption if bare else f"{self.caption}\n{text}"
            await self.press(turn, "right")
        elif bare and (denied or answer in (Answer.NO, Answer.OTHER_STORY)):
            await self.press(turn, "wrong")
        else:
            self._note_correction(turn)
            await self._use(turn, text, None)

    def _note_correction(self, turn: Turn) -> None:
        if not self.refused:
            turn.counts.append("pictures:corrected")
        self.refused = True

    async def _use(self, turn: Turn, account: str, feeling: Feeling | None) -> None:
        """It is context for a worry. It is never a reply to the character, nor a line to keep."""
        text = f"{self.caption}\n{account}".strip()
        turn.stack.remove(self)
        top = turn.stack.top
        if exercise := turn.stack.find(Exercise):
            await exercise.on_result(turn, MoreContext(text))
        if exercise or isinstance(top, Ending):
            turn.out.say(phrase("worry-heard-too" if exercise else "pause-heard"))
            await top.prompt(turn)
        elif (turn.stack.at_home or isinstance(top, Worry)) and not (turn.profile.under_age or hosted(turn)):
            turn.stack.go_home()
            Prelude.begin(turn, text, felt=feeling)
        else:
            await top.hear(turn, text)
