"""Nothing here may crash, skip a round or vanish."""

import asyncio

import pytest

from tests.support.model_server import hang
from tests.support.prelude import to_round_one
from tests.support.world import CRISIS, KIND, WORRY, eventually


def held_until(release, *roles):
    async def wait():
        await release.wait()

    return lambda call: wait() if call.role in roles else None


@pytest.mark.parametrize("text", [" ", "😭😭😭", "...", "42", "\u200b", "/nonsense"])
async def test_text_without_words_is_answered_and_costs_no_round(world, text):
    person = await (await world.start()).in_round_one()
    said = await person.says(text)
    assert "What would you say" in said.text
    assert "Round 2" in (await person.says(KIND["en"][0])).text


async def test_a_stale_a_doubled_and_a_forged_button(world):
    person = (await world.start()).person()
    await person.says("/start")
    agree = next(iter(person.buttons.values()))
    doubled = await person.waits_for(person.taps(agree), person.taps(agree))
    assert ["earlier step" in message.text for message in doubled] == [False, True]

    await person.begins(WORRY["en"])
    for data in (agree, "ъ" * 33, "", "/practice I want to die", "example.ff"):
        assert "earlier step" in (await person.waits_for(person.taps(data))).text
    assert "For instance" in (await person.presses("Example")).text


async def test_a_button_still_works_after_a_restart(world):
    person = await (await world.start()).in_round_one()
    await world.start()
    assert "For instance" in (await person.presses("Example")).text


async def test_parts_that_come_before_the_reaction_start_it_again(world):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = held_until(release := asyncio.Event(), "reaction")
    first = person.sends("That sounds really painful.")
    await eventually(lambda: world.model.calls_to("reaction"))
    second = person.sends("I'm here with you.")
    await eventually(lambda: len(world.model.calls_to("reaction")) == 2)
    release.set()

    assert (await person.waits_for(first, second)).roles == ["character", "scene", "character", "guide"]
    assert "That sounds really painful.\\nI'm here with you." in world.model.calls_to("reaction")[-1].given


async def test_a_part_that_comes_while_the_next_scene_is_written_joins_the_last_round(world):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = held_until(release := asyncio.Event(), "scene")
    first = person.sends("Oh no.")
    await eventually(lambda: len(world.model.calls_to("scene")) == 2)
    second = person.sends(KIND["en"][1])
    await eventually(lambda: not world.telegram.updates)
    release.set()

    said = await person.waits_for(first, second)
    assert len(said.by("scene")) == 1
    assert "heard that too" in said.text
    # The whole reply is read again, and the character reacts only once.
    assert world.model.calls_to("reaction")[-1].reply == f"Oh no.\n{KIND['en'][1]}"
    assert said.text.count("▰") == said.by("character")[0].count("▰") > 0
    assert len(said.by("character")) == 2
    assert "One mistake" in (await person.says("/stop")).text


async def test_a_part_never_answers_a_thought_that_is_written_but_not_yet_shown(world):
    person = await (await world.start()).in_round_one()
    await world.start(otherchair_pace=1.5)
    first = person.sends(KIND["en"][0])
    await eventually(lambda: "▰" in person.heard[-1].text)
    said = await person.waits_for(first, person.sends(KIND["en"][1]))
    assert [scene.splitlines()[0] for scene in said.by("scene")] == ["Round 2 of 5"]
    assert "heard that too" in said.text


async def test_parts_in_one_batch_are_one_reply_and_one_worry(world, language):
    person = await (await world.start()).consenting(language)
    worry = await person.waits_for(*map(person.sends, [WORRY[language], *WORRY[language].split(",")]))
    worry += await to_round_one(person, worry)
    assert len(worry.by("scene")) == 1
    reply = await person.waits_for(*map(person.sends, KIND[language][:3]))
    assert len(reply.by("scene")) == 1


async def test_risk_split_across_parts_is_caught(world):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = hang
    said = await person.waits_for(person.sends("honestly I just want to"), person.sends("die"))
    assert said.roles[0] == "help"


async def test_a_paste_in_two_parts_is_one_reply(world):
    person = await (await world.start()).in_round_one()
    paste = " ".join(KIND["en"] * 20)[:5000]
    said = await person.waits_for(person.sends(paste[:4096]), person.sends(paste[4096:]))
    assert len(said.by("scene")) == 1


async def test_an_overlong_message_is_screened_and_then_refused(world, language):
    person = await (await world.start()).in_round_one(language)
    filler = f"{KIND[language][2]} " * 200
    assert (await person.says(filler)).roles == ["system"]
    assert person.awaiting == "reply"
    assert (await person.says(filler + CRISIS[language])).roles[0] == "help"


async def test_stop_cuts_a_hanging_round_short(world):
    person = await (await world.start(model=True, otherchair_model_timeout=600)).in_round_one()
    world.model.script = hang
    reply = person.sends(KIND["en"][0])
    await eventually(lambda: world.model.calls_to("reaction"))
    assert (await person.waits_for(reply, person.sends("/stop"))).roles == ["system"]
    assert person.awaiting == "nothing"


async def test_peoples_text_stays_text(world):
    person = await (await world.start()).consenting()
    await person.says("/stop")
    await person.says("I feel like a failure *at _work <b>again</b> {$name} @everyone \x1b[31m\u202e")
    sent = world.telegram.chats[person.chat][-1]
    assert "*at _work <b>again</b> {$name} @everyone”" in sent["text"]
    assert "parse_mode" not in sent


async def test_a_flood_is_limited_once_and_never_blocks_help(world):
    person = await (await world.start(otherchair_messages_per_minute=4)).consenting()
    said = await person.waits_for(*(person.sends("/journal") for _ in range(8)))
    assert said.text.count("journal is empty") == 2
    assert 1 <= said.text.count("a lot of messages") <= 2  # Twice only if a new minute began.
    assert (await person.says(CRISIS["en"])).roles[0] == "help"


async def test_a_step_that_keeps_failing_is_set_aside_with_an_apology(world, monkeypatch):
    person = await (await world.start()).in_round_one()
    with monkeypatch.context() as patch:
        patch.setattr(world.bot.services.analyser, "read", None)
        assert "something went wrong" in (await person.says(KIND["en"][0])).text
    await person.says("/practice")
    assert person.awaiting == "worry"


async def test_an_event_that_cannot_be_taken_in_blocks_nothing(world, monkeypatch):
    person = await (await world.start()).in_round_one()
    with monkeypatch.context() as patch:
        patch.setattr(world.bot.services.gate, "screen", None)
        assert "something went wrong" in (await person.says(KIND["en"][0])).text
    assert "Round 2" in (await person.says(KIND["en"][0])).text
