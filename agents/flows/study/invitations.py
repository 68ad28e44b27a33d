"""The message that says a study's next questionnaires are open, and its one reminder. Neither interrupts."""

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
        own, visit, reminder = standing.own, turn.stack.find(Visit), standing.to_remind_of
        wave, said, told = standing.to_announce, "study-invitation", own.invited
        if reminder and reminder[1] <= turn.now:
            wave, said, told = reminder[0], "study-reminder", own.reminded
        if wave and own.opening_of(wave) <= turn.now:
            if not (visit and visit.surveying == wave.name):
                if not turn.may_interrupt():
                    turn.due[name] = turn.now + _TRY_AGAIN
                    return
                turn.out.invite(phrase(said), [button("/join", "study-answer")])
            told.append(wave.name)
            if wave.reminds and own.joined_at + wave.reminds <= turn.now and wave.name not in own.reminded:
                # The invitation itself was late, and a reminder would come on its heels.
                own.reminded.append(wave.name)
        standing.plan_invitation(turn)
