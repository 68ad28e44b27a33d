"""Logging in to Discord, and connecting without using up the day's connections."""

import asyncio
import itertools
from dataclasses import dataclass

import discord
import structlog

from otherchair.bot.adapters.base import PlatformError
from otherchair.bot.adapters.discord.errors import FAILURES
from otherchair.bot.adapters.discord.permissions import LEAST
from otherchair.bot.adapters.network import connector, web_proxy
from otherchair.bot.settings.proxies import proxy_for

log = structlog.get_logger()

_BAD_TOKEN = "Discord does not accept DISCORD_BOT_TOKEN; copy it again from the Bot page of the Developer Portal."
_AUTHENTICATION_FAILED = 4004
_CHECK_SECONDS = 15
_LONGEST_BACKOFF = 120


@dataclass(frozen=True)
class Application:
    name: str
    invite_link: str


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=LEAST, scopes=("bot", "applications.commands"))


def well_formed(token: str) -> str:
    token = token.strip()
    if not (token and token.isascii() and token.isprintable()):
        raise PlatformError(_BAD_TOKEN)
    return token


async def check_token(token: str) -> Application:
    """Raises PlatformError, with a sentence that says what to mend."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            async with asyncio.timeout(_CHECK_SECONDS):
                await _log_in(client, well_formed(token))
        except discord.LoginFailure:
            raise PlatformError(_BAD_TOKEN) from None
        except FAILURES:
            raise PlatformError("Discord is not answering; check this machine's connection and try again.") from None
        assert client.user
        assert client.application_id
        return Application(client.user.name, invite_link(client.application_id))


async def stay_connected(client: discord.AutoShardedClient, token: str) -> None:
    """Once connected, the library reconnects by itself, and returns only on what cannot be mended."""
    async with client:
        for failures in itertools.count():
            try:
                if client.application_id is None:
                    await _log_in(client, token)
                await _spare_connections(await client.fetch_session_start_limits())
                await client.connect()
                return
            except discord.ConnectionClosed as error:
                refused = f"Discord closed the connection for good, with code {error.code}."
                raise PlatformError(_BAD_TOKEN if error.code == _AUTHENTICATION_FAILED else refused) from None
            except discord.LoginFailure:
                raise PlatformError(_BAD_TOKEN) from None
            except (*FAILURES, discord.GatewayNotFound) as error:
                log.warning("Discord is not answering; trying again.", error=type(error).__name__)
                await asyncio.sleep(min(_LONGEST_BACKOFF, 0.5 * 2 ** min(failures, 10)))


async def _log_in(client: discord.Client, token: str) -> None:
    proxy = proxy_for(api_address())
    client.http.connector, client.http.proxy = connector(proxy), web_proxy(proxy)
    try:
        await client.login(token)
    except FAILURES:
        # The library opens a session for each try, and closes only the last.
        await client.http.close()
        raise


async def _spare_connections(limits: discord.SessionStartLimits) -> None:
    """Discord resets the token of a bot that connects 1,000 times in a day. Its own count survives our crashes."""
    if limits.remaining < limits.total / 2:
        seconds = limits.reset_after / 1000 / max(1, limits.remaining - 10)
        log.warning("The bot has connected to Discord very often today, so it waits first.", seconds=round(seconds))
        await asyncio.sleep(seconds)


def api_address() -> str:
    return discord.http.Route.BASE
