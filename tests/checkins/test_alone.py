"""/checkin, outside any exercise."""

from tests.checkins.support import SELF_KINDNESS, mood, responses_of
from tests.support.world import CRISIS, WORRY


async def test_one_message_is_edited_through_the_form_with_back_and_skip(world):
    person = await (await world.start()).consenting()
    await person.says("/stop")
    first = await person.says("/checkin")
    assert "1 of 10" in first.text
    assert "▸ Upset" in first.text
    assert person.awaiting == "rating"
    assert list(person.buttons) == ["1", "2", "3", "4", "5", "Skip this one", "Skip the rest"]

    await person.presses("5")
    back = await person.presses("← Go back")
    assert "Your answer was 5" in back.text
    steps = [await person.presses(label) for label in ("2", "1", "Skip this one", *"1234125")]
    assert all(len(said) == 1 and said[0].edit for said in steps)
    assert "Positive feelings: not scored" in steps[-1].text
    assert "Negative feelings: 1.8 (from 1 to 5)" in steps[-1].text
    [stored] = await responses_of(person)
    assert (stored.moment, stored.scores, stored.whole) == ("alone", {"negative": 9}, False)

    await person.says("/checkin")
    await person.says("4")
    await person.says("/stop")
    assert [(one.answers, one.scores) for one in (await responses_of(person))[1:]] == [({"upset": 4}, {})]


async def test_typed_answers_and_mistakes(world, language):
    words, count, kept, result = {
        "en": (
            "a little, extremely; three not at all quite a bit 1 2 3",
            "3 answers, and 8 are left",
            "are kept",
            ": 2.6",
        ),
        "ru": (
            "немного, очень сильно; три совсем нет значительно 1 2 3",
            "3 оценки, а нужно ещё 8",
            "на месте",
            ": 2,6",
        ),
    }[language]
    person = await (await world.start()).consenting(language)
    await person.says("/checkin")
    assert not (await person.says("3"))[0].edit
    await person.says({"en": "moderately", "ru": "Умеренно."}[language])
    wrong = await person.says("1, 2, 3")
    assert count in wrong.text
    assert kept in wrong.text
    assert "7" in (await person.says("1 2 3 4 7 1 2 3")).text.splitlines()[0]
    said = await person.says(words)
    [stored] = await responses_of(person)
    assert list(stored.answers.values()) == [3, 3, 2, 5, 3, 1, 4, 1, 2, 3]
    assert (stored.language, stored.scores) == (language, {"positive": 13, "negative": 14})
    assert result in said.text
    assert ("адаптация" in said.text) == (language == "ru")


async def test_words_in_place_of_a_rating_are_screened_and_not_lost(world):
    person = await (await world.start()).consenting()
    await person.says("/stop")
    await person.says("/checkin")
    assert "A number from 1 to 5" in (await person.says("hello")).text
    assert "kept what you wrote" in (await person.says(WORRY["en"])).text
    assert f"You wrote: “{WORRY['en']}”" in (await person.says(mood(2, 2))).text

    await person.says("/checkin")
    assert (await person.says(CRISIS["en"]))[0].role == "help"
    assert person.awaiting == "choice"


async def test_three_very_hard_check_ins_in_a_row_bring_a_suggestion_at_most_weekly(world):
    person = await (await world.start()).consenting()

    async def suggested(negative):
        return "talking to someone" in (await person.says(f"/checkin {mood(1, negative)}")).text

    assert [await suggested(negative) for negative in (5, 5, 2, 4, 5, 4, 5)] == [False] * 5 + [True, False]
    world.clock.skip(days=8)
    assert await suggested(5)


async def test_an_operators_questionnaire(world, tmp_path):
    (tmp_path / "forms").mkdir()
    (tmp_path / "forms" / "Self kindness.yml").write_text(SELF_KINDNESS, encoding="utf-8")
    person = await (await world.start(otherchair_questionnaires=tmp_path / "forms")).consenting()
    await person.says("/stop")
    await person.says(f"/checkin {mood(3, 3)}")
    await person.presses("Self-kindness")
    await person.presses("4")
    assert "Kindness: 3.5 (from 0 to 4)" in (await person.presses("1")).text

    await person.says("/checkin self-kindness")
    await person.says("never")
    await world.start()
    assert "Skipped" in (await person.says("3")).text
    assert [one.form for one in await responses_of(person)] == ["panas-10", "self-kindness"]


async def test_worked_examples_of_both_forms(world, language):
    """By the published keys, the positive items are 3 5 7 8 10 of the ten, and 1 3 5 9 10 12 14 16 17 19 of the 20."""
    person = await (await world.start()).consenting(language)
    short = await person.says("/checkin")
    said = await person.says("3 2 4 1 5 2 3 4 1 2")
    assert ": 3.6 (" in said.text.replace(",", ".")
    assert ": 1.8 (" in said.text.replace(",", ".")
    for text in ("/settings", {"en": "20 words", "ru": "полный"}[language], "ok"):
        await person.says(text)
    long = await person.says("/checkin")
    await person.says("4,1,3,2,5,1,2,1,4,3,2,5,1,4,3,5,2,2,3,1")
    assert [(one.form, one.language, one.scores) for one in await responses_of(person)] == [
        ("panas-10", language, {"positive": 18, "negative": 9}),
        ("panas-20", language, {"positive": 38, "negative": 16}),
    ]
    short_order, long_order = {
        "en": ("hostile, alert, ashamed, inspired, nervous", "distressed, excited, upset, strong, guilty"),
        "ru": ("злой(-ая), сосредоточенный(-ая)", "подавленный(-ая), радостный(-ая), расстроенный(-ая)"),
    }[language]
    assert short_order in short.text
    assert long_order in long.text
