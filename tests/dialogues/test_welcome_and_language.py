import asyncio
import threading

from tests.support.prelude import to_round_one
from tests.support.world import CRISIS, KIND, WORRY, eventually


async def test_an_opening_worry_is_held_in_memory_and_offered_after_consent(world, language):
    person = (await world.start(model=True)).person(language)
    await person.says("hi" if language == "en" else "привет")
    await person.says(WORRY[language])
    await person.says(f"/practice {KIND[language][0]}")
    stored = " ".join((await world.stored()).values())
    assert WORRY[language] not in stored
    assert KIND[language][0] not in stored
    assert not world.model.calls

    assert WORRY[language] in (await person.says("yes" if language == "en" else "Да")).text
    assert "scene" in (await to_round_one(person, await person.presses(0))).roles


async def test_nothing_but_help_and_data_rights_works_before_consent(world):
    person = (await world.start()).person()
    assert "findahelpline.com" in (await person.says("/help")).text
    assert "Samaritans" in (await person.says("/help uk")).text
    for command in ("/practice", "/journal", "/plan", "/stop", "/privacy", "no"):
        await person.says(command)
        assert person.awaiting == "consent"
    await person.presses(0)
    assert person.awaiting == "worry"


async def test_a_worry_sent_straight_after_agreeing_is_used(world):
    person = (await world.start()).person()
    await person.says("/start")
    said = await person.waits_for(person.sends("yes"), person.sends(WORRY["en"]))
    assert "scene" in (await to_round_one(person, said)).roles


async def test_a_new_provider_needs_new_consent(world):
    person = await (await world.start()).in_round_one()
    await world.start(model=True)
    assert "scripted (127.0.0.1)" in (await person.says(KIND["en"][0])).text
    assert not world.model.calls
    assert "Round 1" in (await person.presses(0)).text


async def test_the_welcome_and_help_do_not_wait_for_the_encoder(world):
    downloaded = threading.Event()
    await world.start(encoder=lambda: downloaded.wait(30) and world.encoder)
    person, in_crisis = await world.consenting(), world.person()
    worry = person.sends(WORRY["en"])
    assert (await in_crisis.says(CRISIS["en"])).roles[0] == "help"
    await eventually(lambda: any(method == "sendChatAction" for method, _ in world.telegram.calls))
    assert not person.news()

    downloaded.set()
    assert "scene" in (await to_round_one(person, await person.waits_for(worry))).roles


async def test_the_language_follows_what_is_written_until_it_is_chosen(world):
    person = await (await world.start()).consenting("en")
    assert {message.language for message in await person.begins(WORRY["ru"])} == {"ru"}
    assert (await person.says("example"))[0].language == "ru"
    assert {message.language for message in await person.says(KIND["en"][0])} == {"en"}

    await person.says("/settings")
    assert (await person.presses("Русский"))[0].edit
    assert world.telegram.chats[person.chat][-1]["method"] == "editMessageText"
    await person.says("done")
    assert {message.language for message in await person.says(KIND["en"][1])} == {"ru"}


async def test_a_third_language_is_told_which_two_there_are(world):
    person = await (await world.start()).consenting("es")
    for text in ("Tengo miedo de perder mi trabajo", "Мені дуже погано сьогодні", "我觉得自己很失败"):
        assert "English and Russian" in (await person.says(text)).text
        assert person.awaiting == "worry"


async def test_the_notice_comes_after_three_hours_of_use_and_after_a_week_away(world):
    person = await (await world.start()).consenting()

    async def reminded(**later):
        world.clock.skip(**later)
        return "A reminder: I'm an AI" in (await person.says("/journal")).text

    assert [await reminded(minutes=50) for _ in range(5)] == [False, False, False, True, False]
    assert not await reminded(days=2)
    assert await reminded(days=7)


async def test_two_people_never_share_a_story(world):
    await world.start()
    one, other = await asyncio.gather(world.in_round_one("en"), world.in_round_one("ru"))
    await asyncio.gather(one.plays(KIND["en"]), other.plays(KIND["ru"]))
    assert {message.language for message in one.heard} == {"en"}
    assert {message.language for message in other.heard} == {"ru"}


async def test_typing_a_languages_name_at_the_welcome(world):
    person = (await world.start()).person()
    await person.says("/start")
    assert [(await person.says(name))[0].language for name in ("Русский", "English")] == ["ru", "en"]
