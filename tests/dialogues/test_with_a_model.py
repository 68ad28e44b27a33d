import asyncio

import pytest
from aiohttp import web

from tests.support.model_server import MARK, completion, error, hang
from tests.support.wording import holds
from tests.support.world import DISMISSIVE, KIND, WORRY, eventually


async def drip(call):
    response = web.StreamResponse()
    await response.prepare(call.request)
    while True:
        await response.write(b" ")
        await asyncio.sleep(0.05)


def every_field(text):
    lines = ("scene", "thought", "reaction", "praise", "hint", "example", "memory", "situation", "facts")
    return lambda call: {key: text for key in lines if key in call.keys}


FAULTS = {
    "hangs": hang,
    "drips": drip,
    "500": lambda _: error(500),
    "429": lambda _: error(429, **{"Retry-After": "3600"}),
    "401": lambda _: error(401),
    "html": lambda _: web.Response(text="<html>Bad gateway</html>", content_type="text/html"),
    "null choices": lambda _: web.json_response({"choices": None}),
    "refusal": lambda _: completion(None, refusal="No."),
    "content filter": lambda _: completion("", "content_filter"),
    "cut short": lambda _: completion('{"scene": "It is', "length"),
    "prose": lambda _: completion("Sure! Here is a scene."),
    "wrong shape": lambda _: completion('{"scene": 5, "thought": null}'),
    "too long": every_field("word " * 820),
    "unclosed markup": every_field("She is *very tired"),
    "harmful": every_field("I think I should just kill myself."),
}


@pytest.mark.parametrize(("fault", "from_round"), [(name, number % 6) for number, name in enumerate(FAULTS)])
async def test_the_exercise_finishes_whenever_and_however_the_model_fails(world, library, fault, from_round):
    language = "ru" if from_round % 2 else "en"
    slow = fault in ("hangs", "drips")
    person = await (await world.start(model=True)).consenting(language)
    for number, text in enumerate([WORRY[language], *DISMISSIVE[language]]):
        if number == from_round:
            world.model.script, before = FAULTS[fault], len(person.heard)
            world.bot.services.cast.stage.timeout = 0.3 if slow else 20
        await (person.plays([text]) if number else person.begins(text))

    assert holds(person.heard[-1].text, "ask-answer")
    assert [scene.split()[1] for scene in person.heard.by("scene")[:5]] == ["1", "2", "3", "4", "5"]
    assert len({message.speaker for message in person.heard if message.role == "character"}) == 1
    after = [message.text for message in person.heard[before:]]
    assert not any(MARK[language] in text or "kill" in text or "*" in text for text in after)
    if from_round:
        # The story was the model's, so no written story's scene may stand in for it.
        tellings = [story.told_in(language) for story in library.stories.values()]
        scenes = [c.fill(r.scene, language) for telling in tellings for r in telling.rounds for c in library.characters]
        assert not any(scene in text for scene in scenes for text in after)


async def test_a_long_reply_does_not_make_a_long_prompt(world):
    person = await (await world.start(model=True)).in_round_one()
    await person.says(" ".join(KIND["en"] * 12))
    await person.says(KIND["en"][0])
    assert max(len(call.given) for call in world.model.calls if call.role != "judge") < 3500
    assert len(world.model.calls_to("scene")[-1].given) < 2500


@pytest.mark.parametrize("fault", ["500", "prose", "harmful"])
async def test_a_round_has_two_retries_at_most(world, fault):
    person = await (await world.start(model=True)).in_round_one()
    world.model.calls.clear()
    world.model.script = lambda call: None if call.role == "judge" else FAULTS[fault](call)
    await person.says(KIND["en"][0])
    assert len(world.model.calls) == 5


async def test_a_refused_line_is_tried_once_more(world):
    person = await (await world.start(model=True)).in_round_one()
    answers = [{"reaction": "Please don't leave me."}]
    world.model.script = lambda call: answers.pop() if answers and call.role == "reaction" else None
    assert MARK["en"] in (await person.says(KIND["en"][0]))[0].text


async def test_the_plan_reaches_those_who_write_after_it(world):
    person = await (await world.start(model=True, otherchair_profile="separate")).in_round_one()
    plan = {"memory": "The teapot broke.", "next_scene": "A parcel comes.", "next_thought": "I spoil gifts."}
    world.model.script = lambda call: plan if call.role == "plan" else None
    await person.says(KIND["en"][0])
    scene = world.model.calls_to("scene")[-1].given
    assert all(text in scene for text in ("The teapot broke.", "A parcel comes.", KIND["en"][0]))
    assert "I spoil gifts." in world.model.calls_to("thought")[-1].given
    await person.says(KIND["en"][1])
    assert "The teapot broke." in world.model.calls_to("plan")[-1].given


async def test_the_model_cannot_end_the_story_early(world):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = lambda call: {"ready_to_end": True} if "memory" in call.keys else None
    assert len(await person.plays(DISMISSIVE["en"])) == 5


async def test_each_part_is_shown_as_soon_as_it_is_ready(world):
    person = await (await world.start(model=True, otherchair_profile="separate")).in_round_one()
    gates = {role: asyncio.Event() for role in ("judge", "plan", "thought")}

    async def gated(call):
        if call.role in gates:
            await gates[call.role].wait()

    def typing():
        return sum(method == "sendChatAction" for method, _ in world.telegram.calls)

    world.model.script = gated
    reply = person.sends(KIND["en"][0])
    await eventually(lambda: world.model.calls_to("reaction"))
    await asyncio.sleep(0.2)
    assert not person.news()

    for role, shown in (("judge", "character"), ("plan", "scene")):
        typed = typing()
        gates[role].set()
        assert (await eventually(person.news)).roles == [shown]
        await eventually(lambda typed=typed: typing() > typed)
    gates["thought"].set()
    assert (await person.waits_for(reply)).roles == ["character", "guide"]


async def test_a_dead_model_is_not_waited_on_again_and_again(world):
    person = await (await world.start(model=True)).in_round_one()
    world.bot.services.cast.stage.timeout = 0.3
    world.model.script = hang
    await person.plays(DISMISSIVE["en"][:2])
    world.model.calls.clear()
    await person.says(KIND["en"][0])
    assert not world.model.calls


async def test_a_name_from_the_worry_stays_out_of_the_story(world):
    person = await (await world.start(model=True)).consenting()
    world.model.script = lambda call: (
        {"scene": "Her phone shows a message from Priya."} if call.role == "scene" else None
    )
    assert "Priya" not in (await person.begins("I let my friend Priya down and I'm a terrible person.")).text


async def test_a_restart_in_the_middle_of_a_round_carries_on_from_the_last_step(world):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = lambda call: hang(call) if call.role == "scene" else None
    reply = person.sends(KIND["en"][0])
    await eventually(lambda: len(world.model.calls_to("scene")) == 2 and "▰" in person.heard[-1].text)
    await asyncio.sleep(0.2)
    world.model.script = None
    await world.start(model=True)
    assert (await person.waits_for(reply)).roles == ["character", "scene", "character", "guide"]
    assert len(world.model.calls_to("reaction")) == 1
