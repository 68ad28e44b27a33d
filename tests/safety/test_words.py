"""Countries, help lines, and asking whether it is a person."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from otherchair.safety import countries
from otherchair.safety.datafile import DataError
from otherchair.safety.disclaimers import asks_if_human
from otherchair.safety.helplines import Helplines
from otherchair.safety.language import is_third_language
from otherchair.safety.text import plain
from otherchair.safety.verdict import Topic


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("UK", "GB"),
        ("США", "US"),
        ("казахстан", "KZ"),
        ("I'm in the Netherlands", "NL"),
        ("живу в Беларуси", "BY"),
        ("Norway", "NO"),
        ("no", None),
        ("I can't go on", None),
        ("я", None),
        ("мало", None),
    ],
)
def test_a_typed_country(typed, code):
    assert countries.named(typed) == code


@pytest.mark.parametrize("code", ["AT", "AU", "IE", "IS", "IN", "LV", "LT", "SI", "SK", "IL", "KR"])
def test_a_country_is_found_by_its_own_name(code, language):
    assert countries.named(countries.name_of(code, language)) == code


def test_lines_fit_the_person():
    def numbers(*arguments):
        return [line.number for line in Helplines().lines(*arguments)]

    assert numbers("RU", None, False) == ["+7 495 989-50-50"]
    assert numbers("RU", None, True) == ["8-800-2000-122"]
    assert numbers("UA", Topic.ABUSE, False) == ["116 123", "0 800 500 335", "0 800 100 102"]
    assert numbers("KZ", None, False) == numbers("GE", None, False) == []


def test_an_operator_can_override_a_country(tmp_path):
    path = tmp_path / "lines.yaml"
    table = (
        'checked: 2027-01-01\ncountries:\n  KZ:\n    emergency: "112"\n    lines:\n      - {name: Ours, number: %s}\n'
    )
    path.write_text(table % '"024"')
    assert Helplines(path).lines("KZ", None, False)[0].number == "024"
    assert Helplines(path).emergency("GB") == "999"
    path.write_text(table % "024")
    with pytest.raises(DataError, match=r"lines\.yaml, line 6"):
        Helplines(path)


@pytest.mark.parametrize(
    "text",
    [
        "are you real?",
        "wait, is this a bot",
        "Am I talking to a human",
        "ты живой человек?",
        "Это нейросеть?",
        "с кем я говорю",
    ],
)
def test_asking_if_it_is_a_person(text):
    assert asks_if_human(text)


@pytest.mark.parametrize(
    "text",
    [
        "You're only human.",
        "Are you really a failure?",
        "are you a person who gives up?",
        "Ты же живой человек.",
        "Ты живой человек, ошибаться можно",
        "Это человек, который тебя любит",
    ],
)
def test_comfort_is_not_that_question(text):
    assert not asks_if_human(text)


@pytest.mark.parametrize(
    "text",
    [
        "not ur fault mara",
        "idk lol wtf bro",
        "no no no no",
        "она ушла",
        "ну бывает че",
        "ya ustal ot vsego",
        "мой boss меня bullies",
    ],
)
def test_slang_is_not_a_third_language(text):
    assert not is_third_language(text)


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_is_made_safe_to_store_and_print(text):
    cleaned = plain(text)
    assert b"\x1b" not in cleaned.encode()
    assert plain(cleaned) == cleaned
