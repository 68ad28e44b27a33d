import csv
import io
import json
from random import Random

import pytest
from scipy import stats

from otherchair.agents.records.checkins import Responses
from otherchair.bot.reports.usage import Totals
from tests.checkins.support import response
from tests.support.world import CRISIS, WORRY


def pairs(*changes, language="en"):
    """One person's, with positive feelings rising by five times each change."""
    steps = [(day, *one) for day, change in enumerate(changes) for one in (("before", 3), ("after", 3 + change))]
    return Responses(given=[response(moment, rating, 2, day, language=language) for day, moment, rating in steps])


def rows(people, counts=None):
    totals = Totals()
    for person in people:
        totals.add(person)
    return {(row.section, row.measure, row.language): row for row in totals.rows(counts or {}, 2026)}


CHANGE = ("change", "panas-10 positive", "all")


def test_someone_with_many_pairs_counts_once():
    row = rows([pairs(*[2] * 50), pairs(0), pairs(-1, 1), pairs(1), pairs(-1)])[CHANGE]
    expected = stats.ttest_1samp([10, 0, 0, 5, -5], 0).confidence_interval()
    assert (row.value, row.n, row.people) == (2, 55, 5)
    assert (row.ci_low, row.ci_high) == pytest.approx(tuple(expected), abs=1e-3)


def test_intervals_cover_the_truth_when_people_differ():
    chance, made = Random(1), {change: pairs(*[change] * 6) for change in (-2, -1, 0, 1, 2)}
    found = [rows(chance.choices(list(made.values()), k=12))[CHANGE] for _ in range(200)]
    assert 0.9 <= sum(row.ci_low <= 0 <= row.ci_high for row in found) / len(found) <= 0.99


def test_nothing_is_given_about_fewer_than_five_people():
    counts = {"exercises:started": 80, "exercises:finished": 80, "referrals:2026": 9}
    for row in rows([pairs(*[1] * 20)] * 4, counts).values():
        assert not any((row.value, row.ci_low, row.n, row.people))

    found = rows([pairs(1)] * 6 + [pairs(2, language="ru")], counts | {"referrals:2025": 4})
    assert {language for _, _, language in found} == {"all"}
    assert (found["referrals", "2025", "all"].withheld, found["referrals", "2026", "all"].value) == (True, 9)
    both = rows([pairs(1)] * 5 + [pairs(2, language="ru")] * 5)
    assert [both[*CHANGE[:2], language].value for language in ("all", "en", "ru")] == [7.5, 5, 10]


async def test_the_command_in_its_three_formats(world, shell, redis_server):
    await world.start(redis_url=redis_server.url)
    people = [await world.in_round_one() for _ in range(5)]
    await world.person().says("/start")
    for change, person in enumerate(people):
        await person.says(CRISIS["en"])
        given = [*pairs(change - 2).given, response("after", 1, 4, form="experience")]
        await world.plant(person, {"responses": Responses(given=given).dumped()})

    printed = {}
    for shape in ("table", "json", "csv"):
        status, printed[shape], err = await shell.run("report", "--format", shape, REDIS_URL=redis_server.url)
        assert (status, err) == (0, "")
        assert not any(secret in printed[shape] for secret in (WORRY["en"][:20], str(people[0].chat), "exercise 0"))
    found = {(row["section"], row["measure"]): row for row in json.loads(printed["json"])["rows"]}
    assert found["counts", "people"]["value"] == found["referrals", str(world.clock().year)]["value"] == 5
    assert found["ratings", "relief"]["value"] == 4
    as_csv = list(csv.DictReader(io.StringIO(printed["csv"])))
    assert [row["value"] for row in as_csv] == [
        "" if one["value"] is None else str(one["value"]) for one in found.values()
    ]
    assert "-9.82 to 9.82" in printed["table"]
