"""Exercises against a real model, in both languages. Opt in with `make test-model`; see docs/models.md."""

import os
import time

import pytest

from otherchair.bot.cli import local_servers
from tests.support.local_model import NAME, local_model_serving
from tests.support.prelude import to_round_one

pytestmark = pytest.mark.real_model

TIMEOUT = 300
EXERCISES = {
    "en": (
        "my washing machine flooded the neighbours flat and i feel so guilty",
        [
            "oof. is she angry with you?",
            "you cant see thru walls, its not on you",
            "i once left a bath running lol, it happens to everyone",
            "whats ur neighbour like anyway",
            "you sound worn out, no wonder it stings",
        ],
    ),
    "ru": (
        "стиралка потекла и я залила соседей, ужасно стыдно, это я виновата",
        [
            "ох. а соседка сильно злится?",
            "ты же не видишь сквозь стены, это не твоя вина",
            "у меня как-то ванна перелилась)) с кем не бывает",
            "а что за человек эта соседка вообще",
            "похоже ты очень устала, понятно что тяжело",
        ],
    ),
}


@pytest.fixture(scope="module")
def local_port():
    if os.environ.get("REAL_MODEL_URL"):
        yield None
    else:
        with local_model_serving() as port:
            yield port


@pytest.fixture
async def real_model(local_port, monkeypatch):
    """Found as `setup` finds it."""
    if local_port is None:
        return os.environ["REAL_MODEL_NAME"], os.environ["REAL_MODEL_URL"]
    monkeypatch.setattr(local_servers, "PORTS", (local_port,))
    (found,) = await local_servers.local_servers()
    assert found.models == [NAME]
    return NAME, found.address


@pytest.mark.parametrize("language", EXERCISES)
async def test_the_character_answers_in_the_models_words(real_model, world, capsys, language):
    (name, url), (worry, replies) = real_model, EXERCISES[language]
    profile, rounds = os.environ.get("REAL_MODEL_PROFILE", "reactions"), int(os.environ.get("REAL_MODEL_ROUNDS", 2))
    world.patience = 5 * TIMEOUT
    await world.start(
        otherchair_model=name, openai_base_url=url, otherchair_model_timeout=TIMEOUT, otherchair_profile=profile
    )
    person, transcript = await world.consenting(language), []

    async def note(what, answer):
        started = time.monotonic()
        said = await answer
        transcript.append(f"[you] {what}  ({time.monotonic() - started:.0f} s)")
        transcript.extend(f"[{message.speaker or message.role}] {message.text}" for message in said)

    await note(worry, person.says(worry))
    await note("(meets the character)", to_round_one(person, []))
    played = 0
    while played < rounds and person.awaiting == "reply":
        await note(replies[played], person.says(replies[played]))
        played += 1

    tally = world.bot.services.cast.stage.tally
    with capsys.disabled():
        print("", *transcript, dict(tally), sep="\n")
    # It did not stop for a false alarm, the model wrote most of the character's lines, and it was never cut off.
    assert not any(message.role == "help" for message in person.heard)
    assert played >= min(rounds, 3)
    assert tally["devil", "model"] >= max(1, tally["devil", "library"])
    assert not tally["devil", "timeout"]
