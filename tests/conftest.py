import os

import pytest
from hypothesis import settings

from otherchair.agents.library.library import Library
from otherchair.agents.models.encoder import Encoder
from otherchair.agents.models.encoder_files import prepare
from otherchair.bot import logs
from otherchair.bot.settings import Settings
from tests.support.command import Shell
from tests.support.redis_server import RedisServer
from tests.support.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def encoder():
    return Encoder(prepare(Settings().otherchair_encoder_dir))


@pytest.fixture(scope="session")
def library():
    return Library()


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    """A developer's own token or Redis must never be used by a test."""
    for name in os.environ:
        if name.lower() in Settings.model_fields and name != "OTHERCHAIR_ENCODER_DIR":
            monkeypatch.delenv(name)


@pytest.fixture(params=["en", "ru"])
def language(request):
    return request.param


@pytest.fixture
async def world(encoder, tmp_path):
    logs.configure("debug")
    world = World(encoder, tmp_path / "home")
    async with world.servers:
        await world.open()
        yield world
        await world.stop()
    assert not world.telegram.invalid_calls


@pytest.fixture
def redis_server(tmp_path):
    server = RedisServer(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def shell(encoder, tmp_path):
    return Shell(tmp_path)
