"""What the agents need of a language model."""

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


class Model(Protocol):
    async def answer(self, dialogue: Dialogue, shape: type[Answer], temperature: float) -> Answer:
        """Raises only `ModelFailure`, and has no deadline of its own."""
