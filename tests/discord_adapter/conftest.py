import pytest

from tests.support.discord_world import discord_world


@pytest.fixture
async def world(encoder, tmp_path):
    async with discord_world(encoder, tmp_path / "home") as world:
        yield world
