"""What a Discord route's address holds."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter


class Token(BaseModel, frozen=True):
    """An interaction's token, which can answer where the interaction happened."""

    value: str
    until: datetime
    pressed: int | None = None
    """The message whose button was pressed, if nobody else can see it. The token may edit it."""


class Private(BaseModel, frozen=True):
    kind: Literal["private"] = "private"
    user: int
    in_server: bool = False
    """Answers are ephemeral."""
    channel: int | None = None
    """Their direct messages, if known."""
    token: Token | None = None


class Mention(BaseModel, frozen=True):
    kind: Literal["mention"] = "mention"
    user: int
    channel: int
    lacking: tuple[str, ...] = ()


_ADDRESS: TypeAdapter[Private | Mention] = TypeAdapter(Annotated[Private | Mention, Field(discriminator="kind")])


def parsed(address: str) -> Private | Mention:
    return _ADDRESS.validate_json(address)
