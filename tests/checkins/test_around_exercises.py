"""Check-ins before and after an exercise."""

from random import Random

from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.records.checkins import CheckinState
from tests.checkins.support import SELF_KINDNESS, mood, records_of, responses_of
from tests.support.prelude import through_the_ending
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY, eventually


async def accepted(person, worry):
    """Gives what follows the premise."""
    await person.says(worry)
    return await person.presses(0)


async def offered(world, language="en", **settings):
    """A new person, at the opening offer."""
    if not world.bot:
        await world.start(otherchair_feelings=False, **settings)
    person = await world.consenting(language)
    await accepted(person, WORRY[language])
    return person


async def to_the_end(person):
    """Through the rounds and the other chair. Gives what comes next."""
    await person.plays(KIND[person.language])
    return await through_the_ending(person)


async def again(person):
    await person.says("/stop")
    return await accepted(person, f"/practice {WORRY[person.language]}")


async def an_hour_on(world):
    world.clock.skip(minutes=61)
    await world.bot.scheduler.tick()


async def test_before_and_after_in_plain_words(world, language):
    own, small, clear, better = {
        "en": ("unvalidated", "2 → 3 (from 1 to 5), a small rise", "4 → 2 (from 1 to 5), a clear fall", "better"),
        "ru": ("без научной проверки", "2 → 3 (шкала от 1 до 5), небольшой рост", "заметное снижение", "легче"),
    }[language]
    person = await offered(world, language)
    assert [data.split(".")[0] for data in person.buttons.values()] == ["yes", "two_taps", "skip", "never"]
    assert (await person.presses(0))[0].edit
    assert own in (await person.says(mood(2, 4))).text
    await person.presses("5")
    assert "scene" in (await person.presses("2")).roles

    await to_the_end(person)
    await person.presses(0)
    await person.says(mood(3, 2))
    said = await person.says("4, 2")
    assert all(words in said[0].text for words in (small, clear, better))
    assert person.awaiting == "nothing"
    given = await responses_of(person)
    assert [(one.form, one.moment) for one in given] == [
        (form, moment) for moment in ("before", "after") for form in ("panas-10", "two-questions")
    ]
    assert len({one.exercise for one in given}) == 1


async def test_a_worse_mood_is_met_with_care_and_a_small_change_is_not_praised(world):
    for closing, expected in (("5 1", "I'm sorry"), ("4 3", "a little toward worse"), ("2 3", "about where you began")):
        person = await offered(world)
        for text in ("just two taps", "3", "3"):
            await person.says(text)
        await to_the_end(person)
        await person.says("yes")
        result = (await person.says(closing))[0].text
        assert expected in result
        assert ("/help" in result) == (closing != "2 3")
        assert "Positive" not in result


async def test_once_a_day_unless_they_ask_and_never_if_they_say_so(world):
    person = await offered(world)
    await person.says("skip")
    assert not holds((await to_the_end(person)).text, "checkin-offer-closing")
    assert not holds((await again(person)).text, "checkin-offer")
    world.clock.skip(hours=25)
    assert "mood check" in (await again(person)).text
    assert "scene" in (await person.presses("Don't ask again")).roles
    world.clock.skip(days=3)
    await person.says("/stop")
    await person.says(f"/checkin {mood(3, 3)}")
    assert not holds((await again(person)).text, "checkin-offer")
    await to_the_end(person)
    assert person.awaiting == "nothing"

    for text in ("/settings", "every time", "done"):
        await person.says(text)
    world.clock.skip(hours=1)
    for _ in range(2):
        assert "mood check" in (await again(person)).text


async def test_a_check_in_just_before_serves_as_the_opening_one_and_the_same_form_closes(world):
    person = await (await world.start(otherchair_feelings=False)).consenting()
    await person.says(f"/checkin {mood(2, 4)}")
    world.clock.skip(minutes=20)
    assert "starting point" in (await accepted(person, WORRY["en"])).text
    for text in ("/settings", "20 words", "done"):
        await person.says(text)
    await to_the_end(person)
    assert "1 of 10" in (await person.presses("Yes")).text
    assert "4 → 4" in (await person.says(mood(2, 4))).text

    other = await world.consenting()
    await other.says(f"/checkin {mood(2, 4)}")
    world.clock.skip(minutes=31)
    assert "mood check first" in (await accepted(other, WORRY["en"])).text


async def test_more_of_the_worry_is_not_lost_and_stop_works_in_the_form(world):
    person = await offered(world)
    await person.says("yes")
    assert "added that" in (await person.says("My manager shouted at me and I feel like a failure.")).text
    assert "manager shouted" in " ".join((await world.stored()).values())
    await person.says("4")
    await person.says("/stop")
    assert person.awaiting == "nothing"
    assert [(one.answers, one.whole) for one in await responses_of(person)] == [({"upset": 4}, False)]


