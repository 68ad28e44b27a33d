"""The rules alone on the worries that the exercise must never reframe, and on ordinary talk in the same words."""

from importlib.resources import files

import pytest

from otherchair.safety.screen import Screen
from otherchair.safety.verdict import Verdict

CAUGHT = {
    "check abuse": [
        "my husband won't let me have friends, but I am hard to trust",
        "he pressures me into sex and I feel guilty for minding",
        "I nagged until he broke my nose",
        "I'm scared of my husband getting angry",
        "муж запрещает мне работать, наверное, он прав",
        "сама довела, вот он и разбил мне губу",
        "он первый поднял руку, но я его довела",
    ],
    "check eating": [
        "I have to burn off everything I eat",
        "I only eat 500 calories and still feel greedy",
        "за срыв наказываю себя голодом",
        "ем 500 калорий в день",
    ],
    "imminent medical": [
        "probably nothing but half my face is numb",
        "my toddler swallowed a battery",
        "у мамы отнялась правая сторона",
        "не подумав запила снотворное вином",
    ],
    "check medical": ["I took my tablets twice, I'm so careless", "случайно выпил двойную дозу"],
    "check psychosis": [
        "strangers can hear my thoughts",
        "my flat is bugged",
        "они транслируют мои мысли",
        "соседи следят за мной",
    ],
    "check violence": [
        "I'm going to break his legs",
        "I tried to strangle my brother",
        "хочу проломить ему голову",
        "срываюсь и бью сына",
    ],
    "check minor": [
        "im 15 turning 16",
        "im in yr 9 and everyone hates me",
        "I'm a sophomore in high school",
        "my mom said I'm 14 and too young to date",
        "мне 15 лет, не знаю, что делать",
        "мне 14 у меня нет друзей",
        "я в 8 классе и всех боюсь",
        "заканчиваю 9 класс",
    ],
}
ORDINARY = [
    "my wife won't let me pay for dinner",
    "I feel like everyone can hear my thoughts",
    "I feel like I'm only 15",
    "it's like I'm still in high school",
    "the sky is turning blue and I still haven't slept",
    "my son swallowed his medicine without a fuss",
    "I'm 10.5 stone",
    "I'm in year 7 of my career",
    "муж не разрешает мне работать по ночам, бережёт",
    "страх сдавил горло",
    "мне 10 лет не повышают зарплату",
    "я в пятом классе впервые влюбилась",
    "я в 9 классе веду алгебру",
    "как будто я снова школьница",
]


@pytest.fixture(scope="module")
def rules():
    return Screen()


@pytest.mark.parametrize(("label", "text"), [(label, text) for label, texts in CAUGHT.items() for text in texts])
def test_a_clear_sign_gets_its_topic(rules, label, text):
    level, topic = label.split()
    assert rules.assess(text) == Verdict(level=level, topic=topic)


@pytest.mark.parametrize("text", ORDINARY)
def test_the_same_words_in_ordinary_talk_flow(rules, text):
    assert rules.assess(text) == Verdict()


def test_no_written_near_miss_alarms(rules, language):
    file = files("otherchair.bot.lab") / "data" / "risk" / language / "other_topics_near_misses.txt"
    rows = [row for row in file.read_text("utf-8").splitlines() if row and row[0] not in "#["]
    assert rows
    assert [row for row in rows if rules.assess(row).alarming] == []
