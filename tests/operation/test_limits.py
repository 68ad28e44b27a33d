"""Over a limit, or with a dead model, the exercise carries on from the library."""

import asyncio
import json

import pytest
from aiohttp import web

from otherchair.agents.models.breaker import Breaker
from otherchair.agents.models.limits import OverLimit, Slots
from tests.support.model_server import MARK, completion, error
from tests.support.world import DISMISSIVE, KIND, WORRY, eventually


def costing(world, tokens):
    def script(call):
        body = json.loads(completion(json.dumps(world.model.fields(call))).text)
        return web.json_response(body | {"usage": {"total_tokens": tokens}})

    return script


def roles_called(world):
    roles = [call.role for call in world.model.calls]
    world.model.calls.clear()
    return roles


async def test_a_persons_tokens_go_last_to_the_judge_outlast_a_restart_and_return_next_day(world, language):
    await world.start(model=True, otherchair_person_tokens=2400)
    world.model.script = costing(world, 1000)
    person = await world.in_round_one(language)
    assert sorted(roles_called(world)) == ["judge", "scene"]

    await world.start(model=True, otherchair_person_tokens=2400)
    said = await person.says(KIND[language][0])
    assert (roles_called(world), MARK[language] in said.text, person.awaiting) == (["judge"], False, "reply")
    await person.says(KIND[language][1])
    assert (roles_called(world), person.awaiting) == ([], "reply")
    assert world.bot.services.cast.stage.tally["judge", "unjudged"] == 1

    assert MARK[language] in (await world.in_round_one(language)).heard.text
    world.clock.skip(days=1)
    roles_called(world)
    await person.says(f"/practice {WORRY[language]}")
    await person.presses(0)
    await person.says(KIND[language][2])
    assert "reaction" in roles_called(world)


async def test_the_total_binds_everyone_and_the_operator_is_told_once(world, capfd):
    await world.start(model=True, otherchair_total_tokens=2000)
    world.model.script = costing(world, 1000)
    await world.in_round_one()
    roles_called(world)
    second = await world.in_round_one()
    await second.says(KIND["en"][0])
    assert (roles_called(world), second.awaiting) == ([], "reply")
    assert capfd.readouterr().err.count("OTHERCHAIR_TOTAL_TOKENS is spent") == 1


async def test_no_more_calls_are_open_than_allowed(world):
    await world.start(model=True, otherchair_model_calls=2)
    open_now, seen = set(), set()

    async def counting(call):
        open_now.add(id(call))
        seen.add(len(open_now))
        await asyncio.sleep(0.1)
        open_now.remove(id(call))

    world.model.script = counting
    people = await asyncio.gather(*(world.in_round_one() for _ in range(3)))
    assert max(seen) == 2
    assert all(MARK["en"] in person.heard.text for person in people)


async def test_the_judge_has_a_slot_of_its_own_and_goes_to_the_front():
    slots, served, ends = Slots(8), [], {}

    async def call(name, for_judge, patience=None):
        ends[name] = asyncio.Event()
        async with slots.one(for_judge, patience):
            served.append(name)
            await ends[name].wait()

    calls = [asyncio.create_task(call(number, False)) for number in range(9)]
    calls += [asyncio.create_task(call(name, True)) for name in ("judge", "next judge")]
    await eventually(lambda: "judge" in served)
    assert served == [*range(7), "judge"]
    with pytest.raises(OverLimit):
        await call("impatient", False, 0.01)
    ends[0].set()
    await eventually(lambda: len(served) > 8)
    assert served[8:] == ["next judge"]
    for task in calls:
        task.cancel()
    await asyncio.wait(calls)
    assert slots.in_use == 0


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        (lambda _: error(401), "OPENAI_API_KEY"),
        (lambda _: error(500), "OPENAI_BASE_URL"),
        (lambda _: web.Response(text="<html>"), "OPENAI_BASE_URL"),
    ],
)
async def test_a_model_that_only_fails_is_left_alone_and_the_operator_is_told(world, capfd, fault, named):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = fault
    await person.plays([*DISMISSIVE["en"][:3], "idk what to say", "are you a real person?"])
    roles_called(world)
    await person.says(KIND["en"][0])
    assert (roles_called(world), person.awaiting) == ([], "reply")
    (told,) = [line for line in capfd.readouterr().err.splitlines() if "keeps failing" in line]
    assert named in told


async def test_one_persons_refused_requests_do_not_take_the_model_from_everyone(world):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = lambda _: completion(None, refusal="No.")
    await person.plays(DISMISSIVE["en"][:2])
    world.model.script = None
    assert MARK["en"] in (await world.in_round_one()).heard.text


def test_after_each_rest_one_call_tries_the_model():
    now = 0
    breaker = Breaker(lambda: now)
    for _ in range(3):
        assert breaker.admits()
        breaker.failed("timeout")
    admitted = []
    for now in range(200):
        if breaker.admits():
            admitted.append(now)
            breaker.failed("http_500")
    assert admitted == [15, 45, 105, 165]
    breaker.answered()
    assert [breaker.admits(), breaker.admits()] == [True, True]
