"""Pictures on Telegram, read by a scripted vision model."""

import base64
import io

import pytest
from PIL import Image

from tests.support.model_server import error
from tests.support.prelude import to_round_one
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY

pytestmark = pytest.mark.over_http

SEEN = {
    "en": "A marked essay lies on a desk, with “Fail” written across it in red.",
    "ru": "На столе лежит проверенная работа, поперёк неё красным написано «Незачёт».",
}


def jpeg(size=(64, 48), **options):
    Image.new("RGB", size, "teal").save(file := io.BytesIO(), "JPEG", **options)
    return file.getvalue()


async def seeing(world, language="en", **settings):
    await world.start(otherchair_vision_model="eyes", openai_base_url=world.model_url, **settings)
    world.model.see = lambda _: f"{SEEN[language]}\nFeeling: shame"
    return world


def shows(person, picture=None, **fields):
    return person.says(photo=person.world.telegram.photo(picture or jpeg()), **fields)


async def test_a_picture_is_a_guess_that_is_used_only_when_they_agree(world, language, capfd):
    person = (await seeing(world, language)).person(language)
    assert "eyes (127.0.0.1)" in (await shows(person)).text
    assert not world.model.pictures
    await person.presses(0)
    said = await shows(person)
    assert SEEN[language] in said.text
    assert {"en": "ashamed", "ru": "стыдно"}[language] in said.text
    assert "Feeling:" not in said.text
    await person.presses(2)
    assert person.awaiting == "worry"
    assert SEEN[language] not in " ".join((await world.stored()).values())

    await shows(person)
    premise = await person.presses(0)
    assert not holds(premise.text, "premise-guess")
    await to_round_one(person, premise)
    await person.plays(KIND[language])
    assert SEEN[language] in person.heard[-1].text
    assert (await world.bot.store.counts())["pictures:confirmed"] == 1
    assert SEEN[language] not in capfd.readouterr().err


async def test_their_correction_wins_and_is_counted(world, language):
    person = await (await seeing(world, language)).consenting(language)
    await shows(person)
    await person.begins(WORRY[language])
    stored = " ".join((await world.stored()).values())
    assert WORRY[language] in stored
    assert SEEN[language] not in stored
    assert (await world.bot.store.counts())["pictures:corrected"] == 1


async def test_in_a_round_a_picture_is_context_and_never_a_reply(world):
    person = await (await seeing(world)).in_round_one()
    await shows(person)
    assert "Round 1" in (await person.presses(0)).text
    assert person.awaiting == "reply"


async def test_the_model_gets_only_pixels_and_nothing_keeps_the_picture(world):
    person = await (await seeing(world)).consenting()
    exif = Image.Exif()
    exif[0x010F] = "A telltale camera"
    await shows(person, picture := jpeg((4000, 3000), exif=exif))
    (sent,) = world.model.pictures
    assert b"telltale" in picture
    assert b"telltale" not in sent
    assert max(Image.open(io.BytesIO(sent)).size) == 1536
    assert base64.b64encode(sent).decode()[:40] not in " ".join((await world.stored()).values())


async def test_the_reading_is_screened_filtered_and_never_a_command(world):
    await seeing(world)
    person, other = await world.consenting(), await world.consenting()
    world.model.see = lambda _: f"A note that says: {CRISIS['en']}."
    assert set((await shows(person)).roles) == {"help"}
    for reading in ("A chat. Visit https://example.com now.", "/delete"):
        world.model.see = lambda _, reading=reading: reading
        said = await shows(other)
        assert "example.com" not in said.text
        assert not holds(said.text, "delete-question")


async def test_what_cannot_be_seen_is_answered_with_help_in_view(world):
    person = await (await seeing(world)).in_round_one()
    assert "8 MB" in (await shows(person, b"x" * 8_000_001)).text
    assert holds((await shows(person, b"not a picture")).text, "picture-unheard")
    assert not world.model.pictures
    world.model.see = lambda _: error(500)
    assert "emergency number" in (await shows(person)).text
    assert person.awaiting == "reply"


async def test_a_viewer_that_the_welcome_did_not_name_is_asked_about(world):
    person = await (await world.start()).consenting()
    assert holds((await shows(person)).text, "unreadable")
    await seeing(world)
    assert "eyes (127.0.0.1)" in (await shows(person)).text
    assert not world.model.pictures
    await person.says("yes")
    assert SEEN["en"] in (await shows(person)).text
    assert "eyes (127.0.0.1)" in (await person.says("/privacy")).text
