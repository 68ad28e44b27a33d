"""What an earlier release stored must open and carry on. The files here are never regenerated, only added to."""

import json
from pathlib import Path

import pytest

from otherchair.agents.messages.incoming import Arrival
from otherchair.bot.adapters.messages import Output
from otherchair.storage.cipher import Cipher, digest
from otherchair.storage.keys import Conversation
from tests.support.world import KIND

FORMATS = sorted((Path(__file__).parent.parent / "data").glob("format-*.json"))


@pytest.mark.parametrize("path", FORMATS, ids=lambda path: path.stem)
async def test_a_stored_person_carries_on(world, path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    person = (await world.start()).person()
    await world.plant(person, {name: json.dumps(record).encode() for name, record in stored["records"].items()})

    assert "round 2 of 5" in (await person.says("/start")).text
    await person.presses("Resume")
    assert "Round 3" in (await person.says(KIND["en"][1])).text
    assert "really painful" in (await person.says("/journal")).text
    assert "a bad night" in (await person.says("/plan")).text
    assert Arrival.loaded(json.dumps(stored["inbox"]).encode()).event.text == "hello"
    assert Output.loaded(json.dumps(stored["outbox"]).encode()).item.role == "guide"


@pytest.mark.parametrize("path", FORMATS, ids=lambda path: path.stem)
def test_a_sealed_value_opens_under_the_same_name(path):
    sealed = json.loads(path.read_text(encoding="utf-8"))["sealed"]
    cipher = Cipher(sealed["secret"])
    conversation = Conversation(digest(cipher.first_naming_secret, sealed["conversation"]))
    assert conversation.record("journal") == sealed["key"]
    assert cipher.open(bytes.fromhex(sealed["value"]), conversation.digest) == b"kept"
