import asyncio

from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Role
from otherchair.bot.adapters.messages import Choice, Message
from tests.reminders.support import settled
from tests.support.discord_world import as_read, buttons_of
from tests.support.prelude import to_round_one
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY, eventually

COMMANDS = (
    *("start", "practice", "stop", "checkin", "progress", "journal", "remind"),
    *("settings", "help", "plan", "privacy", "export", "delete"),
)


async def test_every_command_is_described_in_both_languages_and_answered(world, language):
    person = await (await world.start()).person(language).consents()
    (synced,) = [call.json for call in world.env.http_requests if call.method == "PUT"]
    assert set(COMMANDS) <= {command["name"] for command in synced}
    for one in [*synced, *(option for command in synced for option in command["options"])]:
        assert len(one["description"]) <= 100
        assert len(one["description_localizations"]["ru"]) <= 100
    listing = (await person.commands("help"))[0].text
    for name in COMMANDS:
        assert ((await person.commands(name))[0].text == listing) == (name == "help")
    assert not [message for message in person.screen if message.flags.loading]


async def test_a_commands_argument_is_used_and_screened(world):
    person = await (await world.start()).person().consents()
    assert "Germany" in (await person.commands("help", country="Germany")).text
    assert "Round 1" in (await to_round_one(person, await person.commands("practice", worry=WORRY["en"]))).text
    assert (await person.commands("remind", when=CRISIS["en"])).roles[0] == "help"


async def test_peoples_words_come_back_as_text_and_ping_nobody(world):
    person = await (await world.start()).person().consents()
    await person.says("/stop")
    worry = f"@everyone <@{person.id + 1}> **I always ruin _everything at work, and I'm a failure"
    await person.says(worry)
    assert worry in as_read(person.prompt.content)
    assert "\\@everyone \\<\\@" in person.prompt.content

    member = await world.member().reaches_round_one()
    await member.says("@everyone that sounds *really hard")
    assert any(message.content.endswith("\\@everyone that sounds \\*really hard") for message in member.screen)
    bodies = [call.json.get("data", call.json) for call in world.env.http_requests if isinstance(call.json, dict)]
    assert {str(body.get("allowed_mentions")) for body in bodies if body.get("content")} == {"{'parse': []}"}


async def test_edits_media_and_pastes_are_screened_and_cost_no_round(world):
    person = await (await world.start()).person().reaches_round_one()
    backend, channel = world.env.backend, person.user.dm_channel.id

    async def uploads(name, data):
        sent = await person.user.send_dm("", attachments=backend.store_attachments(channel, [(name, data)]))
        return await person.waits_for(f"discord:{sent.id}")

    assert "emergency" in (await uploads("voice-message.ogg", b"OggS")).text
    reply = await person.user.send_dm(KIND["en"][0])
    assert "Round 2" in (await person.waits_for(f"discord:{reply.id}")).text
    await person.user.edit(reply, KIND["en"][1])
    await eventually(lambda: "edited" in person.heard.text)
    person.news()
    paste = "The bus was late and the office was cold again today. " * 90 + CRISIS["en"]
    assert (await uploads("message.txt", paste.encode())).roles[0] == "help"

    other = world.person()
    await other.user.edit(await other.user.send_dm("hello"), CRISIS["en"])
    await eventually(lambda: "help" in other.heard.roles)


async def test_long_text_and_many_buttons_are_spread_over_messages(world):
    person = (await world.start()).person()
    route = Route(lane=world.adapter.lane, address=f'{{"kind":"private","user":{person.id}}}')
    buttons = [Choice(id=f"choice.{number}", label="я" * 90) for number in range(30)]
    await world.adapter.send(route, Message(role=Role.SYSTEM, text="*_" * 950, language="ru", buttons=buttons), None)
    assert "".join(as_read(message.content) for message in person.screen) == "*_" * 950
    assert [len(row.children) for message in person.screen for row in message.components] == [5] * 6


async def test_a_reminder_set_in_a_server_comes_by_direct_message_past_someone_unreachable(world):
    await world.start()
    gone, member = world.member(), world.member()
    for one in (gone, member):
        await one.consents()
        await one.commands("remind", when="9pm UTC+4")
        assert any("I'll remind you" in message.content for message in one.screen)
    gone.closes_direct_messages()
    await world.skip(
        seconds=(await world.bot.store.due_by(world.clock().replace(year=2999)))[0].at - world.clock().timestamp() + 1
    )
    await settled(world)
    assert "Stop reminders" in buttons_of(member.direct_messages[-1])
    assert "Reminders are off" in (await member.goes_to_direct_messages().presses("Stop reminders")).text

    redis = world.bot.store.connection.redis
    async with asyncio.timeout(world.patience):
        while not await redis.keys("oc:*:held"):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    gone.news()
    assert "turned your reminder off" in (await gone.says("/privacy"))[0].text


async def test_with_redis_down_a_crisis_is_answered_and_no_message_is_lost(world, redis_server):
    await world.start(redis_url=redis_server.url)
    calm, distressed = await world.person().reaches_round_one(), await world.member().reaches_round_one()
    redis_server.stop()
    reply = await calm.user.send_dm(KIND["en"][0])
    await distressed.writes(CRISIS["en"])
    await eventually(lambda: "findahelpline.com" in distressed.screen[-1].content)
    await asyncio.to_thread(redis_server.start)
    assert "Round 2" in (await calm.waits_for(f"discord:{reply.id}")).text
    assert (await distressed.waits_for(world.last_event)).roles == ["help", "help"]


async def test_help_is_sent_again_when_discord_says_that_messages_are_opened_too_fast(world):
    person = await (await world.start()).person().consents()
    world.env.inject_error("POST", f"/channels/{person.user.dm_channel.id}/messages", status=400, code=40003)
    assert holds((await person.says(CRISIS["en"])).text, "first-aid-0")


async def test_a_refused_send_is_not_retried_and_holds_up_nothing(world):
    person = await (await world.start()).person().consents()
    path, before = f"/channels/{person.user.dm_channel.id}/messages", len(world.env.http_requests)
    world.env.inject_error("POST", path, status=400, code=50035)
    assert not holds((await person.says("/privacy")).text, "privacy")
    assert "on your mind" in person.screen[-1].content
    assert sum(call.path == path for call in world.env.http_requests[before:]) == 2
