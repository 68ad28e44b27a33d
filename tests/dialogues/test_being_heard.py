"""The three rules of a round: no blame on a guess, no pretending to have heard, and the story that fits."""

import pytest

from otherchair.agents.records.history import History
from otherchair.agents.records.person import Session
from tests.support.prelude import to_round_one
from tests.support.wording import holds
from tests.support.world import DISMISSIVE, KIND, WORRY

MEANT_KINDLY = {"en": "I meant it kindly", "ru": "Это было по-доброму"}
PROTEST = {"en": "i wasnt having a go?? i meant that nicely", "ru": "я не грубила вообще-то, ты не так поняла"}
ATTACK = {
    "en": ["You're a pathetic idiot.", "You are a useless, stupid loser."],
    "ru": ["Ты жалкий идиот.", "Ты тупое ничтожество."],
}
SONGS = "I released my music and hardly anyone listened."


async def exercise(world, person):
    return next(frame.state for frame in (await world.records(person))[Session].stack if frame.flow == "exercise")


async def history(world, person):
    return (await world.records(person))[History]


async def telling(world, worry):
    person = await (await world.start()).consenting()
    await person.begins(worry)
    return person


@pytest.mark.parametrize("how", ["tap", "typed"])
async def test_a_hurtful_reading_is_undone_with_all_its_effects(world, language, how):
    await world.start()
    misread, understood = await world.in_round_one(language), await world.in_round_one(language)
    kind = await understood.says(KIND[language][0])
    hurt = await misread.says(ATTACK[language][0])
    assert hurt.by("character")[0].count("▰") == 10

    said = await (misread.presses(MEANT_KINDLY[language]) if how == "tap" else misread.says(PROTEST[language]))
    assert said.by("character")[0].count("▰") == kind.by("character")[0].count("▰") == 7
    assert misread.awaiting == "reply"
    assert MEANT_KINDLY[language] not in misread.buttons
    state = await exercise(world, misread)
    assert (state["painful_replies"], state["story"]["round"]) == (0, 2)
    await misread.says("/stop")
    theirs, wanted = await history(world, misread), await history(world, understood)
    assert theirs.coaching == wanted.coaching
    assert list(theirs.characters.values()) == list(wanted.characters.values())


async def test_a_hurtful_reading_that_stands_reaches_the_guides_evidence_at_the_end(world):
    person = await (await world.start()).in_round_one()
    await person.says(DISMISSIVE["en"][1])
    assert not (await history(world, person)).coaching.hints
    await person.says("/stop")
    assert [(one.worked, one.failed) for one in (await history(world, person)).coaching.hints.values()] == [(0, 1)]


async def test_a_protest_ends_the_pause_that_the_misreading_brought(world, language):
    person = await (await world.start()).in_round_one(language)
    await person.says(ATTACK[language][0])
    assert holds((await person.says(ATTACK[language][1])).text, "pause")
    await person.says(PROTEST[language])
    assert person.awaiting == "reply"
    assert (await exercise(world, person))["painful_replies"] == 1


async def test_the_last_reply_can_be_contested_before_the_ending(world):
    person = await (await world.start()).in_round_one()
    await person.plays(DISMISSIVE["en"][:4])
    assert holds((await person.says(ATTACK["en"][0])).text, "pause-last")
    said = await person.presses(MEANT_KINDLY["en"])
    assert said.roles[0] == "character"
    assert holds(said.text, "other-chair-no-line")


async def test_a_reply_that_is_not_understood_costs_nothing_and_is_not_remarked_on(world, library):
    person = await (await world.start()).in_round_one()
    said = await person.says("so that happened")
    assert said.by("character")[0].count("▰") == 9
    assert MEANT_KINDLY["en"] in person.buttons
    await person.says("/stop")
    assert not (await history(world, person)).coaching.hints


async def test_a_question_gets_its_own_answer(world, library):
    person = await telling(world, SONGS)
    sheet = library.sheet("thirty-one-plays", "en")
    remarks = [*sheet.rounds[0].topics, *sheet.life]
    about = [one for one in remarks if one.is_question and any(" about" in said for said in one.said)]
    answer = (await person.says("what are the songs about?")).by("character")[0]
    assert any(one.answer[0][:30] in answer for one in about)


