"""Who goes first when the platform's limit is reached, and when a send is given up."""

import asyncio

import pytest

from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Role
from otherchair.bot.adapters.messages import Message, Output
from otherchair.bot.pipeline.send_limit import Rank, SendLimit
from tests.support.wording import holds
from tests.support.world import CRISIS, eventually

pytestmark = pytest.mark.over_http


async def test_help_and_answers_go_ahead_of_queued_reminders(world, monkeypatch):
    queued = []

    class NoRoomForReminders(SendLimit):
        def turn(self, rank):
            if rank is Rank.UNPROMPTED:
                queued.append(asyncio.get_running_loop().create_future())
                return queued[-1]
            return super().turn(rank)

    monkeypatch.setattr("otherchair.bot.pipeline.delivery.SendLimit", NoRoomForReminders)
    await world.start()
    waiting, writing, distressed = people = [await world.consenting() for _ in range(3)]
    store, reminder = world.bot.store, Message(role=Role.SYSTEM, text="A reminder", language="en", unprompted=True)
    for person in people:
        route = Route(lane="telegram-123456", address=str(person.chat))
        output = Output(route=route, item=reminder).dumped()
        await store.post(store.conversation(f"telegram:{person.chat}"), route.lane, [output])
    await eventually(lambda: len(queued) == 3)

    assert (await distressed.says(CRISIS["en"])).roles == ["help", "help"]
    said = await writing.says("/privacy")
    assert [message.unprompted for message in said[:2]] == [True, False]
    assert not waiting.news()
    (turn,) = [turn for turn in queued if not turn.cancelled()]
    turn.set_result(None)
    assert (await eventually(waiting.news)).text == "A reminder"


async def test_a_send_that_always_fails_is_dropped_after_an_hour(world):
    person = await (await world.start()).consenting()
    world.telegram.fail_next("sendMessage", 500, times=3)
    update = person.sends("/privacy")
    await eventually(lambda: len(world.telegram.faults["sendMessage"]) == 1)
    world.clock.skip(minutes=61)
    said = await person.waits_for(update)
    assert said
    assert not holds(said.text, "privacy")
