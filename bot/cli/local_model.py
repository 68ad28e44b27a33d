"""`otherchair local-model`."""

import os
import threading
from contextlib import suppress
from typing import Annotated

import platformdirs
import typer

from otherchair.bot.settings import SettingsError

# Beside llama.cpp's usual one, which is also the default for Telegram's webhook.
PORT = 8081
# The judge and the character are asked side by side, and the cache keeps the fixed part of each prompt.
_SLOTS, _TOKENS_A_SLOT, _CACHE_MEGABYTES = 2, 4096, 512


def local_model(port: Annotated[int, typer.Option(min=1, max=65535, help="On this computer only.")] = PORT) -> None:
    """Download SmolLM3-3B once, and serve it until Ctrl-C. It needs no key and no graphics card."""
    try:
        import xllamacpp

        from otherchair.bot.local_model.weights import NAME, WeightsUnavailable, prepared
    except ImportError:
        raise SettingsError("This needs the `local` extra: run `make local-model`, which installs it.") from None

    try:
        path = prepared(platformdirs.user_cache_path("otherchair") / NAME, typer.echo)
    except (WeightsUnavailable, OSError) as error:
        raise SettingsError(f"{error} It needs a connection and 10 GB of disk; run this again to carry on.") from None
    options = xllamacpp.CommonParams()
    options.model.path, options.model_alias = str(path), {NAME}
    options.hostnames, options.port, options.ui = ["127.0.0.1"], port, False
    options.n_parallel, options.n_ctx = _SLOTS, _SLOTS * _TOKENS_A_SLOT
    options.cache_ram_mib = _CACHE_MEGABYTES
    options.cpuparams.n_threads = options.cpuparams_batch.n_threads = os.cpu_count() or 2
    # Errors only: at other levels it may print what people wrote.
    options.verbosity = 1
    try:
        server = xllamacpp.Server(options)
    except RuntimeError:
        raise SettingsError(f"The model could not be served. Is port {port} in use? --port takes another.") from None
    typer.echo(f"{NAME} is at {server.listening_address}/v1. Leave this running, and run `make setup` beside it.")
    with suppress(KeyboardInterrupt):
        threading.Event().wait()
