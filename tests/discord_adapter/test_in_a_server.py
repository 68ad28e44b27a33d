"""An exercise in a server's channel, which only one member sees."""

import asyncio
from random import Random

import discord
import pytest

from tests.checkins.support import mood
from tests.support.discord_world import as_read, buttons_of
from tests.support.world import CRISIS, DISMISSIVE, KIND, WORRY, eventually

MOVE = "Move to direct messages"


async def test_a_second_member_sees_nothing_and_shares_nothing(world):
    await world.start(model=True)
    ann, ben = world.member(), world.member("ru")
    await ann.reaches_round_one()
    await ann.says(KIND["en"][0])
    await ann.says("/checkin")
    await ann.says(mood(2, 4))
    for text in ("/stop", "/journal", "/progress", "/export", "/plan", CRISIS["en"]):
        assert await ann.says(text)

    assert len(ann.screen) > 15
    assert world.channel.history(viewer=ben.actor) == []
    assert not ben.direct_messages
    assert not [call for call in world.env.http_requests if call.path.startswith(f"/channels/{world.channel.id}")]

    calls = len(world.model.calls)
    await ben.reaches_round_one()
    assert "Раунд 1" in ben.heard.text
    assert not [call for call in world.model.calls[calls:] if WORRY["en"] in call.given or KIND["en"][0] in call.given]
    assert not {message.id for message in ann.screen} & {message.id for message in ben.screen}


async def test_every_prompt_warns_that_typing_is_public_and_can_be_answered(world, language):
    member, chance = (await world.start()).member(language), Random(3)
    await member.consents()
    warning = {"en": "anything you type in the channel is public", "ru": "прочтут все"}[language]
    texts = [WORRY[language], *KIND[language], *DISMISSIVE[language][:2], "3", "?", "/practice", "/checkin", "/remind"]
    for _ in range(25):
        live = [label for label, one in buttons_of(member.prompt).items() if not one.disabled]
        if member.awaiting != "nothing":
            assert warning in member.prompt.content
            assert set(member.buttons) <= set(live)
        presses = [label for label in member.buttons if label in live]
        await (
            member.presses(chance.choice(presses))
            if presses and chance.random() < 0.5
            else member.says(chance.choice(texts))
        )
    assert not world.public()


async def test_an_exercise_outlives_the_token_and_a_restart(world):
    member = await (await world.start()).member().reaches_round_one()
    await world.skip(minutes=20)
    assert "Round 2" in (await member.says(KIND["en"][0])).text

    form = await member.actor.click(member.prompt, label="Reply")
    await world.start()
    await member.actor.submit_modal(form, {"text": KIND["en"][1]})
    assert "Round 3" in (await member.waits_for(world.last_event)).text
    await world.start()
    assert (await member.presses("Example")).roles == ["guide"]


async def overtaken_by_expiry(world):
    """The bot can send nothing until the token of a reply has run out."""
    member = await (await world.start()).member().reaches_round_one()
    world.env.inject_error("POST", "/webhooks/*", status=503, times=None)
    await member.writes(KIND["en"][0])
    await eventually(lambda: world.env.http_requests[-1].path.startswith("/webhooks"))
    await world.skip(minutes=20)
    world.env.backend.faults.clear()
    assert not await member.waits_for(world.last_event)
    return member


async def test_what_a_dead_token_could_not_carry_is_held_for_the_next_route(world):
    member = await overtaken_by_expiry(world)
    redis = world.bot.store.connection.redis
    async with asyncio.timeout(world.patience):
        while await redis.keys("oc:*:lease:*"):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert not member.direct_messages

    await world.start()
    said = await member.goes_to_direct_messages().says("/privacy")
    assert said.roles[0] == "character"
    assert said.text.index("Round 2") < said.text.index("What is stored")
    assert said.roles[-3:] == ["guide", "system", "system"]
    assert "Round 3" in (await member.says(KIND["en"][1])).text
    assert not await world.bot.store.connection.redis.keys("oc:*:held")


async def test_a_crisis_voids_the_story_that_was_held(world):
    member = await overtaken_by_expiry(world)
    assert set((await member.says(CRISIS["en"])).roles) == {"help"}
    await member.says("/privacy")
    assert "Round 2" not in member.heard.text


