import asyncio
import csv
import io
import json
from collections import Counter
from dataclasses import replace

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from otherchair.agents.engine.running_study import RunningStudy
from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.library.study_design import Condition, Design
from otherchair.bot.app.study import read_design
from otherchair.bot.cli.lab.study import EXAMPLE, power
from otherchair.bot.reports.study_export import ExportRow, StudyData, write_csv
from otherchair.bot.reports.study_summary import summarise
from otherchair.safety.common.datafile import DataError
from otherchair.storage.connection import Connection
from otherchair.storage.study_allocation import Places
from tests.study.support import STUDY, answers, joined, study_file


@given(st.integers(), st.integers(1, 4), st.integers(1, 5), st.integers(0, 50))
def test_every_block_is_balanced(seed, arms, each, block):
    design = Design(**STUDY | {"seed": seed, "arms": STUDY["arms"][:arms], "block_size": arms * each})
    places = range(block * design.block_size + 1, (block + 1) * design.block_size + 1)
    assert Counter(map(design.arm_at, places)) == dict.fromkeys(design.arms, each)


def test_the_order_differs_between_blocks_and_seeds():
    orders = {
        tuple(Design(**STUDY | {"seed": seed}).arm_at(4 * block + place) for place in range(1, 5))
        for seed in range(20)
        for block in range(20)
    }
    assert len(orders) == 24


