"""Each client goes through the proxy that the environment or `.env` names."""

import asyncio
import os
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from otherchair.bot.cli.doctor import doctor
from otherchair.bot.settings import env_file, proxies
from tests.commands.test_setup_and_doctor import DISCORD_TOKEN, run  # noqa: F401
from tests.support.telegram_server import TOKEN


class LocalProxy:
    """SOCKS 5 and HTTP on one port, for loopback only."""

    def __init__(self):
        self.ports = set()

    async def serve(self, reader, writer):
        first, ahead = await reader.readexactly(1), b""
        if first == b"\x05":
            await reader.readexactly((await reader.readexactly(1))[0])
            writer.write(b"\x05\x00")
            kind = (await reader.readexactly(4))[3]
            await reader.readexactly(4 if kind == 1 else (await reader.readexactly(1))[0])
            port = int.from_bytes(await reader.readexactly(2))
            writer.write(b"\x05\x00\x00\x01" + socket.inet_aton("127.0.0.1") + bytes(2))
        else:
            ahead = first + await reader.readline()
            port = urlsplit(ahead.split()[1].decode()).port
        self.ports.add(port)
        onward_reader, onward_writer = await asyncio.open_connection("127.0.0.1", port)
        onward_writer.write(ahead)
        await asyncio.gather(_relay(reader, onward_writer), _relay(onward_reader, writer))


async def _relay(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@pytest.mark.parametrize(
    ("name", "scheme"), [("ALL_PROXY", "socks5"), ("ALL_PROXY", "socks5h"), ("http_proxy", "http")]
)
async def test_all_three_clients_honour_a_proxy_in_the_env_file(run, world, monkeypatch, name, scheme):  # noqa: F811
    monkeypatch.setattr(
        os, "environ", {key: value for key, value in os.environ.items() if key.lower() not in proxies.SETTINGS}
    )
    proxy = LocalProxy()
    async with await asyncio.start_server(proxy.serve, "127.0.0.1", 0) as server:
        address = f"{scheme}://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        tokens = {"TELEGRAM_BOT_TOKEN": TOKEN, "DISCORD_BOT_TOKEN": DISCORD_TOKEN}
        env_file.save({name: address, "OTHERCHAIR_MODEL": "m", "OPENAI_BASE_URL": world.model_url} | tokens)
        status, out = await run(doctor)
    assert (status, len(proxy.ports), out.count(f"is reached through {address}")) == (0, 3, 3), out


def test_a_proxys_password_is_never_shown():
    assert proxies.shown("socks5://me:secret@host:1080") == "socks5://host:1080"
