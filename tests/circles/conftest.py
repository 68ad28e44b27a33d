import pytest

from tests.support.discord_world import discord_world


@pytest.fixture
async def server(encoder, tmp_path):
    async with discord_world(encoder, tmp_path / "server") as world:
        yield world