async def test_several_workers_never_share_a_place_and_a_repeated_step_takes_none(redis_server):
    connections = [Connection(redis_server.url) for _ in range(3)]
    taken = await asyncio.gather(
        *(Places(one, "pilot").take("design", f"ticket {number}") for number in range(20) for one in connections)
    )
    assert taken[0::3] == taken[1::3] == taken[2::3]
    assert sorted(taken[0::3]) == list(range(1, 21))
    assert await Places(connections[0], "pilot").taken() == 20
    for connection in connections:
        await connection.close()


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("block_size: 8", "block_size: 6", "multiple of the number of arms"),
        ("rounds: 5", "round: 5", "round: there is no such field"),
        ("code: mind-example", "code: два слова", "Latin letters"),
        ("arms: [role_reversal,", "arms: [support_chat,", "listed twice"),
        ("after: [panas-20]", "after: [panas]", "must be one of"),
        ("after_days: 7", "after_days: 0.5", "at least 1"),
        ("name: week", "name: after", "must differ"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, old, new, problem):
    text, path = EXAMPLE.read_text(encoding="utf-8"), tmp_path / "mine.yaml"
    path.write_text(text.replace(old, new), encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(DataError, match=rf"mine.yaml, line {line}, .*{problem}"):
        read_design(path, None)


def test_a_code_that_looks_like_a_number_is_kept_as_written(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(EXAMPLE.read_text(encoding="utf-8").replace("mind-example", "0123"), encoding="utf-8")
    assert read_design(path, None).opens_with("0123")


def test_the_summary_pairs_only_whole_timely_answers_in_one_language():
    def sheet(who, wave, positive, **changes):
        row = ExportRow("mind", False, who, Condition.ROLE_REVERSAL, "completed", language="en", late=False)
        row = replace(row, wave=wave, questionnaire="panas-20", value=positive, **changes)
        return [replace(row, item=item.id) for item in questionnaires()["panas-20"].items_of("positive")]

    rows = [row for who in "abcdef" for row in sheet(who, "before", 2)]
    rows += sheet("a", "after", 3) + sheet("b", "after", 4) + sheet("c", "after", 5)
    rows += sheet("d", "after", 1)[1:] + sheet("e", "after", 1, late=True) + sheet("f", "after", 1, language="ru")
    study = RunningStudy(read_design(EXAMPLE, None), "now", {"now": questionnaires()}, None, None, "")
    positive, negative, *_ = summarise(StudyData(study, False, rows)).results
    # Changes of 1, 2 and 3: the margin is t(2) = 4.303 over the root of 3.
    assert (positive.n, positive.mean, positive.interval) == (3, 2, pytest.approx((-0.484, 4.484), abs=0.001))
    assert (negative.n, negative.mean, negative.interval) == (0, None, None)


def test_no_cell_is_a_formula():
    file = io.StringIO()
    write_csv([ExportRow("mind", False, "P0001", Condition.NO_DIALOGUE, "completed", model="=1+1", value=0)], file)
    (row,) = csv.DictReader(io.StringIO(file.getvalue()))
    assert (row["model"], row["value"], row["item"]) == ("'=1+1", "0", "")


async def test_the_commands_read_a_running_study(world, shell, tmp_path):
    file = study_file(tmp_path, arms=["no_dialogue"], wait_minutes=0)
    await world.start(otherchair_study=file)
    person = await joined(world, "ru")
    await answers(person, "4 2")
    await answers(person, "1 5")

    _, out, _ = await shell.run("lab", "study", "export", OTHERCHAIR_STUDY=str(file))
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [row["value"] for row in rows] == ["4", "2", "1", "5", "", ""]
    assert {(row["participant"], row["simulated"]) for row in rows} == {("P0001", "false")}
    _, out, _ = await shell.run("lab", "study", "summary", str(file))
    assert "-3.00" in out
    assert "+3.00" in out
    (wide,) = csv.DictReader(io.StringIO((await shell.run("lab", "study", "export", str(file), "--wide"))[1]))
    assert (wide["before_two_questions_belief"], wide["after_two_questions_item_kindness"]) == ("4.0", "5")
    codebook = csv.DictReader(io.StringIO((await shell.run("lab", "study", "codebook", str(file)))[1]))
    assert [row["variable"] for row in codebook] == [*wide]


async def test_a_wrong_store_is_pointed_out_and_a_failed_rehearsal_spares_the_last_export(shell, tmp_path):
    code, _, err = await shell.run("lab", "study", "export", str(study_file(tmp_path)))
    assert (code, "Nobody has joined" in err) == (0, True)
    (tmp_path / "rows.csv").write_text("kept")
    assert (await shell.run("lab", "study", "simulate", "nothing.yaml", "--export", "rows.csv"))[0] == 1
    assert (tmp_path / "rows.csv").read_text() == "kept"


async def test_a_rehearsal_goes_through_every_arm_and_says_that_it_is_simulated(shell, tmp_path):
    arguments = ("lab", "study", "simulate", str(study_file(tmp_path)), "--people", "12", "--export", "rows.csv")
    code, out, err = await shell.run(*arguments, "--json", "--wide", "wide.csv", "--plot", "plot.png")
    assert code == 0, err
    found = json.loads(out)
    assert "no evidence of benefit" in found["notes"][0]
    assert [arm["allocated"] for arm in found["arms"].values()] == [3] * 4
    assert [sum(arm[gone] for arm in found["arms"].values()) for gone in ("dropped_out", "withdrawn")] == [1, 1]
    assert all(result["n"] for result in found["results"] if result["wave"] == "after")
    assert len(found["contrasts"]) == 2 * 2 * 6
    assert all(sum(arm[f"week_{how}"] for arm in found["consort"]["arms"].values()) for how in ("late", "missing"))
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    assert len(pandas.read_csv(tmp_path / "wide.csv")) == 12
    rows = list(csv.DictReader(io.StringIO((tmp_path / "rows.csv").read_text(encoding="utf-8"))))
    assert {row["simulated"] for row in rows} == {"true"}
    assert not (tmp_path / "home").exists()


def test_the_sample_size_allows_for_those_who_drop_out(capsys):
    """Half a standard deviation takes 64 people an arm, as in any table of power."""
    power(0.5, dropout=0.2, as_json=True)
    assert json.loads(capsys.readouterr().out) == {"analysed": [64, 64], "recruited": [80, 80]}
