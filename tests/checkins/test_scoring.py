"""Questionnaire files, their scoring, and typed ratings."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from otherchair.agents.flows.checkins.parse_ratings import Misread, read_ratings
from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.records.checkins import Responses
from otherchair.safety.common.datafile import DataError
from tests.checkins.support import SELF_KINDNESS, response

FORMS = questionnaires()
MEANINGS = {said: one.value for one in FORMS["panas-10"].answers for said in (one.en, one.ru, *one.typed)}


def read(text, counts=(1, 3)):
    return read_ratings(text, range(1, 6), MEANINGS, set(counts))


def loaded(folder, text, name="mine.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return questionnaires(folder)


@given(st.sampled_from(["panas-10", "panas-20"]), st.data())
def test_a_scale_with_an_item_missing_has_no_score(name, data):
    form = FORMS[name]
    missing = data.draw(st.sets(st.sampled_from(form.items)))
    scores = form.scores({item.id: 3 for item in form.items if item not in missing})
    assert scores.keys() == {"positive", "negative"} - {item.scale[0] for item in missing}


def test_the_short_form_is_ten_of_the_long_forms_items():
    assert set(FORMS["panas-10"].items) < set(FORMS["panas-20"].items)


def test_only_like_forms_from_the_same_exercise_are_paired():
    given = [response("before", 2, 4, day) for day in range(5)]
    given += [response("after", 3, 3, 0, form="panas-20"), response("after", 3, 3, 1, language="ru")]
    given += [response("delayed", 3, 3, 2), response("after", 3, 3, 3), response("after", 3, 3, 9)]
    assert [after.exercise for _, after in Responses(given=given).pairs()] == ["exercise 3"]
    assert [after.exercise for _, after in Responses(given=given).pairs("delayed")] == ["exercise 2"]


def test_reversed_items(tmp_path):
    form = loaded(tmp_path, SELF_KINDNESS)["mine"]
    assert form.scores({"patient": 4, "harsh": 0}) == {"kindness": 4}
    assert form.scores({"patient": 1, "harsh": 4}) == {"kindness": 0.5}


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("reversed: true", "reverse: true", "line 10, items.2.reverse"),
        ("id: harsh", "id: patient", "line 10, items.2.id: another item"),
        ("harsh, scale: kindness", "harsh, scale: kindnes", "line 10, items.2.scale: it must be one of"),
        (", ru: Я себя обзываю.", "", "line 10, items.2: it must be in the title's languages"),
        ("value: 4", "value: 0", "line 5, answers.2.value: list the answers"),
        ("value: 4", "value: 40", "line 3, answers: there is room for 11"),
        ("en: always", "en: Never", "line 5, answers.2: “Never” already means"),
        ("small_below: 0.5", "concern: 9", "line 7, scales.kindness.concern: this scale runs from 0 to 4"),
        ("scales:", "scales:\n  spare: {en: a, ru: б}", "line 7, scales.spare: no item"),
    ],
)
def test_a_bad_file_is_named_with_its_place(tmp_path, right, wrong, named):
    with pytest.raises(DataError) as refusal:
        loaded(tmp_path, SELF_KINDNESS.replace(right, wrong))
    assert f"mine.yaml, {named}" in str(refusal.value)


def test_a_bad_folder_is_named(tmp_path):
    with pytest.raises(DataError, match="cannot be read"):
        questionnaires(tmp_path / "missing")
    with pytest.raises(DataError, match="no questionnaire here"):
        loaded(tmp_path, SELF_KINDNESS, "mine.txt")
    with pytest.raises(DataError, match="a name of its own"):
        loaded(tmp_path, SELF_KINDNESS, "PANAS 10.yaml")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *((text, [3]) for text in ("3", "3.", "３", "3/5", "3 из 5", "3️⃣", "3 moderately", "3 - умеренно")),
        *((text, [3, 2, 4]) for text in ("324", "3-2-4", "3.2.4", "3,2,4", "[3, 2, 4]", "3\n2\n4", "3, 2 and 4")),
        ("1. 3\n2. 2\n3. 4", [3, 2, 4]),
        ("Very slightly or not at all", [1]),
        ("очень, сильно, очень сильно", [5, 4, 5]),
        *((text, Misread("range", text)) for text in ("0", "6", "-2", "3.5", "3-4", "33", "3/10")),
        ("3 2", Misread("count", 2)),
        ("I have 3 exams", Misread("words")),
        ("not extremely", Misread("words")),
    ],
)
def test_what_people_type(text, meant):
    assert read(text) == meant


@given(st.lists(st.sampled_from([*MEANINGS.items(), *((str(n), n) for n in range(1, 6))]), min_size=3, max_size=20))
def test_any_list_of_answers_is_read_back(answers):
    assert read(", ".join(said for said, _ in answers), [len(answers)]) == [value for _, value in answers]


@given(st.text() | st.text("0123456789 ,.-/\n"))
def test_whatever_is_typed_nothing_off_the_scale_is_taken(text):
    ratings = read(text)
    assert isinstance(ratings, Misread) or (len(ratings) in (1, 3) and set(ratings) <= {1, 2, 3, 4, 5})


def test_the_example_in_the_docs(tmp_path):
    page = (Path(__file__).parents[2] / "docs/checkins.md").read_text(encoding="utf-8")
    form = loaded(tmp_path, page.split("```yaml\n")[1].split("```")[0])["mine"]
    assert form.scores({"patient": 4, "names": 1}) == {"total": 4.5, "judging": 1}
