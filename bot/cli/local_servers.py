"""Finds a model server that is running on this computer."""

import asyncio
from dataclasses import dataclass

import aiohttp

from otherchair.bot.cli import local_model

# Our own, llama.cpp, Ollama, LM Studio, vLLM.
PORTS = (local_model.PORT, 8080, 11434, 1234, 8000)
_SECONDS = 2


@dataclass(frozen=True)
class LocalServer:
    address: str
    models: list[str]


async def local_servers() -> list[LocalServer]:
    """Asks only for the list of models, on loopback, with no key."""
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_SECONDS)) as session:
        found = await asyncio.gather(*(_server(session, f"http://127.0.0.1:{port}/v1") for port in PORTS))
    return [server for server in found if server.models]


async def _server(session: aiohttp.ClientSession, address: str) -> LocalServer:
    try:
        async with session.get(f"{address}/models", allow_redirects=False, raise_for_status=True) as response:
            names = [str(model["id"]) for model in (await response.json())["data"]]
    except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError):
        names = []
    return LocalServer(address, [name for name in names if name.isprintable() and "embed" not in name.lower()])
