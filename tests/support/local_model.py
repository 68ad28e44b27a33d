"""SmolLM3 on loopback, started as an operator starts it."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.redis_server import free_port

NAME = "smollm3-3b"


@contextmanager
def local_model_serving():
    """Gives the port. The converted model is kept in the user's cache."""
    port, said = free_port(), ""
    command = [sys.executable, "-c", "from otherchair.bot.cli import main; main()", "local-model", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            while f"{NAME} is at" not in said and (line := server.stdout.readline()):
                said += line
            if "cannot be downloaded" in said:
                pytest.skip(f"!!! THE REAL MODEL WAS NOT TESTED: {said.splitlines()[-1]} !!!")
            assert f"{NAME} is at" in said, said
            yield port
        finally:
            server.kill()
