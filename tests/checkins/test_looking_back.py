"""/progress and /journal."""

import io
from datetime import UTC, timedelta

import pytest
from matplotlib.image import imread

from otherchair.agents.flows.checkins.chart_data import Marks, condensed, occasions
from otherchair.agents.flows.checkins.progress import chart_of
from otherchair.agents.records.checkins import Responses
from otherchair.agents.records.person import Journal, JournalEntry
from tests.checkins.support import START, mood, records_of, response
from tests.support.world import KIND, STRINGS


def test_pairs_share_a_column_and_both_forms_share_a_scale():
    given = [response("before", 2, 4), response("after", 3, 2), response("alone", 4, 1, 1, form="panas-20")]
    given += [response("before", 1, 5, 2), response("delayed", 5, 1, 2), response("before", 3, 3, 3, "two-questions")]
    marks = [column.marks["positive"] for column in occasions(Responses(given=given))]
    assert marks == [Marks(pair=(2, 3)), Marks(single=4), Marks(single=1), Marks(single=5)]

    chart = chart_of(Responses(given=given), lambda said: STRINGS.text(said, "en"), "en", UTC)
    assert "Mar 1   ·····○────●··········   ·····●─────────○·····" in chart.sketch()


def test_a_long_history_is_averaged_in_order():
    given = [response("alone", 1 if day < 500 else 4, 3, day) for day in range(1000)]
    columns = condensed(occasions(Responses(given=given)))
    assert [column.marks["positive"].single for column in columns] == [1] * 8 + [4] * 8
    assert columns[-1].at == given[-1].at


async def test_progress_with_none_one_and_a_thousand(world, language):
    none, one, many, change = {
        "en": ("no chart yet", "One mood check", "1,000 mood checks", "2 → 3, a small rise"),
        "ru": ("Графика пока нет", "одна отметка", "1\xa0000 отметок", "2 → 3, небольшой рост"),
    }[language]
    person = await (await world.start()).consenting(language)
    empty = await person.says("/progress")
    assert none in empty.text
    assert not empty[0].file

    await person.says(f"/checkin {mood(2, 4)}")
    first = await person.says("/progress")
    given = [response(*one, day) for day in range(500) for one in (("before", 2, 4), ("after", 3, 2))]
    await world.plant(person, {"responses": Responses(given=given).dumped()})
    long = await person.says("/progress")
    assert one in first.text
    assert many in long.text
    assert change in long.text
    assert first[0].file.data != long[0].file.data
    assert imread(io.BytesIO(long[0].file.data)).shape[:2] == (1200, 1000)


def journal(lines):
    common = {"theme": "work", "trap": "labeling", "character": "mara", "rounds": 3, "moves": []}
    entries = [JournalEntry(id=f"{n:x}", at=START + timedelta(n), lines=[one], **common) for n, one in enumerate(lines)]
    return {"journal": Journal(entries=entries).dumped()}


@pytest.mark.parametrize(
    ("language", "older", "delete", "yes", "no"),
    [("en", "Older", "delete", "yes", "no"), ("ru", "Раньше", "удалить", "да", "нет")],
)
async def test_the_journal_is_paged_and_each_line_can_be_deleted(world, language, older, delete, yes, no):
    person = await (await world.start()).in_round_one(language)
    await world.plant(person, journal(f"*Line* {letter}" for letter in "abcdefg"))
    first = await person.says("/journal")
    assert [letter for letter in "abcdefg" if f"*Line* {letter}" in first.text] == list("cdefg")
    [second] = await person.presses(older)
    assert second.edit
    assert second.text.index("*Line* b") < second.text.index("*Line* a")

    for text in (delete, "1", no, delete, "2", yes, delete, "1"):
        await person.says(text)
    assert "*Line* g" in (await person.presses(0)).text
    kept = [line[-1] for entry in (await records_of(person))[Journal].entries for line in entry.lines]
    assert kept == list("cdefg")
    assert "character" in (await person.says(KIND[language][0])).roles


async def test_long_lines_get_a_page_each_and_the_last_one_can_go(world):
    person = await (await world.start()).consenting()
    await world.plant(person, journal(["kind " * 200] * 2))
    [page] = await person.says("/journal")
    assert "Page 1 of 2" in page.text
    for label in ("Delete a line", "1", "Delete it") * 2:
        said = await person.presses(label)
    assert "empty now" in said.text
    assert person.awaiting == "worry"


async def test_the_terminal_leaves_ratings_unnumbered_and_draws_the_chart_in_text(shell):
    status, out, _ = await shell.run("chat", stdin=f"yes\n/checkin\n{mood(2, 4)}\n/progress\n")
    assert status == 0
    assert "[4]   [5]   [Skip this one]" in out
    assert "·····◆···············   ···············◆·····" in out
    assert ".png" not in out
