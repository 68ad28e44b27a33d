import pytest

from otherchair.bot import logs
from tests.support.discord_server import discord_server
from tests.support.discord_world import discord_world


@pytest.fixture
async def world(encoder, home):
    async with discord_world(encoder, home) as world:
        yield world


@pytest.fixture
async def server(monkeypatch):
    logs.configure("debug")
    async with discord_server(monkeypatch) as server:
        yield server
