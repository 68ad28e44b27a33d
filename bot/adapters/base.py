"""What an adapter does, and what it may ask of the bot."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from otherchair.agents.messages.incoming import Event, Route
from otherchair.bot.adapters.messages import Done, Message

SHARED_LANE = "shared"
"""Where every `serve` process looks for work."""
LOCAL_LANES = "terminal-"
"""How the name of a lane starts if it belongs to one `chat` process."""

Submit = Callable[[Sequence[Event]], Awaitable[int]]
"""Takes one conversation's events in order, and says how many of the first are safely stored."""


class PlatformError(Exception):
    """The platform cannot be used at all. One sentence for the operator."""


class Undeliverable(Exception):
    """Trying again cannot help."""


class RouteExpired(Exception):
    """The person cannot be reached this way any more, but may come back another."""


class TryAgain(Exception):
    def __init__(self, after: float | None = None) -> None:
        super().__init__()
        self.after = after


class Adapter(Protocol):
    lane: str
    sends_per_second: float

    async def listen(self, submit: Submit) -> None:
        """Returns when the platform has no more to say."""

    async def send(self, route: Route, message: Message, replacing: str | None) -> str | None:
        """Gives a handle by which the message can later be replaced."""

    async def typing(self, route: Route) -> None: ...

    async def done(self, route: Route, done: Done) -> None: ...
