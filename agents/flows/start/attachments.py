"""What is said about a voice note or a picture, and consent to a model that the welcome did not name."""

from typing import ClassVar

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.services import Services
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.start import transcripts
from otherchair.agents.flows.start.pictures import PictureGuess
from otherchair.agents.flows.start.welcome import Welcome
from otherchair.agents.messages.incoming import LARGEST_FILE, Event
from otherchair.agents.messages.outgoing import button, phrase
from otherchair.agents.records.person import Profile

_LONGEST_SECONDS = 180


def within_limits(event: Event) -> bool:
    if event.recording:
        return event.recording.seconds <= _LONGEST_SECONDS
    return event.picture is not None and event.picture.size <= LARGEST_FILE


def may_be_read(event: Event, profile: Profile, services: Services) -> bool:
    """Whether the person has agreed to the very model that would get it."""
    asking = _consent_for(event, services)
    if not (asking and profile.consent and profile.consents_to(services.provider)):
        return False
    return bool(getattr(profile.consent, asking.reader) == asking.named)


async def answered(turn: Turn, event: Event) -> bool:
    """True if nothing is left to route. Words that were heard are shown back, and go on as if typed."""
    if event.heard:
        transcripts.show(turn, event.heard)
        return False
    if not (asking := _consent_for(event, turn.services)):
        return False
    kind, question = asking.kind, turn.session.question
    if not turn.consented and (turn.stack.top.needs_consent or isinstance(turn.stack.top, Welcome)):
        turn.out.say(phrase(f"{kind}-before-consent"))
        await Welcome.require(turn)
    elif (event.recording or event.picture) and not within_limits(event):
        turn.out.remind(phrase(f"{kind}-too-long", minutes=_LONGEST_SECONDS // 60, megabytes=LARGEST_FILE // 10**6))
    elif not turn.consented or (question and question.about_safety):
        # A question about safety is not put aside for one about data, or about a picture.
        turn.out.remind(phrase(f"{kind}-unheard"))
    elif event.seen_in_picture:
        await PictureGuess.offer(turn, event.text.removesuffix(event.seen_in_picture).strip(), event.seen_in_picture)
    elif may_be_read(event, turn.profile, turn.services):
        turn.out.remind(phrase(f"{kind}-unheard"))
    else:
        turn.stack.remove_all(VoiceConsent)
        await turn.open(asking)
    return True


class VoiceConsent(Flow):
    name = "voice_consent"
    kind: ClassVar[str] = "voice"
    reader: ClassVar[str] = "transcriber"
    """The field of `Consent` that it fills."""

    named: str

    async def prompt(self, turn: Turn) -> None:
        buttons = [button("allow", "voice-allow"), button("skip", "voice-decline")]
        turn.out.ask(phrase(f"{self.kind}-consent", **{self.reader: self.named}), buttons=buttons)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "allow" and turn.profile.consent:
            setattr(turn.profile.consent, self.reader, self.named)
            turn.out.say(phrase(f"{self.kind}-allowed"))
        await turn.close(self)


class PictureConsent(VoiceConsent):
    name = "picture_consent"
    kind = "picture"
    reader = "viewer"


def _consent_for(event: Event, services: Services) -> VoiceConsent | None:
    """None where no model would read it. A picture is a personal worry, which some platforms forbid."""
    transcriber, viewer = services.options.transcriber, services.options.viewer
    if transcriber and (event.recording or event.heard is not None):
        return VoiceConsent(named=transcriber)
    if viewer and event.route.personal and (event.picture or event.seen_in_picture is not None):
        return PictureConsent(named=viewer)
    return None
