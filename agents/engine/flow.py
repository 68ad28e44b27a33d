"""The base of every flow."""

from datetime import timedelta
from typing import TYPE_CHECKING, ClassVar

from pydantic import BaseModel

from otherchair.agents.engine.results import Result

if TYPE_CHECKING:
    from otherchair.agents.engine.turn import Turn

AWAY = timedelta(hours=1)
"""After this long, a message may be about something new."""
NEVER = timedelta.max
_EXERCISE_LEFT, _QUESTION_LEFT = timedelta(hours=6), timedelta(minutes=10)


class Flow(BaseModel):
    """A flow is its own stored state. The top of a person's stack of flows gets their next message."""

    name: ClassVar[str]
    commands: ClassVar[tuple[str, ...]] = ()
    dues: ClassVar[tuple[str, ...]] = ()
    needs_consent: ClassVar[bool] = True
    in_exercise: ClassVar[bool] = False
    personal: ClassVar[bool] = False
    """Its commands are refused where the platform's rules forbid keeping anything personal."""

    busy: bool = False
    """It wants `proceed` called as a step of its own."""

    @property
    def gathering(self) -> bool:
        """Whether more text should make a step in progress start again."""
        return False

    @property
    def left_after(self) -> timedelta:
        """How long the person must have been silent before the bot may speak of something else."""
        return _EXERCISE_LEFT if self.in_exercise else _QUESTION_LEFT

    @classmethod
    async def command(cls, turn: "Turn", name: str, argument: str) -> None:
        """One of `commands` was given. By default the flow opens, or comes to the top."""
        turn.stack.remove_all(cls)
        await turn.open(cls())

    @classmethod
    async def due(cls, turn: "Turn", name: str) -> None:
        """One of `dues` has come."""

    async def prompt(self, turn: "Turn") -> None:
        """Asks the flow's current question: when it opens, and when the flow above it closes."""

    async def hear(self, turn: "Turn", text: str) -> None:
        """Text that is no button's equivalent. By default the flow steps aside for the one below."""
        turn.stack.remove(self)
        await turn.stack.top.hear(turn, text)

    async def press(self, turn: "Turn", action: str) -> None:
        await turn.close(self)

    async def proceed(self, turn: "Turn") -> None:
        """Slow work, while `busy`."""

    async def on_result(self, turn: "Turn", result: Result) -> None:
        """Takes what a flow above it has settled with the person."""

    async def intercept(self, turn: "Turn", command: str) -> bool:
        """Lets a flow anywhere in the stack take a command for itself."""
        return False
