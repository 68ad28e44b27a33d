"""Voice notes on Telegram. The fake speech server hears a recording as its own bytes."""

import asyncio

import pytest

from tests.support.model_server import error, hang
from tests.support.prelude import to_round_one
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY, eventually

pytestmark = [pytest.mark.over_http, pytest.mark.filterwarnings("ignore:.*duration.*")]

EMERGENCY = {"en": "emergency number", "ru": "экстренную службу"}


def listening(world, model="ears", **settings):
    return world.start(otherchair_transcription_model=model, openai_base_url=world.model_url, **settings)


def speaks(person, words, seconds=3, **fields):
    return person.sends(voice=person.world.telegram.voice(words, seconds), **fields)


async def spoken(person, words, **fields):
    return await person.waits_for(speaks(person, words, **fields))


async def test_a_voice_note_is_heard_only_after_consent_then_shown_back_and_used(world, language, capfd):
    person = (await listening(world)).person(language)
    said = await spoken(person, WORRY[language])
    assert EMERGENCY[language] in said[0].text
    assert "ears (127.0.0.1)" in said[-1].text
    assert not world.telegram.calls_to("getFile")
    await person.presses(0)
    assert "ears (127.0.0.1)" in (await person.says("/privacy")).text

    said = await spoken(person, WORRY[language], seconds=180)
    assert WORRY[language] in said[0].text
    await to_round_one(person, said)
    said = await spoken(person, KIND[language][0])
    assert KIND[language][0] in said[0].text
    assert said.roles[1] == "character"
    assert [(one.model, one.filename) for one in world.model.recordings] == [("ears", "voice.ogg")] * 2
    assert KIND[language][0] not in capfd.readouterr().err

    said = await spoken(person, CRISIS[language])
    assert set(said.roles) == {"help"}


async def test_what_cannot_be_heard_is_answered_with_help_in_view_and_costs_no_round(world):
    person = await (await listening(world)).in_round_one()
    assert "up to 3 minutes" in (await spoken(person, "long", seconds=181)).text
    assert not world.model.recordings
    for hear in (lambda _: error(500), lambda _: " "):
        world.model.hear = hear
        assert "emergency number" in (await spoken(person, "mumble")).text
    world.model.hear = None
    world.telegram.fail_next("getFile", 400)
    assert "emergency number" in (await spoken(person, "lost")).text
    world.telegram.fail_next("getFile", 502)
    assert "Round 2" in (await spoken(person, KIND["en"][0] + "\x1b")).text
    assert "\x1b" not in person.heard.text


async def test_a_transcriber_that_the_welcome_did_not_name_is_asked_about(world, language):
    person = await (await world.start()).consenting(language)
    await listening(world)
    said = await spoken(person, WORRY[language])
    assert "ears (127.0.0.1)" in said.text
    assert EMERGENCY[language] in said.text
    await person.presses(1)
    assert person.awaiting == "worry"
    await spoken(person, WORRY[language])
    assert not world.model.recordings
    await person.says({"en": "yes", "ru": "да"}[language])
    await to_round_one(person, await spoken(person, WORRY[language]))


async def test_a_slow_transcription_holds_up_nobody_and_outlives_a_restart(world):
    await listening(world)
    person, other = await world.consenting(), await world.consenting()
    world.model.hear = lambda recording: hang(recording) if recording.audio.startswith(b"I made") else "hello"
    note = speaks(person, WORRY["en"])
    await eventually(lambda: world.model.recordings and not world.telegram.updates)
    assert "hello" in (await spoken(other, "hello")).text
    assert "findahelpline.com" in (await person.says("/help")).text
    assert (await spoken(other, "I made it", caption=CRISIS["en"])).roles[0] == "help"

    await world.stop()
    world.model.hear = None
    await listening(world)
    world.telegram.redeliver(note)
    assert WORRY["en"] in (await person.waits_for(note)).text
    assert len(world.model.recordings) == 3


async def test_after_a_deletion_no_waiting_note_is_sent_and_no_words_are_kept(world):
    person = await (await listening(world)).consenting()
    deleted = asyncio.Event()

    async def late(recording):
        await deleted.wait()
        return recording.audio.decode()

    world.model.hear = late
    notes = [speaks(person, WORRY["en"]), speaks(person, "and another thing")]
    await eventually(lambda: world.model.recordings)
    await person.says("/delete")
    await person.presses(0)
    deleted.set()
    said = await person.waits_for(*notes)
    assert len(world.model.recordings) == 1
    assert WORRY["en"] not in said.text + " ".join((await world.stored()).values())


async def test_no_audio_is_fetched_from_a_group_or_for_someone_not_allowed(world):
    person = await (await listening(world)).consenting()
    speaks(person, "private", chat={"id": -100, "type": "supergroup"}, caption="@otherchair_test_bot")
    await eventually(lambda: world.telegram.chats[-100])
    await listening(world, otherchair_allowed="1")
    speaks(person, "private")
    await eventually(person.news)
    assert not world.telegram.calls_to("getFile")


@pytest.mark.parametrize("invented", ["Thank you for watching!", " you", "Продолжение следует...", "ლ" * 140])
async def test_silence_costs_no_round_and_switches_no_language(world, language, invented):
    person = await (await listening(world)).in_round_one(language)
    said = await spoken(person, invented)
    assert holds(said.text, "voice-unheard")
    assert (said[-1].language, person.awaiting) == (language, "reply")


async def test_any_transcript_can_be_taken_back_until_the_next_message(world):
    person = await (await listening(world)).in_round_one("ru")
    (take_back,) = (await spoken(person, KIND["en"][0]))[0].buttons
    said = await person.waits_for(person.taps(take_back.id))
    assert "Раунд 1" in said.text
    assert KIND["en"][0] not in " ".join((await world.stored()).values())

    await spoken(person, KIND["ru"][0])
    assert holds((await person.waits_for(person.taps(take_back.id))).text, "stale-button")
    await spoken(person, KIND["ru"][1])
    assert "Раунд 2" in (await person.says("я такого не говорила")).text
