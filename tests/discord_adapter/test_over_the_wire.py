"""The real library's own HTTP and websocket code, which simcord replaces."""

import asyncio
from contextlib import asynccontextmanager

import discord
import pytest

from otherchair.agents.tasks import cancelled
from otherchair.bot.adapters.base import PlatformError
from otherchair.bot.adapters.discord import DiscordAdapter, check_token
from otherchair.bot.app.wiring import Parts, running
from otherchair.bot.settings import Settings
from tests.support.discord_server import TOKEN
from tests.support.world import CRISIS, STRINGS, Clock, eventually

ANN, BEN, CAT = 700100201, 700100202, 700100203


def adapter(token=TOKEN):
    return DiscordAdapter(token, STRINGS, Clock(), personal=True)


@asynccontextmanager
async def listening():
    task = asyncio.create_task(adapter().listen(None))
    try:
        yield task
    finally:
        await cancelled(task)


@pytest.fixture
async def bot(server, encoder, tmp_path):
    settings = Settings(_env_file=None, otherchair_home=tmp_path, otherchair_secret_key="a key for tests")
    async with running(settings, Parts([adapter()], STRINGS, lambda: encoder)) as bot:
        await eventually(lambda: server.identified)
        yield bot


async def test_a_rate_limit_is_waited_out_in_its_own_chat(server, bot):
    server.rate_limit(ANN, 0.2)
    server.rate_limit(BEN, 3600)
    for user in (BEN, ANN, CAT):
        await server.direct_message(user, "/start")
    await eventually(lambda: server.chats[ANN] and server.chats[CAT])
    assert [server.tries[f"/channels/{user}/messages"] for user in (ANN, BEN, CAT)] == [2, 1, 1]
    assert not server.chats[BEN]


async def test_a_send_whose_answer_was_lost_is_shown_once_and_nothing_is_logged_of_it(server, bot, capsys):
    server.faults[f"/channels/{ANN}/messages"].append((503, {"message": "upstream timed out"}))
    await server.direct_message(ANN, CRISIS["en"])
    await eventually(lambda: server.tries[f"/channels/{ANN}/messages"] == 3)
    await eventually(lambda: len(server.chats[ANN]) == 2)
    first_aid, question = server.chats[ANN]
    assert "findahelpline.com" in first_aid["content"]
    assert "suicide" in question["content"]
    assert first_aid["allowed_mentions"] == {"parse": []}
    logged = capsys.readouterr().err
    assert "Took an event in" in logged
    assert not [secret for secret in (TOKEN, str(ANN), CRISIS["en"]) if secret in logged]


async def test_it_connects_after_an_outage_with_no_privileged_intent(server):
    server.faults["/users/@me"].append((503, {"message": "down"}))
    server.faults["/gateway/bot"].append((503, {"message": "down"}))
    server.faults["/applications/123456/commands"].append((400, {"code": 30034, "message": "too many today"}))
    async with listening():
        (identified,) = await eventually(lambda: server.identified)
    intents = discord.Intents._from_value(identified["intents"])
    assert intents.dm_messages
    assert not any((intents.message_content, intents.members, intents.presences))
    assert identified["shard"] == [0, 1]


async def test_a_crash_loop_cannot_use_up_the_days_connections(server, capsys):
    server.connections_left = 20
    async with listening():
        await eventually(lambda: "seconds=360" in capsys.readouterr().err)
        await asyncio.sleep(0.2)
    assert not server.identified


@pytest.mark.parametrize("token", ["wrong", "ключ", "two\nlines"])
async def test_a_bad_token_gives_one_sentence(server, token):
    for use in (lambda: adapter(token).listen(None), lambda: check_token(token)):
        with pytest.raises(PlatformError, match=r"^Discord does not accept DISCORD_BOT_TOKEN;[^.\n]*\.$"):
            await use()


async def test_a_token_that_is_reset_while_running_gives_the_same_sentence(server):
    async with listening() as task:
        await eventually(lambda: server.identified)
        await server.socket.close(code=4004)
        with pytest.raises(PlatformError, match="DISCORD_BOT_TOKEN"):
            await asyncio.wait_for(task, 30)


async def test_the_invite_link_asks_for_three_permissions(server):
    application = await check_token(f" {TOKEN}\n")
    assert application.name == "Otherchair"
    asked = discord.Permissions(int(application.invite_link.rpartition("permissions=")[2]))
    assert {name for name, given in asked if given} == {"read_messages", "send_messages", "send_messages_in_threads"}
    assert not server.identified

    server.faults["/users/@me"].append((503, {"message": "down"}))
    with pytest.raises(PlatformError, match="not answering"):
        await check_token(TOKEN)
