"""Every test that takes `store` runs on the embedded server and on a real cluster of three."""

import pytest

from otherchair.bot.app.resources import open_store
from otherchair.bot.settings import Settings
from tests.support.redis_server import RedisCluster


@pytest.fixture(scope="session")
def _cluster(tmp_path_factory):
    cluster = RedisCluster(tmp_path_factory.mktemp("cluster"))
    cluster.start()
    yield cluster
    cluster.stop()


@pytest.fixture
def cluster(_cluster):
    _cluster.empty()
    return _cluster


@pytest.fixture(params=["embedded", "cluster"])
def settings(request, tmp_path):
    url = request.getfixturevalue("cluster").url if request.param == "cluster" else None
    return Settings(_env_file=None, otherchair_home=tmp_path, otherchair_secret_key="k", redis_url=url)


@pytest.fixture
async def store(settings):
    async with open_store(settings) as store:
        assert store.connection.is_cluster == bool(settings.redis_url)
        yield store