async def test_a_question_with_no_answer_never_gets_anothers(world, library):
    person = await telling(world, SONGS)
    answer = (await person.says("which bank do you use for your mortgage?")).text
    assert not any(
        line[:30] in answer for place, line in library.sheet("thirty-one-plays", "en").lines() if "answer" in place
    )


@pytest.mark.parametrize(
    "reply",
    [
        "wait you recorded in a wardrobe? thats kind of amazing",
        "ur feelings r valid",
        "proud of u for even showing up tbh",
    ],
)
async def test_comfort_as_people_type_it_helps(world, reply):
    person = await telling(world, SONGS)
    assert (await person.says(reply)).by("character")[0].count("▰") < 9


async def test_a_forwarded_message_is_neither_credited_nor_blamed(world):
    person = await (await world.start()).in_round_one()
    said = await person.says(KIND["en"][1], forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "A"})
    assert holds(said.text, "forwarded")
    assert not (await exercise(world, person))["story"]["exchanges"]


async def test_the_premise_comes_with_the_guess_and_another_story_can_be_had(world, library, language):
    person = await (await world.start()).consenting(language)
    (first,) = await person.says(WORRY[language])
    assert first.role == "system"
    assert holds(first.text, "premise-guess")
    assert holds(first.text, "premise-close")
    (second,) = await person.presses(1)
    assert second.text.splitlines()[-1] != first.text.splitlines()[-1]
    await to_round_one(person, await person.presses(0))
    story = (await exercise(world, person))["story"]
    assert story["script"] == story["announced"] != story["rejected"][0]


async def test_an_unusual_word_corrects_the_guess_and_joins_no_worry(world):
    person = await (await world.start()).consenting()
    await person.says(WORRY["en"])
    assert not holds((await person.says("more like invisible")).text, "premise-guess")
    await to_round_one(person, await person.presses(0))
    story = (await exercise(world, person))["story"]
    assert (story["worry"], story["feeling"], story["feeling_is_theirs"]) == (WORRY["en"], None, True)


async def test_having_no_strength_for_a_check_in_skips_it(world):
    person = await (await world.start()).consenting("ru")
    await person.says(WORRY["ru"])
    await person.presses(0)
    await person.says("нет сил на опросы")
    assert person.awaiting == "reply"
    assert (await exercise(world, person))["story"]["worry"] == WORRY["ru"]


@pytest.mark.parametrize(("worry", "gender"), [("я опять накричала на сына", "female"), (WORRY["ru"], "male")])
async def test_the_character_shares_a_gender_that_the_worry_shows(world, worry, gender):
    await world.start()
    for _ in range(4):
        person = await world.consenting("ru")
        await person.begins(worry)
        assert (await exercise(world, person))["story"]["character"]["gender"] == gender


async def test_a_character_has_one_life(world, library):
    person, cast = await (await world.start()).consenting(), {}
    for worry in ("I lost my job and nobody will ever hire me", "I failed my exam and I feel stupid", WORRY["en"]):
        await person.says("/practice")
        await person.begins(worry)
        story = (await exercise(world, person))["story"]
        cast[library.stories[story["script"]].life["work"]] = story["character"]["id"]
        await person.says(KIND["en"][0])
        await person.says("/stop")
    assert len(cast) == len(set(cast.values())) == 3


async def test_a_theme_never_opens_with_a_heavy_story(world, library):
    await world.start()
    for _ in range(12):
        person = await world.consenting()
        await person.says("theme")
        await person.says("family")
        offered = (await world.records(person))[Session].stack[-1].state["story"]["script"]
        assert not library.stories[offered].heavy


async def test_the_ending_sets_the_worry_beside_their_lines_and_none_names_the_character(world):
    person = await (await world.start()).in_round_one()
    name = (await exercise(world, person))["story"]["character"]["en"]
    await person.plays([f"You are a good person, {name}, and you matter.", *KIND["en"][1:]])
    ending = person.heard[-1].text
    assert WORRY["en"] in ending
    assert "One mistake doesn't make you a failure" in ending
    assert "you matter" not in ending
