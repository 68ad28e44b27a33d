"""A person's mood check-ins as the columns of a chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from otherchair.agents.library.questionnaires import MOOD_FORMS, questionnaires
from otherchair.agents.records.checkins import Response, Responses

SCALES = ("positive", "negative")
MOST_COLUMNS = 16


@dataclass(frozen=True)
class Marks:
    """Mean ratings from 1 to 5, which the short form and the long have in common."""

    pair: tuple[float, float] | None = None
    single: float | None = None

    @property
    def start(self) -> float | None:
        """The mood that the person came with."""
        return self.pair[0] if self.pair else self.single


@dataclass(frozen=True)
class Column:
    at: datetime
    marks: dict[str, Marks]


def mean_rating(response: Response, scale: str) -> float:
    return response.scores[scale] / len(questionnaires()[response.form].items_of(scale))


def scored_moods(responses: Responses) -> list[Response]:
    return [one for one in responses.given if one.form in MOOD_FORMS and one.scores]


def occasions(responses: Responses) -> list[Column]:
    """One for each pair around an exercise, and one for each other check-in. A delayed one stands alone."""
    closing = {id(before): after for before, after in responses.pairs()}
    paired = {id(after) for after in closing.values()}
    return [
        Column(one.at, {scale: _marks(one, closing.get(id(one)), scale) for scale in SCALES})
        for one in scored_moods(responses)
        if id(one) not in paired
    ]


def condensed(columns: Sequence[Column]) -> list[Column]:
    """Averages neighbours, in groups as nearly equal as can be, until a phone can show them."""
    count = min(len(columns), MOST_COLUMNS)
    groups = [columns[place * len(columns) // count : (place + 1) * len(columns) // count] for place in range(count)]
    return [
        Column(group[-1].at, {scale: _averaged([one.marks[scale] for one in group]) for scale in SCALES})
        for group in groups
    ]


def _marks(first: Response, second: Response | None, scale: str) -> Marks:
    ratings = [mean_rating(one, scale) for one in (first, second) if one and scale in one.scores]
    return Marks(pair=(ratings[0], ratings[1])) if len(ratings) == 2 else Marks(single=next(iter(ratings), None))


def _averaged(marks: Sequence[Marks]) -> Marks:
    pairs = [one.pair for one in marks if one.pair]
    singles = [one.single for one in marks if one.single is not None]
    pair = (fmean(before for before, _ in pairs), fmean(after for _, after in pairs)) if pairs else None
    return Marks(pair, fmean(singles) if singles else None)
