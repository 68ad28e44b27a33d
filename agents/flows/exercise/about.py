"""Straight answers to questions about the bot."""

from otherchair.agents.engine.turn import Turn
from otherchair.agents.messages.incoming import Need
from otherchair.agents.messages.outgoing import Phrase, phrase

_KEYS = {Need.CANNED: "about-answers", Need.PRIVACY: "about-privacy", Need.PURPOSE: "about-purpose"}


def about_the_bot(turn: Turn, need: Need | None = None) -> Phrase:
    """Each of them says that it is an AI. With no `need`, it is not known what exactly was asked."""
    services = turn.services
    turn.profile.presence.noticed(turn.now)
    writes = "all" if services.cast.writes_stories else "answers" if services.provider else "nothing"
    return phrase(_KEYS[need] if need else "about-bot", provider=services.provider or "none", writes=writes)
