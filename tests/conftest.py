import pytest

from otherchair.agents.models.encoder import Encoder
from otherchair.agents.models.encoder_files import prepare


@pytest.fixture(scope="session")
def encoder():
    return Encoder(prepare())
