import pytest

from otherchair.bot import logs
from otherchair.bot.settings import Settings
from tests.support.model_server import ModelServer
from tests.support.world import serving


@pytest.fixture
async def model():
    logs.configure("warning")
    server = ModelServer()
    async with serving(server.app()) as url:
        server.environment = {"OTHERCHAIR_MODEL": "scripted", "OPENAI_BASE_URL": f"{url}/v1"}
        server.settings = Settings(_env_file=None, otherchair_model="scripted", openai_base_url=f"{url}/v1")
        yield server
