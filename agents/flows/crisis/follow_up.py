"""The next day, if they asked for it."""

from datetime import timedelta

from otherchair.agents.engine.flow import NEVER, Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.help import help_message
from otherchair.agents.flows.crisis.listening import FEELINGS, heard_in
from otherchair.agents.flows.crisis.talk import Crisis
from otherchair.agents.messages.outgoing import GAP, button, phrase
from otherchair.safety.listening import Heard
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Level, Verdict


class FollowUp(Flow):
    """Its first message gives nothing away on a lock screen."""

    name = "follow_up"
    dues = ("follow_up",)

    @property
    def left_after(self) -> timedelta:
        return NEVER

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        recent = turn.profile.presence.away(turn.now) < timedelta(minutes=30)
        if turn.stack.top.busy or recent:
            turn.due[name] = turn.now + timedelta(hours=1)
        else:
            crisis = turn.stack.find(Crisis)
            turn.stack.go_home()
            # "Better" must not skip the careful way back from a crisis that was left open.
            if crisis and crisis.step not in ("follow_up", "back"):
                turn.stack.push(Crisis(step="sure"))
            await turn.open(cls())
            turn.out.send_directly()

    async def prompt(self, turn: Turn) -> None:
        turn.out.ask(phrase("follow-up"), buttons=[button("better"), button("same"), button("worse")])

    async def hear(self, turn: Turn, text: str) -> None:
        heard = await heard_in(turn, text)
        if heard.grave or heard.says(*FEELINGS, Sign.PLAN):
            await self._still_hard(turn, heard)
        elif heard.says(Sign.SAFER, Sign.SAFE):
            await self.press(turn, "better")
        else:
            turn.out.remind(phrase("pause-heard"))

    async def press(self, turn: Turn, action: str) -> None:
        if action == "better":
            turn.out.say(phrase("follow-up-better"))
            await turn.close(self)
        else:
            await self._still_hard(turn, Heard())

    async def _still_hard(self, turn: Turn, heard: Heard) -> None:
        turn.out.send(help_message(turn.services.helplines, turn.profile, phrase("follow-up-hard"), GAP))
        turn.stack.remove(self)
        await Crisis.begin(turn, heard, Verdict(level=Level.IMMINENT if heard.grave else Level.CRISIS))
