"""One step of a circle while it is being worked out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from otherchair.agents.engine.services import Services
from otherchair.agents.messages.outgoing import Button, Part, Phrase, Role, Say, phrase
from otherchair.agents.records.circle import Channel, Circle
from otherchair.agents.records.exercise import Story
from otherchair.safety.verdict import Language


@dataclass
class CircleTurn:
    services: Services
    channel: Channel
    circle: Circle
    now: datetime
    members_language: Language = "en"
    said: list[Say] = field(default_factory=list)
    counts: list[str] = field(default_factory=list)

    @property
    def language(self) -> Language:
        return language_of(self.channel, self.circle, self.members_language)

    @property
    def story(self) -> Story:
        assert self.circle.story, "the caller has seen that a circle is running"
        return self.circle.story

    def about(self, key: str, **values: str | int) -> Phrase:
        return phrase(key, **self.story.character.forms(self.language), **values)

    def tell(self, *parts: Part, buttons: Sequence[Button] = (), number: int = 0, edit: bool = False) -> None:
        """For the member who acted, and nobody else."""
        self.said.append(Say(Role.SYSTEM, parts, buttons=buttons, question=number, edit=edit))

    def announce(self, *parts: Part, role: Role = Role.SYSTEM, paced: bool = False) -> None:
        speaker = self.story.character.name(self.language) if role is Role.CHARACTER else None
        self.said.append(Say(role, parts, speaker, paced=paced, shared=True))


def language_of(channel: Channel, circle: Circle, members: Language) -> Language:
    """A circle ends in the language it began in."""
    return circle.language if circle.story else channel.language or members
