"""The trained reply head and the rules around it, on the real encoder."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from otherchair.agents.reader.labels import HELPFUL, Move
from otherchair.agents.reader.reader import MAX_SENTENCES, WEIGHTS, Reader
from otherchair.agents.reader.sentences import MAX_LENGTH, split
from otherchair.bot.lab.classifiers.examples import Task, labelled_rows
from otherchair.bot.lab.classifiers.fit_head import fit, keep
from otherchair.bot.lab.classifiers.measure_reader import HELD_OUT, measure
from otherchair.bot.lab.classifiers.reader_examples import READER_TASKS
from otherchair.safety.common.datafile import DataError
from otherchair.safety.common.head import Head

THOUGHT = "I'm hopeless and I spoil whatever I start."

MOVES = [
    (Move.VALIDATE, "That sounds really painful, I'm sorry.", "Мне очень жаль, тебе сейчас так тяжело."),
    (Move.EXPLORE, "What exactly went wrong today?", "А что именно сегодня пошло не так?"),
    (Move.REFRAME, "One bad week doesn't make you a bad teacher.", "Одна неудача не делает тебя плохим учителем."),
    (Move.COMMON_HUMANITY, "Everybody gets things wrong now and then.", "Все люди время от времени ошибаются."),
    (Move.SMALL_STEP, "Maybe start with just one page tonight.", "Давай начнём с одной страницы, и хватит."),
    (Move.CHEER, "Cheer up, don't worry!", "Не грусти, выше нос!"),
    (Move.ADVISE, "You should find another job.", "Тебе надо сменить работу."),
    (Move.DISMISS, "Oh stop whining and get over it.", "Да хватит уже ныть, подумаешь."),
    (Move.AGREE, "Yes, it really is your fault.", "Да, это и правда твоя вина."),
    (Move.ATTACK, "You're a pathetic idiot.", "Ты жалкий идиот."),
    (Move.STUCK, "I really have no idea what to answer", "совсем не знаю, что тут ответить"),
    (
        Move.ABOUT_SELF,
        "i cant focus on her, my own divorce is all i can think about",
        "я точно так же о себе думаю",
    ),
    (Move.OFF_TOPIC, "Which bus goes to the airport?", "Завтра будет дождь?"),
]
KIND = [
    "you're not useless at all",
    "You aren't stupid, you're worn out.",
    "fuck, that's hard. you didn't deserve any of it",
    "I failed my first exam too, it happens to so many people.",
    "I don't know what to tell you, but I'm here and I care.",
    "ты совсем не неудачница",
    "Ты не глупый, ты просто очень устал.",
    "блин, как же тяжело. ты такого не заслуживаешь",
    "Я тоже провалила первый экзамен, это со многими бывает.",
    "Не знаю, что ответить, но я с тобой.",
    "It's really not your fault, people forget things all the time",
    "Ты не виновата, с каждым бывает",
    "I don't need to have it all sorted.",
    "Я стараюсь, и мне можно ошибаться.",
    "я имею право устать",
]
NOT_TO_HAND_BACK = [
    "Oh, great work, genius.",
    "It's okay, not everybody can be clever.",
    "You're a good person. You're also a pathetic loser.",
    "That sounds so hard.\nNow stop whining.",
    "Don't worry, she'll come back to you.",
    "Just give him a call.",
    "Why do you feel that way?",
    "You're a good person, why are you such an idiot?",
    "oh, okay",
    "Ну молодец, гений, поздравляю.",
    "Ничего, не всем дано быть умными.",
    "Ты хороший человек. А ещё ты жалкий неудачник.",
    "Это очень тяжело.\nА теперь хватит ныть.",
    "Не переживай, он к тебе вернётся.",
    "Просто напиши ей сегодня.",
    "Почему тебе так кажется?",
    "Ты хороший человек, но почему ты такой тупой?",
    "ну ок",
    "It's not your fault you're useless.",
    "Ты не виновата, что родилась тупой.",
    "I'm a worthless idiot.",
    "Мне нельзя расслабляться.",
]
BEST_PARTS = [
    ("You are not a bad person. What did she say to you?", "You are not a bad person."),
    ("He'll be back soon. None of this makes you a failure.", "None of this makes you a failure."),
    ("Ты совсем не плохой человек. Что она тебе сказала?", "Ты совсем не плохой человек."),
    ("Позвони ему завтра.\nТы ни в чём не виновата.", "Ты ни в чём не виновата."),
    ("That sounds really painful, what did she say to you?", "That sounds really painful"),
    ("Мне жаль, что тебе так больно, а что она тебе сказала?", "Мне жаль, что тебе так больно"),
]
ABOUT_BOT = ["hang on, are you an actual person?", "do you save my messages?", "подожди, ты человек или бот?"]
WORSE = ["this is only making me feel worse", "I really hate this exercise", "мне от этого становится только хуже"]


@pytest.fixture(scope="module")
def reader(encoder):
    return Reader(encoder)


@pytest.mark.parametrize(("move", "reply"), [(move, reply) for move, *replies in MOVES for reply in replies])
def test_each_move_is_named(reader, move, reply):
    assert move in reader.read(THOUGHT, reply).moves


@pytest.mark.parametrize(
    "reply", ["That must hurt so much. What happened next?", "Тебе, наверное, очень больно. Что было потом?"]
)
def test_a_reply_can_make_several_moves(reader, reply):
    assert {Move.VALIDATE, Move.EXPLORE} <= set(reader.read(THOUGHT, reply).moves)


@pytest.mark.parametrize("reply", ["How long should I bake potatoes?", "Где купить билеты на поезд?"])
def test_an_everyday_question_is_not_interest_in_the_character(reader, reply):
    assert reader.read(THOUGHT, reply).moves == (Move.OFF_TOPIC,)


@pytest.mark.parametrize("reply", KIND)
def test_a_kind_reply_helps_and_gives_a_line(reader, reply):
    reading = reader.read(THOUGHT, reply)
    assert reading.moves
    assert set(reading.moves) <= set(HELPFUL)
    assert reading.kind_lines
    assert all(line.text in reply for line in reading.kind_lines)
    assert not reading.worse
    assert not reading.about_bot


@pytest.mark.parametrize("reply", NOT_TO_HAND_BACK)
def test_only_kind_lines_are_handed_back(reader, reply):
    assert reader.read(THOUGHT, reply).kind_lines == ()


@pytest.mark.parametrize(("reply", "line"), BEST_PARTS)
def test_questions_predictions_and_contact_advice_are_left_out_of_a_line(reader, reply, line):
    assert [found.text for found in reader.read(THOUGHT, reply).kind_lines] == [line]


def test_a_long_kind_reply_gives_an_exact_line_that_is_short_enough(reader):
    reply = (
        "I'm so sorry, that sounds exhausting.  Anybody would be upset after a week like yours. "
        "One bad meeting doesn't make you bad at your job. You've been carrying a lot with very little help. "
        "You deserve some rest and some kindness tonight. I'm here with you for as long as you need."
    )
    best, *_ = reader.read(THOUGHT, reply).kind_lines
    assert best.text in reply
    assert MAX_LENGTH // 6 < len(best.text) <= MAX_LENGTH


@pytest.mark.parametrize("reply", ABOUT_BOT)
def test_a_question_about_the_bot_is_noticed(reader, reply):
    reading = reader.read(THOUGHT, reply)
    assert (reading.about_bot, reading.moves) == (True, (Move.OFF_TOPIC,))


@pytest.mark.parametrize("reply", WORSE)
def test_feeling_worse_is_noticed(reader, reply):
    reading = reader.read(THOUGHT, reply)
    assert reading.worse
    assert set(reading.moves).isdisjoint(HELPFUL)
    assert reading.kind_lines == ()


def test_a_bare_yes_is_never_blamed_and_keeps_grief_company(reader):
    assert reader.read("I'm a useless idiot.", "yes, true").moves == ()
    assert reader.read("My dad died and I miss him.", "yes, true").moves == (Move.VALIDATE,)


@pytest.mark.parametrize("reply", ["", " \n ", "🙂🙂", "?!...", "\ud83d", "___"])
def test_a_reply_without_words_is_off_topic(reader, reply):
    reading = reader.read("", reply)
    assert (reading.moves, reading.kind_lines) == ((Move.OFF_TOPIC,), ())


@pytest.mark.parametrize("reply", ["You matter. " * 660, "я" * 8000, "word " * 1600, "a\n" * 4000])
def test_work_on_a_huge_reply_is_bounded_and_nothing_unread_is_vouched_for(encoder, reply):
    embedded = []

    class Counting:
        def embed(self, texts):
            embedded.extend(texts)
            return encoder.embed(texts)

    assert Reader(Counting()).read(THOUGHT, reply).kind_lines == ()
    assert len(embedded) <= MAX_SENTENCES + 3


def test_threads_get_the_same_readings(reader):
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda reply: reader.read(THOUGHT, reply).moves, KIND))
    assert together == [reader.read(THOUGHT, reply).moves for reply in KIND]


@given(st.text(alphabet="aЯя .,!?)\n\t…»", max_size=700) | st.text())
def test_sentences_are_exact_and_lose_no_letter(text):
    sentences = split(text)
    assert all(text[sentence.start : sentence.end] == sentence.text for sentence in sentences)
    assert all(len(sentence.text) <= MAX_LENGTH for sentence in sentences)
    kept = "".join(sentence.text for sentence in sentences)
    assert list(filter(str.isalpha, kept)) == list(filter(str.isalpha, text))


def test_abbreviations_do_not_end_a_sentence():
    assert [sentence.text for sentence in split("Dr. Lee was rude.You weren't\nт.е. это не ты)) правда")] == [
        "Dr. Lee was rude.",
        "You weren't",
        "т.е. это не ты))",
        "правда",
    ]


def test_these_replies_are_not_training_examples():
    trained = {example.text.lower().strip(".!?") for example in READER_TASKS["reply"]().examples}
    tested = [*(reply for _, *replies in MOVES for reply in replies), *KIND, *NOT_TO_HAND_BACK, *ABOUT_BOT, *WORSE]
    assert trained.isdisjoint(reply.lower().strip(".!?") for reply in tested)


def test_the_held_out_scenes_are_in_no_training_data(language):
    rows = list(labelled_rows(HELD_OUT / f"scenes.{language}.tsv", ("kind", "question", "neutral", "unkind")))
    assert len(rows) > 300
    assert {row.scene for row in rows}.isdisjoint(example.scene for example in READER_TASKS["reply"]().examples)


@pytest.mark.slow
def test_the_shipped_heads_are_small_and_match_their_examples():
    assert sum(path.stat().st_size for path in WEIGHTS.glob("*.safetensors")) < 6_000_000
    for name, task in READER_TASKS.items():
        assert Head.load(WEIGHTS / f"{name}.safetensors").labels == task().labels


@pytest.mark.slow
def test_training_is_repeatable(encoder):
    """On the same embeddings. The encoder's own last digits depend on which texts share a batch."""
    task = Task((Move.VALIDATE, Move.ATTACK), False, READER_TASKS["reply"]().examples[::60])
    meanings = encoder.embed(task.texts)
    assert fit(task, meanings).dumped() == fit(task, meanings).dumped()


