import pytest

from otherchair.agents.library.gender import gender_shown, readdressed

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


def test_in_a_reply_only_what_is_said_of_oneself_counts():
    assert gender_shown("устал просто", "ты хороший сын", in_replies=True) is None
    assert gender_shown("устал просто", "я тоже так делала", in_replies=True) == "female"


@pytest.mark.parametrize(
    ("line", "to_a_woman", "to_a_man", "to_either"),
    [
        ("ты не плохой", "ты не плохая", "ты не плохой", None),
        ("Ты сделала всё что могла", "Ты сделала всё что могла", "Ты сделал всё что мог", None),
        ("ты не виновата", "ты не виновата", "ты не виноват", "ты не виноват(а)"),
        ("ты хороший сын", "ты хорошая дочь", "ты хороший сын", None),
        (
            "это не делает тебя плохой матерью",
            "это не делает тебя плохой матерью",
            "это не делает тебя плохим отцом",
            None,
        ),
        (
            "один экзамен не делает тебя тупым",
            "один экзамен не делает тебя тупой",
            "один экзамен не делает тебя тупым",
            None,
        ),
        ("youre not a bad dad", "youre not a bad mum", "youre not a bad dad", None),
        ("bro it wasnt your fault", *["it wasnt your fault"] * 3),
        *[(line,) * 4 for line in ("одна ошибка ничего не значит", "тебе можно грустить", "ты хороший человек")],
        *[(line,) * 4 for line in ("you did all you could", "your mum would be proud", "это был тяжёлый день")],
    ],
)
def test_a_line_is_put_in_its_hearers_gender_or_not_given(line, to_a_woman, to_a_man, to_either):
    assert [readdressed(line, gender) for gender in ("female", "male", None)] == [to_a_woman, to_a_man, to_either]
