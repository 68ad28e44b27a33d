"""What is stored about a person's check-ins."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from otherchair.safety.verdict import Language
from otherchair.storage.records import Record, registered

Moment = Literal["before", "after", "alone", "delayed"]

_YEAR = timedelta(days=365)


class Response(BaseModel):
    form: str
    moment: Moment
    exercise: str | None = None
    at: datetime
    language: Language
    answers: dict[str, int]
    scores: dict[str, float]
    """Only of the scales whose items were all answered."""
    whole: bool
    """No item was left out."""

    @property
    def pairing(self) -> tuple[str | None, str, Language]:
        """What two responses must share to be compared. A translation is another form."""
        return self.exercise, self.form, self.language


@registered
class Responses(Record):
    name = "responses"
    retention = _YEAR

    given: list[Response] = []
    """Oldest first."""

    def openings(self, exercise: str | None) -> list[Response]:
        return [one for one in self.given if one.moment == "before" and one.exercise == exercise and one.scores]

    def pairs(self, closing: Moment = "after") -> Iterator[tuple[Response, Response]]:
        opened = {one.pairing: one for one in self.given if one.moment == "before" and one.exercise}
        for one in self.given:
            if one.moment == closing and one.scores and (before := opened.pop(one.pairing, None)):
                yield before, one


def changes(before: Response, after: Response) -> dict[str, float]:
    """For the scales that were scored both times."""
    return {
        scale: round(score - before.scores[scale], 4) for scale, score in after.scores.items() if scale in before.scores
    }


class Postponed(BaseModel):
    """A closing check-in that the person has put off."""

    exercise: str
    at: datetime
    help_given: int
    """The session's count at the time. A higher one means that there has been a crisis since."""
    offered: bool = False


@registered
class CheckinState(Record):
    """Apart from the responses, which can be many."""

    name = "checkins"
    retention = _YEAR

    length: Literal[10, 20] = 10
    offer: Literal["daily", "always", "never"] = "daily"
    offered_at: datetime | None = None
    postponed: Postponed | None = None
    until_ratings: int = 2
    """Finished exercises before the experience ratings are next offered."""
    suggested_at: datetime | None = None
    """When it was last suggested that they talk to someone."""
