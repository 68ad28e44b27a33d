"""What everyone's records come to, with no text, no identities and no group under five."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from otherchair.agents.library.questionnaires import EXPERIENCE, questionnaires
from otherchair.agents.records.checkins import Responses, changes
from otherchair.agents.records.person import Profile
from otherchair.bot.reports.estimates import Estimate
from otherchair.storage.store import Store

SMALLEST_GROUP = 5
_CIRCLES = {
    "circles": "circles started",
    "circles:finished": "circles finished",
    "circles:posted": "replies posted",
    "circles:returned": "replies returned",
    "circles:waited": "replies that waited",
    "circles:abuse": "replies held as abuse",
    "circles:approved": "replies approved",
}


@dataclass(frozen=True)
class UsageRow:
    section: str
    measure: str
    language: str = "all"
    value: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    n: int | None = None
    """How many things the value is a mean or a share of."""
    people: int | None = None
    withheld: bool = False


@dataclass(frozen=True)
class _Share:
    """One person's part in a mean."""

    language: str
    values: Sequence[float]


class Totals:
    def __init__(self) -> None:
        self.people = 0
        self._respondents: Counter[str] = Counter()
        self._responses: Counter[str] = Counter()
        self._shares: dict[tuple[str, str], list[list[_Share]]] = defaultdict(list)

    @classmethod
    async def of(cls, store: Store) -> "Totals":
        totals = cls()
        async for records in store.everyone(Profile.name):
            if records[Profile].consent:
                totals.add(records[Responses])
        return totals

    def add(self, responses: Responses) -> None:
        """One person's."""
        self.people += 1
        forms = [one.form for one in responses.given]
        self._responses.update(forms)
        self._respondents.update(set(forms))
        found: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for section, measure, language, value in _observations(responses):
            found[section, measure][language].append(value)
        for key, languages in found.items():
            self._shares[key].append([_Share(language, values) for language, values in languages.items()])

    def rows(self, counts: Mapping[str, int], year: int) -> list[UsageRow]:
        rows = [self._count("counts", "people", self.people)]
        for name in ("started", "finished", "stopped"):
            rows.append(self._count("counts", f"exercises {name}", counts.get(f"exercises:{name}", 0)))
        for form, count in sorted(self._responses.items()):
            people = self._respondents[form]
            row = UsageRow("counts", f"{form} responses", value=count, people=people)
            rows.append(row if people >= SMALLEST_GROUP else UsageRow(row.section, row.measure, withheld=True))
        rows.append(self._rate("completion", "exercises finished", counts, "exercises:finished", "exercises:started"))
        rows.append(self._rate("completion", "opening offers taken", counts, "checkins:accepted", "checkins:offered"))
        for section in ("completion", "before", "change", "delayed change"):
            for measure in sorted(measure for kind, measure in self._shares if kind == section):
                rows += self._means(section, measure)
        for scale in questionnaires()[EXPERIENCE].scales:
            rows += self._means("ratings", scale)
        rows.append(self._count("feelings", "guesses", counts.get("feelings:guessed", 0)))
        for name in ("confirmed", "corrected"):
            rows.append(self._rate("feelings", f"guesses {name}", counts, f"feelings:{name}", "feelings:guessed"))
        for name, measure in _CIRCLES.items():
            # Members need no profile, so `people` says nothing of how many they are.
            count = counts.get(name, 0)
            small = 0 < count < SMALLEST_GROUP
            rows.append(UsageRow("circles", measure, value=None if small else count, withheld=small))
        years = {name.removeprefix("referrals:"): counts[name] for name in counts if name.startswith("referrals:")}
        return rows + [self._count("referrals", *one) for one in sorted(({str(year): 0} | years).items())]

    def _count(self, section: str, measure: str, count: int) -> UsageRow:
        return (
            UsageRow(section, measure, withheld=True)
            if self._too_few(count)
            else UsageRow(section, measure, value=count)
        )

    def _rate(self, section: str, measure: str, counts: Mapping[str, int], part: str, whole: str) -> UsageRow:
        """These counters know no people, so the share has no interval."""
        some, every = counts.get(part, 0), counts.get(whole, 0)
        if self._too_few(some) or self._too_few(every):
            return UsageRow(section, measure, withheld=True)
        return UsageRow(section, measure, value=round(some / every, 3) if every else None, n=every)

    def _too_few(self, count: int) -> bool:
        """However large a count is, it is a small group's if few people use the bot."""
        return count > 0 and min(count, self.people) < SMALLEST_GROUP

    def _means(self, section: str, measure: str) -> list[UsageRow]:
        people = self._shares.get((section, measure), [])
        pooled = _mean(section, measure, [[value for share in one for value in share.values] for one in people])
        by_language: dict[str, list[Sequence[float]]] = defaultdict(list)
        for share in (share for one in people for share in one):
            by_language[share.language].append(share.values)
        apart = [replace(_mean(section, measure, by_language[one]), language=one) for one in sorted(by_language)]
        # One language beside the total would give away the other.
        return [pooled, *apart] if len(apart) > 1 and not any(row.withheld for row in apart) else [pooled]


def _observations(responses: Responses) -> Iterator[tuple[str, str, str, float]]:
    closed = {before.pairing for before, _ in responses.pairs()}
    for one in responses.given:
        yield "completion", f"{one.form} answered in full", one.language, one.whole
        if one.moment == "before" and one.scores:
            yield "completion", f"{one.form} repeated after", one.language, one.pairing in closed
        if one.form == EXPERIENCE:
            yield from (("ratings", scale, one.language, score) for scale, score in one.scores.items())
    for before, after in responses.pairs():
        for scale, change in changes(before, after).items():
            yield "before", f"{after.form} {scale}", after.language, before.scores[scale]
            yield "change", f"{after.form} {scale}", after.language, change
    for before, after in responses.pairs("delayed"):
        for scale, change in changes(before, after).items():
            yield "delayed change", f"{after.form} {scale}", after.language, change


def _mean(section: str, measure: str, people: Sequence[Sequence[float]]) -> UsageRow:
    """One person's values are not independent, so each person counts once, by their own mean."""
    if len(people) < SMALLEST_GROUP:
        return UsageRow(section, measure, withheld=True) if people else UsageRow(section, measure, n=0, people=0)
    found = Estimate.of([fmean(values) for values in people])
    row = UsageRow(section, measure, value=round(found.mean, 3), n=sum(map(len, people)), people=len(people))
    # A t interval misleads for shares near 0 or 1.
    if section == "completion":
        return row
    return replace(row, ci_low=round(found.low, 3), ci_high=round(found.high, 3))
