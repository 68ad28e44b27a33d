"""Ollama on loopback, serving SmolLM2 from its published weights."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import platformdirs
import pytest
from huggingface_hub import hf_hub_download

from tests.support.redis_server import free_port

REPOSITORY = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
NAME = "smollm2-1.7b"
_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "model.safetensors")


@contextmanager
def ollama_serving():
    """Gives the base URL. The imported model is kept in the user's cache."""
    assert shutil.which("ollama"), "this test needs `ollama` on PATH"
    cache, host = platformdirs.user_cache_path("otherchair-tests"), f"127.0.0.1:{free_port()}"
    environment = os.environ | {"OLLAMA_HOST": host, "OLLAMA_MODELS": str(cache / "models"), "OLLAMA_NO_CLOUD": "1"}

    def succeeds(*arguments):
        return subprocess.run(["ollama", *arguments], env=environment, capture_output=True).returncode == 0

    server = subprocess.Popen(
        ["ollama", "serve"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    try:
        assert any(succeeds("list") or time.sleep(0.5) for _ in range(120)), "Ollama did not start"
        if not succeeds("show", NAME):
            folder = _downloaded(cache / "download")
            (folder / "Modelfile").write_text(f"FROM {folder}\n")
            assert succeeds("create", NAME, "--quantize", "q8_0", "--file", str(folder / "Modelfile"))
            shutil.rmtree(folder)
        yield f"http://{host}/v1"
    finally:
        server.terminate()
        server.wait()


def _downloaded(folder):
    try:
        for name in _FILES:
            hf_hub_download(REPOSITORY, name, local_dir=folder)
    except Exception as error:
        pytest.skip(
            f"!!! THE REAL MODEL WAS NOT TESTED: {REPOSITORY} cannot be downloaded ({type(error).__name__}) !!!"
        )
    return folder
