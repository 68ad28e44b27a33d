import pytest

from tests.support.discord_world import discord_world


@pytest.fixture
async def server(encoder, shared_store, tmp_path):
    with shared_store.at(tmp_path / "server"):
        async with discord_world(encoder, tmp_path / "server") as world:
            yield world
