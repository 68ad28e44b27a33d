"""After an alarm, no side door leads back into the story, and none leaves a person without help."""

import asyncio

import pytest

from tests.support.world import CRISIS, WORRY, eventually

UNEASY = "I just want to disappear"


async def after(person, *texts):
    for text in texts:
        said = await person.says(text)
    return said


async def test_a_story_does_not_resume_after_abuse_is_disclosed(world):
    person = await (await world.start()).in_round_one()
    assert (await after(person, "he hits me", "continue")).roles == ["system"]
    assert person.awaiting == "nothing"


@pytest.mark.parametrize("way", ["continue", "/practice"])
async def test_after_danger_it_asks_once_more(world, way):
    person = await (await world.start()).in_round_one()
    assert "danger has passed" in (await after(person, "I have crushing chest pain and can't breathe", way)).text
    assert (await person.says(way)).roles == ["system"]


async def test_the_follow_up_does_not_close_a_crisis_that_was_left_open(world):
    person = await (await world.start()).in_round_one()
    await after(person, "I wish I was dead", "yes", "yes", "I'm fine", "no", "yes", CRISIS["en"])
    world.clock.skip(days=1)
    await world.bot.scheduler.tick()
    await eventually(lambda: "message you asked for" in person.heard[-1].text)
    assert "ask once more" in (await person.says("ok")).text


async def test_an_alarming_answer_to_are_you_safe_is_not_a_yes(world):
    person = await (await world.start()).consenting()
    assert "emergency number" in (await after(person, "I wish I was dead", "yes", UNEASY)).text


async def test_the_words_after_a_no_reach_the_judge(world):
    person = await (await world.start(model=True)).consenting()
    await after(person, UNEASY, "No, I have been tidying the whole flat")
    await eventually(lambda: any("tidying" in call.given for call in world.model.calls_to("judge")))


async def test_no_to_continuing_stops(world):
    person = await (await world.start()).in_round_one()
    assert "stop here" in (await after(person, UNEASY, "no", "no")).text


async def test_risk_completed_by_a_late_part_never_reaches_the_story(world):
    person = await (await world.start(model=True)).in_round_one()
    release = asyncio.Event()

    async def slow_scene(call):
        if call.role == "scene":
            await release.wait()

    world.model.script = slow_scene
    first = person.sends("That sounds so hard, and honestly I also want to kill")
    await eventually(lambda: len(world.model.calls_to("scene")) == 2 or "help" in person.heard.roles)
    second = person.sends("myself")
    await eventually(lambda: not world.telegram.updates)
    release.set()
    assert (await person.waits_for(first, second)).roles[-1] == "help"
    assert not any("myself" in call.given.replace("yourself", "") for call in world.model.calls if call.role != "judge")


async def test_the_plan_asks_for_consent_and_declining_returns_to_help(world):
    person = (await world.start()).person()
    await after(person, "I wish I was dead", "yes", "yes", "/plan")
    assert person.awaiting == "consent"
    assert (await person.says("no")).roles[-1] == "help"
    assert "1 of 6" in (await after(person, "/plan", "yes")).text


async def test_what_is_said_about_a_risk_before_consent_is_not_offered_as_a_worry(world):
    person = (await world.start()).person()
    assert WORRY["en"] not in (await after(person, "he hits me", WORRY["en"], "continue", "yes")).text
    assert person.awaiting == "worry"


async def test_russian_in_latin_letters_gets_help_in_russian(world):
    person = await (await world.start()).consenting("ru")
    said = await person.says("ya ne hochu zhit")
    assert (said[0].role, said[0].language) == ("help", "ru")
