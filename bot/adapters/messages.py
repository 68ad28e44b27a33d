"""What goes out, in terms that no platform owns."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Awaiting, Button, File, Phrase, Question, Role, Say, Strings, phrase
from otherchair.safety.verdict import Language
from otherchair.storage.records import Versioned

# In UTF-16 units, with room for a speaker's name. Every platform takes this much.
LONGEST_MESSAGE = 1900
# It fits one message even with every sign escaped.
_LONGEST_JOINED = 900
_STORY_ROLES = (Role.SCENE, Role.CHARACTER, Role.GUIDE)


class Choice(BaseModel, frozen=True):
    id: str
    label: str


class Message(BaseModel, frozen=True):
    kind: Literal["message"] = "message"
    role: Role
    text: str
    language: Language
    speaker: str | None = None
    buttons: list[Choice] = []
    copies: list[Choice] = []
    """Each id is a phone number that the text shows too."""
    file: File | None = None
    question: int = 0
    asks: Awaiting | None = None
    paced: bool = False
    edit: bool = False
    shared: bool = False
    """Fit for others to read. Nothing else is sent along a shared route."""
    direct: bool = False
    unprompted: bool = False
    before: list["Message"] = []
    """Given by delivery: earlier lines of the story, to be shown in this same message."""
    key: str = ""
    """Given by delivery, and the same on every try, for a platform that can tell a repeat by it."""

    @property
    def is_story(self) -> bool:
        return self.paced or self.role in _STORY_ROLES


class Typing(BaseModel, frozen=True):
    """More is on its way."""

    kind: Literal["typing"] = "typing"


class Done(BaseModel, frozen=True):
    """It is the person's turn."""

    kind: Literal["done"] = "done"
    events: list[str]
    awaiting: Awaiting
    choices: list[Choice]
    """In the order in which they can be typed as numbers."""
    erased: bool = False
    """The person has just deleted their data."""


class Output(Versioned, frozen=True):
    route: Route
    item: Annotated[Message | Typing | Done, Field(discriminator="kind")]


class Renderer:
    def __init__(self, strings: Strings) -> None:
        self._strings = strings

    def messages(self, say: Say, language: Language) -> list[Message]:
        """One, unless it is too long. The buttons go with the last."""
        lines = [self._strings.text(part, language) if isinstance(part, Phrase) else part for part in say.parts]
        speaker = self._strings.text(phrase("guide"), language) if say.role is Role.GUIDE else say.speaker
        manner = {"paced": say.paced, "shared": say.shared, "direct": say.direct, "unprompted": say.unprompted}
        *earlier, last = (
            Message(role=say.role, text=text, language=language, speaker=speaker).model_copy(update=manner)
            for text in split("\n".join(lines).strip())
        )
        buttons = self._choices(list(say.buttons), say.question, language)
        rest = {"buttons": buttons, "file": say.file, "question": say.question, "asks": say.asks, "edit": say.edit}
        copies = [
            Choice(id=number, label=self._strings.text(phrase("copy-number", number=number), language))
            for number in say.copies
        ]
        return [*earlier, last.model_copy(update=rest | {"copies": copies})]

    def done(self, events: list[str], question: Question | None, language: Language) -> Done:
        if question is None:
            return Done(events=events, awaiting=Awaiting.NOTHING, choices=[])
        choices = self._choices(question.choices, question.number, language)
        return Done(events=events, awaiting=question.awaiting, choices=choices)

    def _choices(self, buttons: list[Button], question: int, language: Language) -> list[Choice]:
        return [Choice(id=one.id(question), label=self._strings.text(one.label, language)) for one in buttons]


def can_follow(parts: Sequence[Message], more: Message) -> bool:
    """Whether these can be sent as one message, which is done only under load."""
    every = [*parts, more]
    plain_story = all(one.is_story and not (one.edit or one.file or one.shared) for one in every)
    return plain_story and not parts[-1].buttons and sum(utf16_length(one.text) for one in every) <= _LONGEST_JOINED


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def split(text: str, longest: int = LONGEST_MESSAGE) -> Iterator[str]:
    """At a line break or a space where there is one."""
    while utf16_length(text) > longest:
        head = text.encode("utf-16-le")[: 2 * longest].decode("utf-16-le", errors="ignore")
        cut = next((at for gap in ("\n\n", "\n", " ") if (at := head.rfind(gap)) > len(head) // 2), len(head))
        yield text[:cut].rstrip()
        text = text[cut:].lstrip()
    yield text
