"""The shipped feeling head, on the real encoder."""

import pytest

from otherchair.agents.reader.labels import Feeling
from otherchair.agents.reader.reader import Reader
from otherchair.bot.lab.classifiers.examples import DATA
from otherchair.bot.lab.classifiers.reader_examples import READER_TASKS


@pytest.fixture(scope="module")
def reader(encoder):
    return Reader(encoder)


def likeliest(reader, *texts):
    shares = reader.feelings(texts)
    return max(shares, key=shares.get)


@pytest.mark.parametrize(
    ("feeling", "worries"),
    [
        (Feeling.SHAME, ["I looked like an idiot in front of the class", "Выглядела дурой перед всем классом"]),
        (Feeling.GUILT, ["I was rude to my gran and hurt her", "Я нагрубил бабушке и обидел её"]),
        (Feeling.ANXIETY, ["What if the operation goes wrong?", "Вдруг операция пройдёт плохо?"]),
        (Feeling.SADNESS, ["My uncle died and I miss him", "Умер дядя, мне его не хватает"]),
        (Feeling.ANGER, ["The agency ripped me off and lied about it", "В агентстве меня обманули и ещё нахамили"]),
        (Feeling.LONELINESS, ["I have no one to spend the holidays with", "Мне не с кем провести праздники"]),
        (Feeling.EXHAUSTION, ["Sixty-hour weeks and hardly any sleep", "Работаю по двенадцать часов и почти не сплю"]),
    ],
)
def test_a_feeling_is_read_without_being_named(reader, feeling, worries):
    assert [likeliest(reader, worry) for worry in worries] == [feeling, feeling]


@pytest.mark.parametrize(
    ("worry", "afraid", "tired"),
    [
        ("It's about work", "I'm scared of what will happen", "I'm just so worn out"),
        ("Это насчёт работы", "Я боюсь того, что будет", "Я просто ужасно устала"),
    ],
)
def test_a_later_turn_settles_a_vague_worry(reader, worry, afraid, tired):
    assert likeliest(reader, worry, afraid, "ok") == Feeling.ANXIETY
    assert likeliest(reader, worry, tired, "ok") == Feeling.EXHAUSTION


@pytest.mark.parametrize(
    ("worry", "comfort"),
    [
        ("I have no one to spend the holidays with", "That sounds painful, I'm sorry."),
        ("Мне не с кем провести праздники", "Это больно, мне очень жаль."),
    ],
)
def test_comforting_the_character_does_not_overturn_a_plain_worry(reader, worry, comfort):
    assert likeliest(reader, worry, *[comfort] * 5) == Feeling.LONELINESS


@pytest.mark.parametrize("texts", [[], [""], ["🙂", " "], ["\ud83d"], ["я" * 8000] * 50])
def test_any_texts_give_probabilities(reader, texts):
    shares = reader.feelings(texts)
    assert list(shares) == list(Feeling)
    assert sum(shares.values()) == pytest.approx(1, abs=1e-4)


def test_held_out_worries_are_not_trained_on(language):
    rows = (DATA / "held_out" / f"feelings.{language}.tsv").read_text(encoding="utf-8").splitlines()[1:]
    trained = {example.text.casefold() for example in READER_TASKS["feeling"]().examples}
    assert trained.isdisjoint(row.split("\t")[1].casefold() for row in rows)
