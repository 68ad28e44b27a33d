"""Answers a message that asks the bot for something other than the exercise, whatever question is open."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.about import about_the_bot
from otherchair.agents.flows.needs.listening_chat import ListeningChat
from otherchair.agents.messages.incoming import Need
from otherchair.agents.messages.outgoing import Awaiting, Role, Say, button, phrase

# In fewer words than this, a wish to talk is all that was said.
_TELLS_SOMETHING = 16


async def answered(turn: Turn, need: Need, text: str) -> bool:
    """True if nothing is left to route."""
    question = turn.session.question
    if need is Need.TALK and isinstance(turn.stack.top, ListeningChat):
        return False
    if need is Need.CALM:
        await turn.run("calm")
    elif need is Need.TALK and turn.personal and turn.consented:
        await turn.run("talk", text if len(text.split()) >= _TELLS_SOMETHING else "")
    else:
        if need is Need.TALK:
            said = phrase("talk-after-consent" if turn.personal else "talk-not-here")
        else:
            said = phrase("cannot-judge-health") if need is Need.HEALTH else about_the_bot(turn, need)
        wants_words = question and question.awaiting in (Awaiting.WORRY, Awaiting.REPLY, Awaiting.TEXT)
        if text and turn.personal and (wants_words or turn.stack.at_home) and need is Need.HEALTH:
            # It may have been their worry or their reply after all, and must not need typing again.
            turn.session.set_aside = text
            turn.out.aside(Say(Role.SYSTEM, [said], buttons=[button("/anyway", "use-anyway")]))
        else:
            turn.out.remind(said)
    return True


class Anyway(Flow):
    name = "anyway"
    commands = ("anyway",)

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        if text := turn.session.set_aside:
            turn.session.set_aside = ""
            await turn.stack.top.hear(turn, text)
        else:
            turn.out.remind(phrase("stale-button"))
