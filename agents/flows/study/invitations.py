"""The one message that says a study's next questionnaires are open. It never interrupts."""

from datetime import timedelta

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.study.progress import DUE, Standing
from otherchair.agents.flows.study.visit import Visit
from otherchair.agents.messages.outgoing import button, phrase

_TRY_AGAIN = timedelta(minutes=15)


class Inviting(Flow):
    name = "study_inviting"
    dues = (DUE,)

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        standing = Standing.of(turn)
        if not standing or turn.profile.under_age:
            return
        wave, visit = standing.to_announce, turn.stack.find(Visit)
        if wave and standing.own.opening_of(wave) <= turn.now:
            if not (visit and visit.surveying == wave.name):
                if not turn.may_interrupt():
                    turn.due[name] = turn.now + _TRY_AGAIN
                    return
                turn.out.invite(phrase("study-invitation"), [button("/join", "study-answer")])
            standing.own.invited.append(wave.name)
        standing.plan_invitation(turn)
