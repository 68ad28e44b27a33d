"""The person talks about themselves and a listener answers: /talk, and a study's support arm."""

from typing import ClassVar

from otherchair.agents.cast.brief import Brief, Line
from otherchair.agents.cast.listener import ListenerRole
from otherchair.agents.engine.hosting import tell_host
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.pause import Pause
from otherchair.agents.flows.needs.short_chat import ShortChat
from otherchair.agents.messages.outgoing import Awaiting, Button, Role, button, phrase
from otherchair.safety.common.text import clipped

_REMEMBERED = 4
_LONGEST_QUOTE = 300


class ListeningChat(ShortChat):
    listener: ClassVar[ListenerRole]
    buttons: ClassVar[list[Button]] = [button("/stop")]

    told: list[str] = []
    answers: list[Line] = []

    async def prompt(self, turn: Turn) -> None:
        if self.busy:
            return
        if not self.answers:
            self._begin(turn)
        else:
            # Not a reply: the person speaks of themselves, and is screened so.
            reminder = phrase("support-your-turn")
            turn.out.ask(
                self.answers[-1], buttons=self.buttons, awaiting=Awaiting.TEXT, role=Role.GUIDE, reminder=reminder
            )
        self.asked = turn.session.last_question

    async def proceed(self, turn: Turn) -> None:
        text = self._take(turn)
        if self.told and (await turn.services.analyser.read("", text)).worse:
            await turn.open(Pause(worse=True))
            return
        closing, earlier = len(self.told) >= self.rounds, list(dict.fromkeys(self.told[:1] + self.told[-2:]))
        agent = self.listener.closing if closing else self.listener.answer
        outcome = await self._answer(turn, agent, self._brief(turn, text), text, earlier, "worry")
        tell_host(turn, "model_line" if outcome.from_model else "library_line")
        if self.told:
            tell_host(turn, "round")
        self.told.append(text)
        self.answers.append(outcome.lines.answer)
        if not outcome.from_model and await self._ends_on(turn, text):
            await self._finish(turn)
        elif closing:
            turn.out.say(self.answers[-1], role=Role.GUIDE)
            await self._finish(turn)
        else:
            await self.prompt(turn)

    async def _ends_on(self, turn: Turn, text: str) -> bool:
        """Before a written line, which takes no notice of what was said."""
        return False

    def _begin(self, turn: Turn) -> None:
        """Asks the first question."""

    def _brief(self, turn: Turn, text: str) -> Brief:
        pairs = [*zip(self.told, self.answers, strict=True)][-_REMEMBERED:]
        return Brief.without_a_story(
            turn.services.library,
            turn.language,
            seed=self.seed,
            round=min(len(self.told) + 1, self.rounds),
            worry=[*self.told, text][0],
            memory=" ".join(f"Them: {clipped(theirs, _LONGEST_QUOTE)} You: {ours}" for theirs, ours in pairs),
            thought=clipped(text, 2 * _LONGEST_QUOTE),
            said=self.answers,
        )
