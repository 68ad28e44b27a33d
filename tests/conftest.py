import gc
import hashlib
import os
import ssl
from functools import cache

import pytest
from hypothesis import settings

from otherchair.agents.library.library import Library
from otherchair.agents.models.encoder import Encoder
from otherchair.agents.models.encoder_files import prepare
from otherchair.bot import logs
from otherchair.bot.app import wiring
from otherchair.bot.settings import Settings
from otherchair.safety.helplines import Helplines
from tests.support.command import Shell
from tests.support.redis_server import RedisServer
from tests.support.shared_store import SharedStore
from tests.support.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    """Each start of the program in a process of its own takes seconds."""
    if "shell" in item.fixturenames:
        item.add_marker("slow")


@pytest.fixture(scope="session")
def encoder():
    return Encoder(prepare(Settings().otherchair_encoder_dir))


@pytest.fixture(scope="session")
def library():
    return Library()


@pytest.fixture(scope="session")
def shared_store(tmp_path_factory, library):
    """With it, bots also share what never changes: the built-in library and help lines, keys and certificates."""
    helplines = Helplines()
    store = SharedStore(tmp_path_factory.mktemp("home"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wiring, "Library", lambda *folders: Library(*folders) if any(folders) else library)
        patch.setattr(wiring, "Helplines", lambda *files: Helplines(*files) if any(files) else helplines)
        patch.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        patch.setattr(hashlib, "scrypt", cache(hashlib.scrypt))
        # What is loaded by now lasts to the end, so the collector need not walk it again and again.
        gc.freeze()
        yield store
    store.close()


@pytest.fixture
def home(shared_store, tmp_path):
    """A bot's folder, with an empty store that is already running."""
    with shared_store.at(tmp_path / "home"):
        yield tmp_path / "home"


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
async def world(encoder, home, request):
    logs.configure("debug")
    world = World(encoder, home, over_http=bool(request.node.get_closest_marker("over_http")))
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
