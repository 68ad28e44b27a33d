"""What people write while the bot is away, through the library's own HTTP."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from otherchair.bot.adapters.discord import DiscordAdapter
from otherchair.bot.app.wiring import Parts, running
from otherchair.bot.settings import Settings
from tests.support.discord_server import TOKEN
from tests.support.world import CRISIS, STRINGS, Clock, eventually

ANN, BEN, CAT = 700100201, 700100202, 700100203


@pytest.fixture
def serve(server, encoder, tmp_path):
    @asynccontextmanager
    async def serve(hours_later=0, **given):
        settings = Settings(_env_file=None, otherchair_home=tmp_path, otherchair_secret_key="a key for tests", **given)
        clock, before = Clock(), len(server.identified)
        clock.skip(hours=hours_later)
        parts = Parts([DiscordAdapter(TOKEN, STRINGS, clock, personal=False)], STRINGS, lambda: encoder, clock=clock)
        async with running(settings, parts):
            await eventually(lambda: len(server.identified) > before)
            yield

    return serve


def heard(server, user, words):
    return sum(words in message["content"] for message in server.chats[user])


async def says(server, user, *texts):
    for text in texts:
        before = len(server.chats[user])
        await server.direct_message(user, text)
        await eventually(lambda before=before: any(one.get("components") for one in server.chats[user][before:]))
        # Until the question is recorded as shown, a typed answer is not taken for a press.
        await asyncio.sleep(0.3)


async def looked_in(server, user, times=1):
    """And has had time to answer anything that it found."""
    await eventually(lambda: server.read_back[user] >= times)
    await asyncio.sleep(1)


async def test_a_crisis_written_while_the_bot_is_down_is_answered_once(server, serve, capsys):
    async with serve():
        await says(server, ANN, "/start", "yes", "/privacy")
    before = len(server.chats[ANN])
    server.unheard(ANN, CRISIS["en"])
    async with serve():
        await eventually(lambda: heard(server, ANN, "suicide"))
    first_aid, _question = server.chats[ANN][before:]
    assert "findahelpline.com" in first_aid["content"]

    async with serve():
        await looked_in(server, ANN, times=2)
    assert len(server.chats[ANN]) == before + 2
    logged = capsys.readouterr().err
    assert not [secret for secret in (str(ANN), CRISIS["en"]) if secret in logged]


async def test_so_is_one_written_during_a_lost_connection(server, serve):
    async with serve():
        await says(server, ANN, "/start", "yes")
        server.unheard(ANN, CRISIS["en"])
        await server.end_session()
        await eventually(lambda: heard(server, ANN, "suicide"), 60)


async def test_a_chat_is_opened_only_with_consent_and_leave_to_use_the_bot(server, serve):
    async with serve():
        await says(server, ANN, "/start", "yes")
        await says(server, BEN, "/start", "yes")
        await says(server, CAT, "/start")
    async with serve(otherchair_allowed=f"{ANN},{CAT}"):
        await looked_in(server, ANN)
    assert dict(server.read_back) == {ANN: 1}


async def test_nothing_is_read_from_before_consent_or_from_over_a_day_ago(server, serve):
    server.unheard(ANN, CRISIS["en"])
    async with serve():
        await says(server, ANN, "/start", "yes")
    async with serve():
        await looked_in(server, ANN)
    server.unheard(ANN, CRISIS["en"])
    async with serve(hours_later=25):
        await looked_in(server, ANN, times=2)
    assert not heard(server, ANN, "suicide")


async def test_one_chat_that_cannot_be_read_stops_no_other(server, serve, capsys):
    async with serve():
        for user in (ANN, BEN):
            await says(server, user, "/start", "yes")
    server.faults[f"/channels/{ANN}/messages"].append((403, {"code": 50001, "message": "Missing Access"}))
    server.unheard(BEN, CRISIS["en"])
    async with serve():
        await eventually(lambda: heard(server, BEN, "suicide"))
        await eventually(lambda: "did not show some earlier" in capsys.readouterr().err)
