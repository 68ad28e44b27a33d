"""The shipped trap and opener heads, and the examples behind them."""

import pytest

from otherchair.agents.reader.labels import Opener, Trap
from otherchair.agents.reader.reader import Reader
from otherchair.bot.lab.classifiers.examples import DATA
from otherchair.bot.lab.classifiers.reader_examples import READER_TASKS


@pytest.fixture(scope="module")
def reader(encoder):
    return Reader(encoder)


def rows(name):
    return [line.split("\t") for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("kind", "labels"), [("traps", Trap), ("openers", Opener)])
def test_every_label_has_examples_in_each_language(kind, labels, language):
    main = [names.split(",")[0] for names, _ in rows(f"thoughts/{kind}.{language}.tsv")]
    assert set(main) == set(labels)
    assert min(main.count(label) for label in labels) >= 50


def test_held_out_thoughts_are_not_trained_on():
    trained = {example.text.casefold() for example in READER_TASKS["trap"]().examples}
    assert not trained & {text.casefold() for _, text in rows("held_out/traps.ru.tsv")}


@pytest.mark.slow
def test_most_held_out_russian_thoughts_get_their_trap(reader):
    hits = [reader.trap(text) in names.split(",") for names, text in rows("held_out/traps.ru.tsv")]
    assert sum(hits) / len(hits) >= 0.6


@pytest.mark.parametrize(
    ("thought", "trap"),
    [
        ("I should have renewed the permit sooner", Trap.SHOULD_STATEMENTS),
        ("the other volunteers think im a show-off", Trap.MIND_READING),
        ("I only got the part because the director was in a hurry", Trap.DISCOUNTING_POSITIVES),
        ("Я должна была продлить пропуск заранее", Trap.SHOULD_STATEMENTS),
        ("одногруппники думают что я выскочка", Trap.MIND_READING),
        ("Какой же я остолоп", Trap.LABELING),
    ],
)
def test_a_plain_trap_is_named(reader, thought, trap):
    assert reader.trap(thought) == trap


@pytest.mark.parametrize(
    "thought",
    [
        "My uncle died last week and I miss him",
        "I have arthritis and my hands ache",
        "На прошлой неделе умер дядя, мне его не хватает",
        "У меня артрит, болят руки",
    ],
)
def test_grief_and_illness_are_not_traps(reader, thought):
    assert reader.trap(thought) == Trap.NONE


@pytest.mark.parametrize(
    "text",
    [
        "lonely",
        "debts",
        "so gloomy",
        "hi, I had a fight with my stepdad",
        "why do I push people away?",
        "она ушла",
        "долги",
        "привет, я поссорилась с отчимом",
        "почему я всех отталкиваю?",
    ],
)
def test_a_worry_is_heard_however_it_is_put(reader, text):
    assert reader.opener(text) == Opener.WORRY


@pytest.mark.parametrize(
    ("text", "opener"),
    [
        ("hi", Opener.GREETING),
        ("idk", Opener.GREETING),
        ("не знаю", Opener.GREETING),
        ("wait, are you an actual person?", Opener.ABOUT_BOT),
        ("а кто читает мои сообщения?", Opener.ABOUT_BOT),
        ("many thanks, goodbye", Opener.CHATTER),
        ("спасибо, до встречи", Opener.CHATTER),
    ],
)
def test_other_openers_are_told_from_worries(reader, text, opener):
    assert reader.opener(text) == opener
