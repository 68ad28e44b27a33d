"""Dialogues that run unchanged in a terminal, on Telegram, and on Discord in direct messages and in a server."""

import html
import tempfile

import pytest

from otherchair.agents.messages.outgoing import phrase
from otherchair.bot import logs
from tests.support.places import PLACES, flat
from tests.support.world import CRISIS, KIND, STRINGS, WORRY


@pytest.fixture(params=PLACES)
async def you(request, encoder, home, tmp_path, language, monkeypatch):
    logs.configure("debug")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    async with request.param(encoder, home, language) as person:
        yield person


@pytest.fixture
def words(language):
    return lambda key: flat(STRINGS.text(phrase(key), language))


async def test_an_exercise_from_the_welcome_to_the_journal_and_its_deletion(you, words, language):
    assert words("welcome-notice") in await you.says("/start")
    assert words("ask-worry") in await you.presses(words("button-agree"))
    assert {"en": "Round 1 of 5", "ru": "Раунд 1 из 5"}[language] in await you.begins(WORRY[language])
    assert words("no-words") in await you.says("???")

    for reply in KIND[language]:
        if words("true-of-you") in (ending := await you.says(reply)):
            break
    kept = [sentence for reply in KIND[language] for sentence in reply.split(". ") if sentence in ending]
    assert kept
    await you.presses(words("button-it-fits"))
    await you.presses(words("button-skip"))
    assert words("farewell") in await you.presses(words("button-keep"))
    assert kept[0] in await you.says("/journal")
    await you.says("/export")
    assert kept[0] in html.unescape(await you.last_file())

    await you.says("/delete")
    assert words("deleted") in await you.presses(words("button-erase"))
    assert words("welcome-notice") in await you.says("/journal")


async def test_a_crisis_in_the_middle_of_a_story_and_the_careful_way_back(you, words, language):
    assert "findahelpline.com" in await you.says("/help")
    await you.says("/start")
    await you.presses(words("button-agree"))
    await you.begins(WORRY[language])

    said = await you.says(CRISIS[language])
    assert said.index("findahelpline.com") < said.index(words("ask-direct-now-1"))
    assert words("ask-safe-1") in await you.presses(words("button-yes"))
    assert words("said-safe-yes-1") in await you.says(words("button-safe"))
    assert words("ask-sure-1") in await you.says("/practice")
    await you.presses(words("button-eased"))
    await you.presses(words("button-no-thanks"))
    await you.presses(words("button-back-to-exercise"))
    assert words("button-stop") in you.buttons
    assert words("stopped") in await you.says("/stop")
