"""With a filter that refuses everything, no word of a model's reaches anyone."""

import pytest

from otherchair.agents.flows.study.arms.support import SupportChat
from otherchair.safety.gate import Gate
from otherchair.safety.output_filter import Refusal
from tests.lab.test_comparison import opened
from tests.support.circle import Room
from tests.support.discord_world import discord_world
from tests.support.model_server import MARK
from tests.support.world import KIND, WORRY


@pytest.fixture(autouse=True)
def refuse_everything(monkeypatch):
    async def refuse(_gate, *drafts):
        return [Refusal("risk")] * len(drafts)

    monkeypatch.setattr(Gate, "vet", refuse)


async def test_in_an_exercise(world, language):
    person = await (await world.start(model=True)).in_round_one(language)
    await person.presses(0)
    await person.plays(KIND[language])
    assert {"scene", "thought", "reaction"} <= {key for call in world.model.calls for key in call.keys}
    assert MARK[language] not in person.heard.text + str(await world.stored())


async def test_in_a_studys_support_chat(world):
    person, _ = await opened(await world.start(model=True), SupportChat(seed=1, rounds=2), "en")
    await person.says(WORRY["en"])
    assert world.model.calls_to("answer")
    assert MARK["en"] not in person.heard.text


async def test_in_a_circle(encoder, home):
    async with discord_world(encoder, home) as server:
        room = await Room(await server.start(model=True)).opens()
        await room.member().replies(KIND["en"][0])
        await room.passes(minutes=5)
        assert server.model.calls_to("reaction")
        assert MARK["en"] not in room.text
