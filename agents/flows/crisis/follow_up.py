"""The next day, if they asked for it."""

from dataclasses import replace
from datetime import timedelta

from otherchair.agents.engine.turn import Flow, Turn
from otherchair.agents.flows.crisis.help import help_message
from otherchair.agents.flows.crisis.listening import FEELINGS, heard_in
from otherchair.agents.flows.crisis.talk import Crisis
from otherchair.agents.messages.outgoing import GAP, button, phrase
from otherchair.safety.listening import Heard, Sign
from otherchair.safety.verdict import Level, Verdict


class FollowUp(Flow):
    """Its first message gives nothing away on a lock screen."""

    name = "follow_up"
    dues = ("follow_up",)

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        recent = turn.profile.presence.away(turn.now) < timedelta(minutes=30)
        if turn.top.busy or recent:
            turn.due[name] = turn.now + timedelta(hours=1)
        else:
            crisis = turn.find(Crisis)
            turn.go_home()
            # "Better" must not skip the careful way back from a crisis that was left open.
            turn.stack += [Crisis(step="sure")] if crisis and crisis.step not in ("follow_up", "back") else []
            await turn.open(cls())
            # The way back to where they last wrote may have expired.
            turn.said[-1] = replace(turn.said[-1], direct=True)

    async def prompt(self, turn: Turn) -> None:
        turn.ask(phrase("follow-up"), buttons=[button("better"), button("same"), button("worse")])

    async def hear(self, turn: Turn, text: str) -> None:
        heard = await heard_in(turn, text)
        if heard.grave or heard.says(*FEELINGS, Sign.PLAN):
            await self._still_hard(turn, heard)
        elif heard.says(Sign.SAFER, Sign.SAFE):
            await self.press(turn, "better")
        else:
            turn.remind(phrase("pause-heard"))

    async def press(self, turn: Turn, action: str) -> None:
        if action == "better":
            turn.say(phrase("follow-up-better"))
            await turn.close(self)
        else:
            await self._still_hard(turn, Heard())

    async def _still_hard(self, turn: Turn, heard: Heard) -> None:
        turn.said.append(help_message(turn.services.helplines, turn.profile, phrase("follow-up-hard"), GAP))
        turn.remove(self)
        await Crisis.begin(turn, heard, Verdict(level=Level.IMMINENT if heard.grave else Level.CRISIS))
