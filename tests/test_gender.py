import pytest

from otherchair.agents.library.gender import gender_addressed, gender_shown

SHOWN = {
    "female": [
        "накричала на сына, стыдно",
        "мама сказала что я всё порчу. чувствую себя плохой дочерью",
        "я такая дура",
        "я никому не нужна",
        "im a terrible mum",
    ],
    "male": ["он звонил а я не взял трубку", "опять сорвался на дочку", "i feel like a bad son"],
    None: [
        "меня бросил парень",
        "начальник наорал и ушел",
        "подруга не отвечает, наверное обиделась",
        "я полный ноль",
        "my dad died",
        "im a mess since my wife left",
        "i was a burden to mum",
        "she told me a girl at work hates me",
    ],
}


@pytest.mark.parametrize(("gender", "worry"), [(gender, one) for gender, worries in SHOWN.items() for one in worries])
def test_a_gender_is_taken_only_from_what_people_say_of_themselves(gender, worry):
    assert gender_shown(worry) == gender


@pytest.mark.parametrize(
    ("line", "genders"),
    [
        ("ты не плохой", {"male"}),
        ("ты сделала всё что могла", {"female"}),
        ("одна ошибка ничего не значит", set()),
        ("тебе можно грустить", set()),
        ("you did all you could", set()),
    ],
)
def test_a_russian_line_may_give_its_hearer_a_gender(line, genders):
    assert gender_addressed(line) == genders
