"""What is said about a voice note, and consent to a transcriber for someone whose welcome did not name it."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.services import Services
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.start.welcome import Welcome
from otherchair.agents.messages.incoming import Event
from otherchair.agents.messages.outgoing import button, phrase
from otherchair.agents.records.person import Profile

LONGEST_SECONDS = 180


def may_be_heard(profile: Profile, services: Services) -> bool:
    named = profile.consent.transcriber if profile.consent else None
    return named is not None and named == services.options.transcriber and profile.consents_to(services.provider)


async def answered(turn: Turn, event: Event) -> bool:
    """True if nothing is left to route. Words that were heard are shown back, and go on as if typed."""
    if event.heard:
        turn.out.say(phrase("voice-heard", words=event.heard))
        return False
    transcriber = turn.services.options.transcriber
    if not transcriber or (event.recording is None and event.heard is None):
        return False
    if not turn.consented and (turn.stack.top.needs_consent or isinstance(turn.stack.top, Welcome)):
        turn.out.say(phrase("voice-before-consent"))
        await Welcome.require(turn)
    elif not turn.consented:
        turn.out.remind(phrase("voice-unheard"))
    elif event.recording and event.recording.seconds > LONGEST_SECONDS:
        turn.out.remind(phrase("voice-too-long", minutes=LONGEST_SECONDS // 60))
    elif may_be_heard(turn.profile, turn.services) or (turn.session.question and turn.session.question.about_safety):
        # A question about safety is not put aside for one about data.
        turn.out.remind(phrase("voice-unheard"))
    else:
        turn.stack.remove_all(VoiceConsent)
        await turn.open(VoiceConsent(named=transcriber))
    return True


class VoiceConsent(Flow):
    name = "voice_consent"

    named: str

    async def prompt(self, turn: Turn) -> None:
        turn.out.ask(
            phrase("voice-consent", transcriber=self.named),
            buttons=[button("allow", "voice-allow"), button("skip", "voice-decline")],
        )

    async def press(self, turn: Turn, action: str) -> None:
        if action == "allow" and turn.profile.consent:
            turn.profile.consent.transcriber = self.named
            turn.out.say(phrase("voice-allowed"))
        await turn.close(self)
