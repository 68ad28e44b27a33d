"""What happens when the gate raises an alarm. All of it is written text; none is generated."""

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.check import Check
from otherchair.agents.flows.crisis.first_aid import country_given, first_aid, help_at_once, keep_quiet
from otherchair.agents.flows.crisis.follow_up import FollowUp
from otherchair.agents.flows.crisis.help import contacts
from otherchair.agents.flows.crisis.listening import heard_in
from otherchair.agents.flows.crisis.other_risks import OtherRisk
from otherchair.agents.flows.crisis.safety_plan import Planning
from otherchair.agents.flows.crisis.talk import Crisis
from otherchair.agents.messages.outgoing import Role, phrase
from otherchair.safety.listening import OWN_LIFE, Heard
from otherchair.safety.signs import Sign
from otherchair.safety.verdict import Level, Verdict


async def respond(turn: Turn, verdict: Verdict, text: str) -> None:
    arrival, ongoing, top = turn.arrival, turn.stack.find(Crisis), turn.stack.top
    answer = "" if arrival and (arrival.command or arrival.event.edited) else text
    late, heard = bool(arrival and arrival.late), await heard_in(turn, text)
    turn.profile.country = country_given(heard) or turn.profile.country
    if verdict.urgent:
        _give_help(turn, verdict, heard)
        if late:
            # The story has already taken in the text that the judge has now alarmed on.
            turn.stack.drop_exercise()

    planning = isinstance(top, Planning) and top.writing and verdict.level is not Level.IMMINENT
    if planning and answer and (verdict.topic in OWN_LIFE or (ongoing and not verdict.urgent)) and not heard.grave:
        # A safety plan is about these very thoughts, so naming them does not end it. The questions wait beneath.
        if not ongoing and verdict.urgent:
            turn.stack.put_beneath_top(Crisis.counted(turn))
        elif verdict.urgent or not (ongoing or heard.says(Sign.DENIES, Sign.NO_PLAN, Sign.ASKS_WHY)):
            turn.out.say(phrase("plan-help-in-view"), *contacts(turn.services.helplines, turn.profile), role=Role.HELP)
        await top.hear(turn, answer)
    elif ongoing:
        # The judge's word on a message that has had its answer matters only if it is graver.
        if not late or (verdict.level is Level.IMMINENT and not ongoing.danger):
            turn.stack.remove_above(ongoing)
            await ongoing.answer(turn, heard, verdict)
    elif isinstance(top, Check | OtherRisk) and not verdict.urgent and top.covers(verdict, heard):
        if not late:
            await top.answer(turn, heard, answer)
    elif verdict.topic not in OWN_LIFE:
        assert verdict.topic
        await OtherRisk.respond(turn, verdict.topic, verdict.urgent, answer)
    elif verdict.urgent:
        asked = top.used | {"ask-direct": 1} if isinstance(top, Check) and not top.answered else None
        turn.stack.remove_all(Check, FollowUp)
        await Crisis.begin(turn, heard, verdict, asked)
    else:
        turn.stack.remove_all(Check, FollowUp)
        await Check.begin(turn, heard, answer)


def _give_help(turn: Turn, verdict: Verdict, heard: Heard) -> None:
    arrival = turn.arrival
    if arrival is None:
        turn.out.send(first_aid(turn.services.helplines, turn.records, verdict, heard))
    elif not arrival.answered:
        alarmed = arrival.model_copy(update={"verdict": verdict, "heard": heard})
        if aid := help_at_once(turn.services, turn.records, alarmed, turn.away):
            turn.out.send(aid)
    turn.session.help_given += 1
    keep_quiet(turn)
