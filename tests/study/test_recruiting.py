"""Panels, instruments and the duty of care."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.library.study_design import Design
from otherchair.agents.records.study import Studies
from otherchair.bot.reports.study_summary import summarise
from otherchair.bot.reports.study_wide import codebook, wide
from tests.reminders.support import later
from tests.study.support import CODE, STUDY, answers, data_of, joined, rows_of, study_file
from tests.support.wording import holds
from tests.support.world import CRISIS, WORRY

WAIT_ONLY = {"arms": ["no_dialogue"], "wait_minutes": 0}
FORM = """title: {en: Kindness}
answers: [{value: 1, en: never}, {value: 5, en: always}]
scales: {total: {en: Total, score: mean}, warmth: {en: Warmth}, judging: {en: Judging, better: lower}}
items:
  - {id: warm, scale: [total, warmth], en: I am gentle with myself}
  - {id: harsh, scale: [total, judging], reversed: [total], en: I am hard on myself}
  - {id: age, number: {min: 18, max: 120}, en: Your age}
  - {id: place, en: Where are you, choices: [{value: 1, en: at home}, {value: 2, en: at work}, {value: 9, en: out}]}
"""


def in_english(folder, form=FORM):
    (forms := folder / "forms").mkdir(exist_ok=True)
    (forms / "kindness.yaml").write_text(form)
    questionnaires.cache_clear()
    asked = {"before": ["kindness"], "after": ["kindness"]}
    file = study_file(folder, consent={"en": "Only in English."}, questionnaires=asked, follow_ups=[], **WAIT_ONLY)
    return {"otherchair_study": file, "otherchair_questionnaires": forms}


async def fills_in(person, *given):
    await person.presses(0)
    return [await person.says(one) for one in given][-1]


@pytest.mark.parametrize("link", [f"{CODE}_5f3aB9", f"{CODE}-5f3aB9", f"{CODE.upper()} 5f3aB9"])
async def test_an_outside_id_is_exported_apart_and_erased_on_withdrawal(world, tmp_path, link):
    await world.start(otherchair_study=study_file(tmp_path))
    person = await joined(world, link=link)
    assert holds(person.heard.text, "study-outside-id")
    data = await data_of(world)
    assert data.outside_ids == [{"participant": "P0001", "outside_id": "5f3aB9", "waves_done": "", "accounts": 1}]
    assert "5f3aB9" not in repr((data.rows, wide(data)))
    await person.says("/withdraw")
    await person.presses(0)
    assert "5f3aB9" not in " ".join((await world.stored()).values())


async def test_an_unknown_code_is_said_to_be_one(world, tmp_path):
    await world.start(otherchair_study=study_file(tmp_path))
    for person in (world.person(), await world.consenting()):
        assert holds((await person.says("/start calm-evenin")).text, "study-wrong-code")


async def test_each_wave_has_its_code_and_one_reminder_and_no_arm_is_invited_to_the_exercise(world, tmp_path):
    week = STUDY["follow_ups"][0] | {"remind_after_hours": 24}
    codes = {"after": "C0DE-1", "week": "C0DE-2"}
    await world.start(otherchair_study=study_file(tmp_path, follow_ups=[week], completion_codes=codes, **WAIT_ONLY))
    person = await joined(world)
    assert "C0DE" not in (await answers(person, "4 2")).text
    assert "C0DE-1" in (await answers(person, "3 3")).text
    assert [*person.buttons.values()] == ["/help"]
    told = []
    for hours in (7 * 24 + 1, 12, 12, 24):
        await later(world, hours=hours)
        told.append([key for key in ("study-invitation", "study-reminder") if holds(person.heard.text, key)])
    assert [len(keys) for keys in told] == [1, 1, 2, 2]
    assert len(person.news()) == 2
    await person.presses(0)
    assert "C0DE-2" in (await answers(person, "2 4")).text


async def test_eligibility_and_the_cap(world, tmp_path):
    criteria = [
        {"en": "Are you 18?", "ru": "Вам есть 18?"},
        {"en": "In therapy?", "ru": "В терапии?", "eligible": "no"},
    ]
    await world.start(
        otherchair_study=study_file(tmp_path, cap=1, eligibility=criteria, completion_codes={"ineligible": "OUT"})
    )
    unfit, first, second = [await joined(world) for _ in range(3)]
    for person in (unfit, first, second):
        assert "In therapy?" in (await person.says("yes")).text
    assert "OUT" in (await unfit.says("yes")).text
    assert holds((await unfit.says(f"/join {CODE}")).text, "study-ineligible")
    assert holds((await first.says("no")).text, "study-joined")
    assert holds((await second.says("no")).text, "study-closed")
    assert holds((await (await world.consenting()).says(f"/join {CODE}")).text, "study-closed")
    consort = summarise(await data_of(world)).consort
    assert [consort[count] for count in ("assessed", "ineligible", "over_cap", "randomised")] == [3, 1, 1, 1]


@given(st.integers())
def test_a_ratio_holds_over_blocks_of_varying_size(seed):
    design = Design(**STUDY | {"seed": seed, "arms": STUDY["arms"][:2], "ratio": [2, 1], "block_size": [3, 6]})
    so_far, ends = Counter(), []
    for place in range(1, 61):
        so_far[design.arm_at(place)] += 1
        ends += [place] if so_far[design.arms[0]] == 2 * so_far[design.arms[1]] else []
    assert max(after - before for before, after in zip([0, *ends], [*ends, 60], strict=True)) <= 6


def test_a_file_of_the_last_release_keeps_its_allocation_and_version():
    design = Design(**STUDY)
    assert (design.allocation, design.version({})) == ("c5caf8d23df9", "5dbd451caa6d")
    assert "".join(design.arm_at(place)[0] for place in range(1, 13)) == "nsersenresrn"


async def test_subscales_numbers_and_choices_in_a_study_in_one_language(world, tmp_path):
    await world.start(**in_english(tmp_path))
    person = await joined(world, "ru")
    assert holds(person.heard.text, "study-language")
    assert "Only in English." in person.heard.text
    assert holds((await fills_in(person, "4", "5", "12")).text, "checkin-wrong-range")
    await person.says("34")
    await person.presses("9")
    data = await data_of(world)
    columns, (row,) = wide(data)
    scores = [
        row[f"before_kindness_{name}"] for name in ("total", "warmth", "judging", "item_age", "item_place", "language")
    ]
    assert scores == [2.5, 4, 5, 34, 9, "en"]
    assert all(re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name) for name in columns)
    assert any("harsh (reversed)" in one["values"] for one in codebook(data))


async def test_earlier_answers_keep_their_scoring_when_a_questionnaire_changes(world, tmp_path):
    async def takes_part():
        person = await joined(world)
        await fills_in(person, "3", "3", "30", "at home")
        await fills_in(person, "3", "5", "30", "at home")

    await world.start(**in_english(tmp_path))
    await takes_part()
    await world.start(**in_english(tmp_path, FORM.replace("reversed: [total], ", "")))
    assert summarise(await data_of(world)).results[0].mean == -1
    await takes_part()
    data = await data_of(world)
    assert [row["after_kindness_total"] for row in wide(data)[1]] == [2, 4]
    assert len({row.design_version for row in data.rows}) == 2


async def test_someone_who_skips_every_closing_item_is_told_apart(world, tmp_path):
    await world.start(otherchair_study=study_file(tmp_path, **WAIT_ONLY))
    person = await joined(world)
    await answers(person, "4 2")
    await answers(person, "skip all")
    assert {row.status for row in await rows_of(world)} == {"skipped_closing"}


@pytest.mark.parametrize("told", [True, False], ids=["this consent", "the earlier consent"])
async def test_crises_and_own_exercises_are_recorded_only_for_those_who_were_told(world, tmp_path, capfd, told):
    await world.start(otherchair_study=study_file(tmp_path, **WAIT_ONLY))
    person = await joined(world)
    assert holds(person.heard.text, "study-care")
    await answers(person, "4 2")
    await answers(person, "3 3")
    if not told:
        stored = (await world.records(person))[Studies].dumped().replace(b'"watched":true,', b"")
        await world.plant(person, {Studies.name: stored})
    await person.begins(f"/practice {WORRY['en']}")
    await person.says(CRISIS["en"])
    row = (await rows_of(world))[0]
    assert (row.crises, row.own_exercises) == ((1, 1) if told else (None, None))
    assert bool(row.crisis_at) == ("A study participant" in capfd.readouterr().err) == told
