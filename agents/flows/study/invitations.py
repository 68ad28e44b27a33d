"""The one message that says a study's next questionnaires are open. It never interrupts."""

from dataclasses import replace
from datetime import timedelta

from otherchair.agents.engine.turn import Flow, Turn
from otherchair.agents.flows.crisis.check import Check
from otherchair.agents.flows.crisis.follow_up import FollowUp
from otherchair.agents.flows.crisis.other_risks import OtherRisk
from otherchair.agents.flows.crisis.talk import Crisis
from otherchair.agents.flows.study.progress import DUE, Standing
from otherchair.agents.flows.study.visit import Visit
from otherchair.agents.messages.outgoing import Awaiting, Role, Say, button, phrase
from otherchair.agents.records.reminder import Reminder

_TRY_AGAIN = timedelta(minutes=15)
_LEFT = timedelta(hours=6)


class Inviting(Flow):
    name = "study_inviting"
    dues = (DUE,)

    @classmethod
    async def due(cls, turn: Turn, name: str) -> None:
        standing = Standing.of(turn)
        if not standing or turn.profile.under_age:
            return
        wave, visit = standing.to_announce, turn.find(Visit)
        if wave and standing.own.opening_of(wave) <= turn.now:
            if not (visit and visit.surveying == wave.name):
                if _occupied(turn):
                    turn.due[name] = turn.now + _TRY_AGAIN
                    return
                _invite(turn)
            standing.own.invited.append(wave.name)
        standing.plan_invitation(turn)


def _occupied(turn: Turn) -> bool:
    check = turn.find(Check)
    if (check and not check.answered) or any(isinstance(flow, (Crisis, FollowUp, OtherRisk)) for flow in turn.stack):
        return True
    quiet_until = turn.records[Reminder].quiet_until if turn.records.has(Reminder) else None
    if quiet_until and turn.now < quiet_until:
        return True
    in_use = len(turn.stack) > 1 and not isinstance(turn.top, Visit)
    return turn.top.busy or (in_use and turn.profile.presence.away(turn.now) < _LEFT)


def _invite(turn: Turn) -> None:
    said, buttons, question = phrase("study-invitation"), [button("/join", "study-answer")], turn.session.question
    if question and question.awaiting is not Awaiting.NOTHING and not isinstance(turn.top, Visit):
        # What they left half done can still be answered.
        question.asides = buttons
        turn.said.append(Say(Role.SYSTEM, [said], buttons=buttons))
    else:
        turn.ask(said, buttons=buttons, awaiting=Awaiting.NOTHING)
    turn.said[-1] = replace(turn.said[-1], unprompted=True, direct=True)