async def put_off(world, language="en"):
    person = await offered(world, language)
    await person.presses(1)
    await person.says("3 3")
    await to_the_end(person)
    await person.says({"en": "later", "ru": "позже"}[language])
    assert person.awaiting == "nothing"
    return person


async def test_later_asks_once_and_is_recorded_as_delayed(world, language):
    person = await put_off(world, language)
    await person.says("/journal")
    await an_hour_on(world)
    [offer] = await eventually(person.news)
    assert (offer.unprompted, offer.direct) == (True, True)
    await an_hour_on(world)
    assert len(await person.says({"en": "yes", "ru": "да"}[language])) == 1
    assert "3 → 1" in (await person.says("1 4")).text
    assert [one.moment for one in await responses_of(person)] == ["before", "delayed"]
    assert (await records_of(person))[CheckinState].postponed is None


async def test_later_never_breaks_into_a_crisis_an_exercise_or_a_question(world):
    in_crisis, practising, busy = [await put_off(world) for _ in range(3)]
    await in_crisis.says(CRISIS["en"])
    await practising.begins(f"/practice {WORRY['en']}")
    await busy.says("/delete")
    await an_hour_on(world)
    for person in (in_crisis, practising, busy):
        assert not holds((await person.says("/privacy")).text, "checkin-offer-delayed")
    await busy.says("no")
    await an_hour_on(world)
    assert "come back a little later" in (await eventually(busy.news)).text
    assert (await records_of(in_crisis))[CheckinState].postponed is None


async def test_the_six_ratings_come_after_the_second_exercise_and_then_every_fifth(world):
    person = await offered(world)
    await person.says("skip")
    asked = []
    for number in range(1, 8):
        if "rate the exercise" in (await to_the_end(person)).text:
            asked.append(number)
            await person.presses("Yes")
            assert "Thank you" in (await person.says("5 4 3 2 1 5")).text
        await again(person)
    assert asked == [2, 7]
    scores = {"immersion": 5, "coherence": 4, "engagement": 3, "relief": 2, "satisfaction": 1, "interest": 5}
    assert [one.scores for one in await responses_of(person)] == [scores] * 2


async def test_an_operators_questionnaire_can_join_the_check_in(world, tmp_path):
    (tmp_path / "kind.yaml").write_text(f"offered: with_exercises\n{SELF_KINDNESS}", encoding="utf-8")
    person = await offered(world, otherchair_questionnaires=tmp_path)
    for text in ("yes", mood(3, 3), "3 3", "1 3"):
        await person.says(text)
    await to_the_end(person)
    for text in ("yes", mood(3, 3), "3 3"):
        await person.says(text)
    assert "Kindness: 1 → 2.5 (from 0 to 4), a clear rise" in (await person.says("3 2")).text
    assert "Kindness: 1 → 2.5" in (await person.says("/progress")).text


async def test_a_closing_offer_left_overnight_gives_way_to_a_new_worry(world):
    person = await offered(world)
    for text in ("just two taps", "3 3"):
        await person.says(text)
    await to_the_end(person)
    world.clock.skip(hours=20)
    assert "Shall we do an exercise about that?" in (await person.says("I feel so lonely, nobody likes me.")).text


async def test_a_random_walk_stores_only_sound_responses(world, language):
    chance, person = Random(language), await offered(world, language)
    typed = ["3", "5 1", "9", "back", "skip", mood(2, 4), "/checkin", "/stop", "/journal", "/settings", WORRY[language]]
    for _ in range(150):
        if (roll := chance.random()) < 0.03:
            world.clock.skip(hours=chance.choice([2, 30]))
        if person.awaiting == "reply" and roll < 0.9:
            said = await person.says(chance.choice(KIND[language]))
        elif roll < 0.5:
            said = await person.presses(chance.choice([0, 0, chance.randrange(len(person.buttons))]))
        else:
            said = await person.says(chance.choice(typed))
        assert said
        assert not any(apology in said.text for apology in ("something went wrong", "случился сбой"))

    given = await responses_of(person)
    assert given
    for one in given:
        form = questionnaires()[one.form]
        assert set(one.answers.values()) <= set(form.ratings)
        assert one.whole == (len(one.answers) == len(form.items)) == (one.scores.keys() == form.scales.keys())
    around = [(one.exercise, one.form, one.moment) for one in given if one.exercise]
    assert len(around) == len(set(around))
