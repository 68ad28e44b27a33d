"""What the agents need of a language model."""

from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

from pydantic import BaseModel

Answer = TypeVar("Answer", bound=BaseModel)
Dialogue = list[tuple[Literal["system", "user", "assistant"], str]]


class ModelFailure(Exception):
    """The message is a short reason that is safe to log: never the server's words, which may quote a person."""

    def __init__(self, reason: str, retry_after: float | None = 0.0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after
        """Seconds to wait before another try, or None if another cannot help."""


class Unusable(ModelFailure):
    """The model works, but this one answer is no good. A person can cause that, so it is no sign of an outage."""


class Filtered(Unusable):
    """The provider's content filter refused the request or the answer."""

    def __init__(self, self_harm: bool) -> None:
        super().__init__("refusal", retry_after=None)
        self.self_harm = self_harm
        """The filter flagged that subject."""


@dataclass
class Meter:
    """What one call cost, whether or not it succeeded."""

    tokens: int = 0


class Model(Protocol):
    async def answer(
        self, dialogue: Dialogue, shape: type[Answer], temperature: float, meter: Meter | None = None
    ) -> Answer:
        """Raises only `ModelFailure`, and has no deadline of its own."""