async def test_help_goes_by_direct_message_too(world, language):
    member = await (await world.start()).member(language).reaches_round_one()
    await member.says(CRISIS[language])
    (copy,) = await eventually(lambda: member.direct_messages)
    assert "https://findahelpline.com" in copy.content
    assert any(message.content.startswith(copy.content) for message in member.screen)

    closed = world.member(language)
    closed.closes_direct_messages()
    await closed.reaches_round_one()
    await closed.says(CRISIS[language])
    assert "findahelpline.com" in closed.screen[-2].content


async def test_help_arrives_even_if_discord_gave_up_on_the_form(world):
    member = await (await world.start()).member().reaches_round_one()
    form = await member.actor.click(member.prompt, label="Reply")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    world.env.inject_error("POST", "/webhooks/*", status=404, code=10015, times=None)
    await member.actor.submit_modal(form, {"text": CRISIS["en"]})
    await member.waits_for(world.last_event)
    first_aid, question = member.direct_messages
    assert "findahelpline.com" in first_aid.content
    assert "Yes" in buttons_of(question)


async def test_moving_to_direct_messages_brings_the_thought_along(world):
    member = await (await world.start()).member().reaches_round_one()
    thought = member.heard.by("character")[-1]
    await member.presses(MOVE)
    assert member.direct_messages[0].jump_url.endswith(member.screen[-1].content.rpartition("/")[2])
    assert any(thought in as_read(message.content) for message in member.direct_messages)
    assert "Round 2" in (await member.goes_to_direct_messages().says(KIND["en"][0])).text
    assert "public" not in member.prompt.content


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_direct_messages_are_explained_and_not_tried_for_ever(world, code):
    member = await (await world.start()).member().consents()
    member.closes_direct_messages(code)
    await member.actor.click(member.prompt, label=MOVE)
    assert "Privacy Settings" in member.screen[-1].content

    await member.commands("remind", when="9pm UTC+4")
    await eventually(lambda: "turned your reminder off" in member.screen[-1].content)
    assert "couldn't reach you" in (await member.says("/remind")).text

    await member.says("/export")
    files = [file.filename for message in member.screen for file in message.attachments]
    assert files == ["otherchair.txt", "otherchair.html"]
    assert sum(call.path == f"/channels/{member.user.dm_channel.id}/messages" for call in world.env.http_requests) == 4


async def test_a_check_in_edits_one_message_and_its_chart_is_ephemeral(world):
    member = await (await world.start()).member().consents()
    await member.says("/checkin")
    shown = len(member.screen)
    for rating in "123451234":
        await member.presses(rating)
    assert len(member.screen) == shown
    assert "10 of 10" in member.prompt.content
    await member.presses("5")
    await member.says("/progress")
    (chart,) = [message for message in member.screen if message.attachments]
    assert chart.flags.ephemeral
    assert (await chart.attachments[0].read()).startswith(b"\x89PNG")


async def test_a_mention_gets_one_neutral_pointer_and_is_screened(world):
    member, me = (await world.start()).member(), world.adapter.client.user.mention
    await member.actor.send(world.channel, CRISIS["en"])
    await member.actor.send(world.channel, f"{me} what do you do?")
    await eventually(lambda: member.screen)
    assert not member.direct_messages

    await member.actor.send(world.channel, f"{me} {CRISIS['en']}")
    await eventually(lambda: len(member.screen) == 2 and len(member.direct_messages) == 2)
    first, second = member.screen
    assert first.content == second.content
    assert "findahelpline.com" in first.content
    assert "findahelpline.com" in member.direct_messages[0].content

    other = world.member()
    await other.presses("Help lines", first)
    assert other.screen[-1].flags.ephemeral
    assert [(m.content, m.edited_at) for m in world.public() if m.author.bot] == [(first.content, None)] * 2


async def test_missing_permissions_are_named_and_an_exercise_needs_none(world):
    await world.start()
    member, bot = world.member(), world.adapter.client.user
    muted = {world.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    muted[member.actor] = discord.PermissionOverwrite(send_messages=True)
    world.channel = world.guild.create_text_channel("quiet", overwrites=muted)
    await member.actor.send(world.channel, f"{bot.mention} hello")
    (told,) = await eventually(lambda: member.direct_messages)
    assert told.content.endswith("what is missing: Send Messages.")
    await member.reaches_round_one()
