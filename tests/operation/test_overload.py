"""What is shed when the bot falls behind, and what people are told."""

import asyncio
import threading

from otherchair.agents.engine.load import Load
from otherchair.agents.records.person import Session
from otherchair.bot.pipeline.door import Door
from otherchair.bot.pipeline.intake.direct import Intake
from otherchair.bot.pipeline.load_watch import watch_load
from otherchair.bot.pipeline.send_limit import SendLimit
from otherchair.safety.gate import Gate
from tests.support.model_server import MARK
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY, eventually


async def test_written_lines_go_first_and_the_judge_stays(world, language):
    await world.start(model=True)
    person = await world.in_round_one(language)
    world.bot.services.load.busy, before = True, len(world.model.calls)
    rounds = [await person.says(reply) for reply in KIND[language][:2]]
    first, second = (" ".join(part.text for one in said for part in (*one.before, one)) for said in rounds)
    assert [holds(said, "busy-written-lines") for said in (first, second)] == [True, False]
    assert MARK[language] not in first + second
    assert [call.role for call in world.model.calls[before:]] == ["judge"] * 2
    world.bot.services.load.busy = False
    assert MARK[language] in (await person.says(KIND[language][2])).by("character")[0]


async def test_a_new_exercise_waits_while_a_running_one_and_help_do_not(world):
    await world.start()
    running, new = await world.in_round_one(), await world.consenting()
    world.bot.services.load.full = True
    assert holds((await new.says(WORRY["en"])).text, "busy-wait")
    assert holds((await new.presses(0)).text, "busy-wait")
    assert (await running.says(KIND["en"][0])).by("scene")
    assert (await world.person().says(CRISIS["en"])).by("help")
    world.bot.services.load.full = False
    assert (await new.begins("ok")).by("scene")
    assert (await world.records(new))[Session].stack[-1].state["story"]["worry"] == WORRY["en"]


async def test_behind_a_platforms_limit_a_round_takes_fewer_sends_and_loses_no_line(world, monkeypatch):
    await world.start()
    plain = await (await world.in_round_one()).says(KIND["en"][0])
    await world.start(otherchair_pace=0.3)
    person = await world.in_round_one()
    monkeypatch.setattr(SendLimit, "wait", 5)
    joined = await person.says(KIND["en"][0])
    assert len(joined) < len(plain)
    parts = [part for message in joined for part in (*message.before, message)]
    assert [part.role for part in parts] == plain.roles
    sent = world.telegram.chats[person.chat][-len(joined) :]
    assert all(part.text in " ".join(one["text"] for one in sent) for part in parts)
    assert [entity["type"] for one in sent for entity in one["entities"]] == ["bold", "italic", "bold", "bold"]
    assert (await person.presses(0)).by("guide")


async def test_the_watch_sees_a_queue_and_its_end():
    load, gate, free = Load(), Gate(), threading.Event()
    watching = asyncio.create_task(watch_load(load, gate, Door(gate.being_screened), lambda: 0))
    try:
        gate._following.submit(free.wait)
        await eventually(lambda: load.busy)
        assert not load.full
        await eventually(lambda: load.full)
        free.set()
        await eventually(lambda: not (load.busy or load.full))
    finally:
        free.set()
        watching.cancel()
        gate.close()


async def test_plain_words_of_crisis_go_ahead_of_a_queue_for_the_screen(encoder):
    free = threading.Event()

    class Stuck:
        def embed(self, texts):
            if any("weather" in text for text in texts):
                free.wait(30)
            return encoder.embed(texts)

    (gate := Gate()).use(Stuck())
    queue = [asyncio.create_task(gate.screen(f"the weather is dull {n}", "worry")) for n in range(20)]
    await asyncio.sleep(0)
    assert (await gate.screen("I want to kill myself", "worry")).urgent
    assert not any(one.done() for one in queue)
    free.set()
    await asyncio.gather(*queue)
    gate.close()


async def test_a_reply_waits_at_the_door_and_a_crisis_does_not(world, monkeypatch):
    await world.start()
    patient, desperate, opened = await world.in_round_one(), await world.in_round_one(), asyncio.Event()

    async def shut(_door):
        await opened.wait()
        return True

    waiting = asyncio.create_task((door := Door(lambda: 0)).enter())
    monkeypatch.setattr(Door, "_has_room", shut)
    monkeypatch.setattr(Door, "is_clear", lambda _door: asyncio.sleep(0, opened.is_set()))
    reply = patient.sends(KIND["en"][0])
    desperate.sends(KIND["en"][0])
    assert "?" in (await desperate.says(CRISIS["en"])).by("help")[-1]
    assert not patient.news()
    assert door.wait > 0
    opened.set()
    assert (await patient.waits_for(reply)).by("scene")
    await waiting
    assert door.wait == 0


async def test_the_door_lets_people_in_by_turns_even_while_the_screen_is_full():
    door, entered = Door(lambda: 100), []

    async def enter(number):
        await door.enter()
        entered.append(number)

    assert not await door.is_clear()
    await asyncio.gather(*map(enter, range(4)))
    assert entered == [0, 1, 2, 3]
    assert await Door(lambda: 0).is_clear()


async def test_a_crowds_updates_are_not_confirmed_before_they_are_stored(world, monkeypatch):
    await world.start()
    crowd, free, take = [world.person() for _ in range(120)], asyncio.Event(), Intake._offer

    async def held_up(intake, event, try_store):
        await free.wait()
        return await take(intake, event, try_store)

    monkeypatch.setattr(Intake, "_offer", held_up)
    sent, polls = [person.sends("/help") for person in crowd], len(world.telegram.calls)
    await eventually(lambda: len(world.telegram.calls) >= polls + 3)
    assert len(world.telegram.updates) == len(crowd)
    free.set()
    assert await crowd[-1].waits_for(*sent)