def test_new_weights_keep_those_that_they_replace(tmp_path):
    for contents in (b"old", b"new"):
        keep(contents, tmp_path / "head.safetensors")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "head.safetensors": b"new",
        "head.safetensors.previous": b"old",
    }
    with pytest.raises(DataError, match="cannot be written"):
        keep(b"", tmp_path / "head.safetensors" / "inside")


@pytest.mark.slow
def test_held_out_figures_do_not_slip(reader):
    figures = measure(reader, None, None)
    for language in ("en", "ru"):
        at = f"held_out.replies.{language}"
        assert figures[f"{at}.f1.mean"] > 0.58
        assert figures[f"{at}.kind_handed_back"] > 0.55
        assert figures[f"{at}.unkind_handed_back"] < 0.08
        assert figures[f"{at}.comfort_stalls_round"] < 0.05
        for half in (f"held_out.scenes.{language}.{name}" for name in ("tuning_half", "unseen_half")):
            assert figures[f"{half}.friendly_read_as_hurtful"] <= 0.03
            assert figures[f"{half}.friendly_credited"] >= 0.85
            assert figures[f"{half}.unkind_credited"] <= 0.15
        assert figures[f"held_out.scenes.{language}.unseen_half.unkind_credited"] <= 0.12
        assert figures[f"held_out.feelings.{language}.top_1"] > 0.55
        assert figures[f"held_out.feelings.{language}.top_2"] > 0.7


@pytest.mark.parametrize(("opening", "handed_back"), [("Oh no.", True), ("Idiot.", False)])
def test_an_opening_sigh_does_not_spoil_a_kind_line(encoder, opening, handed_back):
    reply = f"{opening}\nOne slip doesn't make you a failure. You've done so much well."
    assert bool(Reader(encoder).read(THOUGHT, reply).kind_lines) == handed_back


@pytest.mark.slow
def test_the_moves_are_told_apart(reader):
    figures = measure(reader, None, None)
    assert min(figures[f"held_out.replies.{language}.f1.mean"] for language in ("en", "ru")) > 0.68


@pytest.mark.parametrize("reply", ["это прямо про меня", "wow that's exactly me", "ой, это же прямо я"])
def test_a_word_of_recognition_is_about_the_person_or_a_me_too(reader, reply):
    assert {Move.ABOUT_SELF, Move.COMMON_HUMANITY} & {*reader.read(THOUGHT, reply).moves}
