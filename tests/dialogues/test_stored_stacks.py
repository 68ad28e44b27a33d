"""People whom release 05ce9cb left in the middle of each flow carry on. The files are never regenerated."""

import json
from datetime import datetime
from pathlib import Path

import pytest

from otherchair.agents.records.circle import Circle
from otherchair.agents.records.person import Session
from tests.study.support import study_file
from tests.support.circle import Room
from tests.support.discord_world import discord_world
from tests.support.wording import holds
from tests.support.world import KIND

DATA = Path(__file__).parent.parent / "data"
STACKS = [json.loads(line) for line in (DATA / "stacks-05ce9cb.jsonl").read_text(encoding="utf-8").splitlines()]
CIRCLE = json.loads((DATA / "circle-05ce9cb.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("stored", STACKS, ids=lambda stored: stored["stack"])
async def test_a_stored_stack_opens_and_carries_on(world, stored, tmp_path, capfd):
    profile, session = (stored["records"][name]["data"] for name in ("profile", "session"))
    world.clock.skipped = datetime.fromisoformat(stored["now"]) - world.clock()
    settings = {"otherchair_study": study_file(tmp_path)} if "study" in stored["stack"] else {}
    await world.start(model=bool(profile["consent"] and profile["consent"]["provider"]), **settings)
    # The records name updates that are still to be answered, and new ones must not share their ids.
    world.telegram._next_update += 10_000
    person = world.person(profile["language"])
    person.chat = int(profile["route"]["address"])
    await world.plant(person, {name: json.dumps(record).encode() for name, record in stored["records"].items()})
    opened = (await world.records(person))[Session]
    assert [frame.flow for frame in opened.stack] == [frame["flow"] for frame in session["stack"]]

    question = opened.question
    if question and question.awaiting in ("choice", "consent", "rating") and not stored["stack"].endswith("busy"):
        first = await person.waits_for(person.taps(question.buttons[0].id(question.number)))
    else:
        first = await person.says(KIND[person.language][0])
    assert first
    assert not holds(first.text, "stale-button")
    # Far enough for the flows beneath to take over.
    for reply in KIND[person.language][1:4]:
        assert await (person.presses(-1) if person.awaiting == "choice" else person.says(reply))
    assert not holds(person.heard.text, "apology")
    assert "A step failed" not in capfd.readouterr().err


async def test_a_stored_circle_carries_on(encoder, home):
    async with discord_world(encoder, home) as server:
        server.clock.skipped = datetime.fromisoformat(CIRCLE["now"]) - server.clock()
        room = await Room(await server.start(personal=False)).opens()
        store = server.bot.store
        (here,) = (held for name, held in (await server.stored()).items() if name.endswith(":record:circle"))
        # These tie a circle to the channel and to the buttons that are showing in it.
        place = {name: json.loads(here)["data"][name] for name in ("conversation", "route", "rounds")}
        conversation = store.conversation(place["conversation"])
        for name, record in CIRCLE["records"].items():
            moved = record | {"data": record["data"] | place} if name == "circle" else record
            await store.connection.redis.set(
                conversation.record(name), store.seal(conversation, json.dumps(moved).encode())
            )

        await room.member().replies(KIND["en"][1])
        await room.passes(hours=1)
        circle = (await store.snapshot(conversation)).records[Circle]
        assert (len(circle.rounds), [reply.text for reply in circle.replies]) == (2, KIND["en"][:2])
        assert "Round 2" in room.text
        assert not holds(room.text, "apology")
