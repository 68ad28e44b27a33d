"""Countries, help lines, and asking whether it is a person."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from otherchair.safety.common import countries
from otherchair.safety.common.datafile import DataError
from otherchair.safety.common.language import is_third_language
from otherchair.safety.common.text import plain
from otherchair.safety.disclaimers import asks_if_human
from otherchair.safety.helplines import Helplines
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

    assert numbers("RU", None, False) == ["+7 495 989-50-50", "psi.mchs.gov.ru"]
    assert numbers("RU", None, True) == ["8-800-2000-122", "psi.mchs.gov.ru"]
    assert numbers("UA", Topic.ABUSE, False) == ["116 123", "0 800 500 335", "0 800 100 102"]
    assert (numbers("KZ", None, False), numbers("GE", None, False)) == (["1303"], [])
    assert all(map(Helplines().emergency, ["MD", "GE", "AM", "AZ", "KG", "UZ", "TJ", "RS"]))
    assert (Helplines().emergency("BY"), Helplines().emergency("BY", medical=True)) == ("112", "103")


def test_every_country_can_be_chosen_by_its_code():
    codes = [*countries.likely("en"), *countries.likely("ru"), "AM", "IM", "NO"]
    assert [countries.named(code, or_code=True) for code in codes] == codes
    assert countries.named("in") is None


OVERRIDE = """\
checked: 2027-01-01
countries:
  NO:
    emergency: 000
    lines:
      - name: Ours
        number: 024
"""


@pytest.mark.parametrize("number", ["024", "116 123", "+4722400040", "0800_1111", "0800.110", "19:30"])
@pytest.mark.parametrize("quotes", ["{}", '"{}"', "“{}”"])
def test_an_operator_can_override_a_country_and_numbers_stay_as_written(tmp_path, number, quotes):
    path = tmp_path / "lines.yaml"
    path.write_text(OVERRIDE.replace("024", quotes.format(number)), encoding="utf-8")
    helplines = Helplines(path)
    assert [line.number for line in helplines.lines("NO", None, False)] == [number]
    assert (helplines.emergency("NO"), helplines.emergency("GB")) == ("000", "999")


def test_an_override_copied_from_a_web_page(tmp_path):
    path = tmp_path / "lines.yaml"
    path.write_text(OVERRIDE.replace(" ", "\xa0"), encoding="utf-8")
    assert Helplines(path).lines("NO", None, False)[0].number == "024"


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("NO:", "UK:", "line 3, countries.UK: write it as GB."),
        ("NO:", "Norway:", "line 3, countries.Norway: write it as NO."),
        ("NO:", "XY:", "line 3, countries.XY: it should be a country's two-letter code"),
        ("2027-01-01", "01.01.2027", "line 1, checked: write the date as"),
        ("2027-01-01", "2027-31-01", "line 1, checked: write the date as"),
        ("024", "#7119", "line 7, countries.NO.lines.1.number: it is empty."),
        ("024", "*4141", "try quoting the value"),
        ("Ours", "{de: Unsere}", "line 6, countries.NO.lines.1.name.de: Input should be 'en' or 'ru'."),
        ("- name", "  name", "line 5, countries.NO.lines: it should be a list"),
        ("    lines", "\tlines", "Indent with spaces"),
        ("checked", "```yaml\nchecked", "Remove the lines that start with ```"),
        (OVERRIDE, "", "the whole file: it is empty."),
    ],
)
def test_a_slip_in_an_override_is_named_with_its_remedy(tmp_path, right, wrong, said):
    path = tmp_path / "lines.yaml"
    path.write_text(OVERRIDE.replace(right, wrong), encoding="utf-8")
    with pytest.raises(DataError) as refusal:
        Helplines(path)
    assert said in str(refusal.value)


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
