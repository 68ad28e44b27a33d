"""Someone says "enough", thanks or goodbye, which is neither a worry nor a reply."""

from otherchair.agents.engine.turn import Turn
from otherchair.agents.engine.typed_answers import only_says
from otherchair.agents.flows.exercise.pause import Pause
from otherchair.agents.flows.exercise.rounds import Exercise
from otherchair.agents.flows.start.home import Home
from otherchair.agents.messages.outgoing import Awaiting, phrase


async def answered(turn: Turn, text: str) -> bool:
    """True if nothing is left to route."""
    strings, question = turn.services.strings, turn.session.question
    if turn.stack.top.busy:
        return False
    leaving = only_says(strings, text, "words-enough", "words-goodbye")
    if isinstance(turn.stack.top, Home) and (leaving or only_says(strings, text, "words-thanks")):
        Home.rest(turn, phrase("goodbye"))
    elif not (leaving and question and turn.stack.top.in_exercise):
        return False
    elif isinstance(turn.stack.top, Exercise):
        # It may have been meant for the character, and a stop cannot be undone.
        await turn.open(Pause(wished=True))
    elif question.awaiting in (Awaiting.CHOICE, Awaiting.WORRY):
        await turn.run("stop")
    else:
        return False
    return True
