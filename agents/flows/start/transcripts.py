"""A voice note's transcript is shown back, and can be taken back until the person's next message."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.messages.incoming import Arrival
from otherchair.agents.messages.outgoing import Button, Role, Say, button, phrase
from otherchair.agents.records.person import BeforeTranscript
from otherchair.safety.common.text import fingerprint
from otherchair.safety.verdict import Language


def note(turn: Turn, arrival: Arrival, language: Language) -> None:
    """Before any message is handled. A question about safety is never undone, nor a person's answer to one."""
    session, event = turn.session, arrival.event
    on_safety = arrival.verdict.alarming or (session.question and session.question.about_safety)
    session.before_transcript = (
        BeforeTranscript(token=fingerprint(event.id), stack=session.stack, language=language)
        if event.heard and not on_safety
        else None
    )


def show(turn: Turn, words: str) -> None:
    before = turn.session.before_transcript
    turn.out.send(Say(Role.SYSTEM, [phrase("voice-heard", words=words)], buttons=[_button(before)] if before else []))


def keep_open(turn: Turn) -> None:
    """After every step. The copy must not outlive the exercise whose text it holds, or skip a later alarm."""
    session, question = turn.session, turn.session.question
    if not (before := session.before_transcript):
        return
    if (question and question.about_safety) or (turn.stack.at_home and len(before.stack) > 1):
        session.before_transcript = None
    elif question and _button(before) not in question.asides:
        question.asides.append(_button(before))


class TakeBack(Flow):
    name = "take_back"
    commands = ("unheard",)

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        before = turn.session.before_transcript
        if not (before and argument in (before.token, "")):
            turn.out.remind(phrase("stale-button"))
            return
        turn.session.before_transcript, turn.profile.language = None, before.language
        turn.stack.go_home()
        turn.stack.push(*map(turn.thawed, before.stack[1:]))
        turn.counts.append("transcripts:taken_back")
        turn.out.say(phrase("voice-taken-back"))
        await turn.stack.top.prompt(turn)


def _button(before: BeforeTranscript) -> Button:
    return button(f"/unheard {before.token}", "not-what-i-said")
