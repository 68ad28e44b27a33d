"""Consent, asked once, and again if the text would go to a provider that the person has not been told of."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.start.home import Home
from otherchair.agents.messages.outgoing import GAP, Awaiting, button, phrase
from otherchair.agents.reader.labels import Opener
from otherchair.agents.records.person import Consent
from otherchair.safety.common.text import words
from otherchair.safety.verdict import Language

AGREE = "agree"


class Welcome(Flow):
    name = "welcome"
    needs_consent = False

    shown_in: Language = "en"
    transcriber: str | None = None
    viewer: str | None = None
    """The ones that this welcome named."""
    for_plan: bool = False
    """It was asked for because the person wanted a safety plan."""
    code: str | None = None
    """They came to join the study: its code with any outside id, or empty if they gave none."""

    @classmethod
    async def require(cls, turn: Turn) -> None:
        """Shows the welcome. Someone who has just read it gets only its question."""
        code = _code_given(turn)
        if code is None and (earlier := turn.stack.find(cls)):
            code = earlier.code
        if isinstance(turn.stack.top, cls) and not (turn.arrival and turn.arrival.command == "start"):
            turn.stack.top.code = code
            await turn.stack.top.hear(turn, "")
        else:
            turn.stack.remove_all(cls)
            await turn.open(cls(for_plan=bool(turn.arrival and turn.arrival.command == "plan"), code=code))

    async def prompt(self, turn: Turn) -> None:
        options = turn.services.options
        self.shown_in, self.transcriber = turn.language, options.transcriber
        self.viewer = options.viewer if turn.personal else None
        turn.profile.presence.noticed(turn.now)
        turn.out.ask(
            phrase("welcome-again" if turn.profile.consent else "welcome-for-plan" if self.for_plan else "welcome"),
            GAP,
            phrase("welcome-notice"),
            GAP,
            phrase("welcome-data" if turn.personal else "welcome-data-impersonal"),
            phrase("who-sees", provider=turn.services.provider or "none"),
            *([phrase("who-hears", transcriber=self.transcriber)] if self.transcriber else []),
            *([phrase("who-views", viewer=self.viewer)] if self.viewer else []),
            buttons=[
                button(AGREE),
                button("decline"),
                button("ru" if turn.language == "en" else "en"),
                button("/privacy"),
            ],
            awaiting=Awaiting.CONSENT,
            reminder=phrase("welcome-reminder"),
        )

    async def hear(self, turn: Turn, text: str) -> None:
        if turn.language == self.shown_in:
            turn.out.remind()
        else:
            await self.prompt(turn)

    async def press(self, turn: Turn, action: str) -> None:
        profile = turn.profile
        if action in ("en", "ru"):
            profile.language, profile.language_from = ("ru" if action == "ru" else "en"), "writing"
            await self.prompt(turn)
        elif action == "decline" and not turn.stack.below(self).needs_consent:
            # Help does not depend on consent.
            await turn.close(self)
        elif action == "decline":
            turn.out.ask(
                phrase("welcome-declined"), buttons=[button(AGREE), button("/help")], awaiting=Awaiting.CONSENT
            )
        else:
            profile.consent = Consent(
                at=turn.now, provider=turn.services.provider, transcriber=self.transcriber, viewer=self.viewer
            )
            turn.stack.remove(self)
            if self.for_plan:
                await turn.run("plan")
            elif self.code is not None:
                await turn.run("join", self.code)
            else:
                await _carry_on(turn, turn.arrival.event.text if turn.arrival else "")


def _code_given(turn: Turn) -> str | None:
    arrival, study = turn.arrival, turn.services.study
    if not (arrival and study and arrival.command in ("start", "join")):
        return None
    if study.design.opens_with(text := arrival.event.text):
        return text
    if text:
        # Said now, while the link is still at hand.
        turn.out.say(phrase("study-wrong-code"))
    return "" if arrival.command == "join" and not text else None


async def _carry_on(turn: Turn, held: str) -> None:
    """`held` is what intake kept in memory while it waited for consent."""
    if not isinstance(home := turn.stack.top, Home):
        await turn.stack.top.prompt(turn)
        return
    analyser = turn.services.analyser
    if analyser.ready:
        worries = [line for line in held.splitlines() if line.strip() and await analyser.opener(line) is Opener.WORRY]
    else:
        # The first question should not wait for the encoder's download.
        worries = [line for line in held.splitlines() if len(words(line)) >= 2]
    if worries and turn.personal:
        home.offer(turn, "\n".join(worries))
    else:
        await turn.run("practice")
