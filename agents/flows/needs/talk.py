"""/talk: being heard, with no exercise. It is bounded, and ends by offering the exercise or a person."""

from otherchair.agents.cast.listener import LISTENER
from otherchair.agents.engine.hosting import hosted
from otherchair.agents.engine.turn import Turn
from otherchair.agents.engine.typed_answers import only_says
from otherchair.agents.flows.crisis.listening import PAINS, likeliest
from otherchair.agents.flows.exercise.ending import Ending
from otherchair.agents.flows.exercise.prelude import Prelude
from otherchair.agents.flows.exercise.rounds import ABANDONED, Exercise
from otherchair.agents.flows.exercise.worry import Worry
from otherchair.agents.flows.needs.listening_chat import ListeningChat
from otherchair.agents.messages.outgoing import GAP, Awaiting, Role, button, phrase
from otherchair.agents.reader.labels import Opener
from otherchair.safety.common.text import has_letters
from otherchair.safety.listening import SURE, Heard
from otherchair.safety.signs import Sign

_ROUNDS_WITH_A_MODEL = 12


class Talk(ListeningChat):
    """An exercise that is under way waits beneath it."""

    name = "talk"
    commands = ("talk",)
    personal = True
    listener = LISTENER
    buttons = [button("skip", "said-enough")]

    worry: str = ""
    """What they had brought before they asked to talk."""
    over: bool = False
    answered_pains: list[Sign] = []

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        if turn.profile.under_age:
            await turn.run("practice")
            return
        if hosted(turn):
            turn.out.remind(phrase("talk-not-in-study"))
            return
        talk = turn.stack.find(cls)
        if talk and not talk.over:
            turn.stack.remove_above(talk)
        else:
            prelude = turn.stack.find(Prelude)
            turn.stack.remove_all(cls)
            if not (turn.stack.find(Exercise) or turn.stack.find(Ending)):
                turn.stack.go_home()
            rounds = _ROUNDS_WITH_A_MODEL if turn.services.provider else LISTENER.written_rounds
            talk = cls(seed=turn.services.chance.getrandbits(48), rounds=rounds)
            talk.worry = prelude.request.worry if prelude else ""
            turn.stack.push(talk)
            turn.due["abandoned"] = turn.now + ABANDONED
            turn.counts.append("talks:started")
            turn.profile.presence.noticed(turn.now)
            turn.out.say(phrase("talk-begins" if turn.services.provider else "talk-begins-written"))
        await (talk.hear(turn, argument) if has_letters(argument) else talk.prompt(turn))

    async def intercept(self, turn: Turn, command: str) -> bool:
        if command == "stop" and not self.over:
            turn.stack.remove_above(self)
            await self._finish(turn)
            return True
        return False

    async def prompt(self, turn: Turn) -> None:
        if not self.over:
            await super().prompt(turn)
            return
        back = not turn.stack.stands_alone(self)
        onward = button("exercise", "back-to-exercise" if back else "exercise-on-this" if self.worry else "practice")
        buttons = [button("skip", "leave-it-here"), onward, button("/lines", "talk-to-someone")]
        turn.out.ask(phrase("talk-over"), GAP, phrase("talk-what-next"), buttons=buttons)

    async def hear(self, turn: Turn, text: str) -> None:
        leaving = only_says(turn.services.strings, text, "words-enough", "words-goodbye")
        if self.over:
            turn.out.remind(phrase("talk-heard-after"))
        elif leaving:
            await self._finish(turn)
        else:
            await super().hear(turn, text)

    async def press(self, turn: Turn, action: str) -> None:
        if not self.over:
            await self._finish(turn)
        elif action == "skip":
            turn.stack.remove(self)
            if turn.stack.at_home:
                turn.out.ask(
                    phrase("goodbye"), buttons=[button("/practice"), button("/help")], awaiting=Awaiting.NOTHING
                )
            else:
                await turn.run("stop")
        elif turn.stack.stands_alone(self):
            await Worry.begin(turn, self.worry, confirmed=bool(self.worry))
        else:
            await turn.close(self)

    async def _ends_on(self, turn: Turn, text: str) -> bool:
        """Sorrow for a plain kind of pain comes before the next question, and a goodbye gets none."""
        heard = Heard(signs=await turn.services.gate.signs(text) or {})
        for pain in [one for one in likeliest(heard, PAINS, SURE) if one not in self.answered_pains][:1]:
            self.answered_pains.append(pain)
            turn.out.say(phrase(f"heard-{pain}-1"), role=Role.GUIDE)
        return heard.chance(Sign.LEAVING) >= SURE

    def _begin(self, turn: Turn) -> None:
        turn.out.ask(phrase("talk-more" if self.worry else "talk-first"), buttons=self.buttons, awaiting=Awaiting.TEXT)

    async def _finish(self, turn: Turn, stopped: bool = False) -> None:
        """Of what was said, only a worry to offer the exercise on is left."""
        for text in self.told:
            if not self.worry and await turn.services.analyser.opener(text) is Opener.WORRY:
                self.worry = text
        self.over, self.busy, self.heard, self.told, self.answers = True, False, "", [], []
        self.answered_pains = []
        await self.prompt(turn)
