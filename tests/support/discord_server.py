"""A small Discord, over real HTTP and a real websocket, for what simcord leaves out: logging in, 429s and nonces."""

import itertools
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from json import dumps

import discord
import yarl
from aiohttp import web

from tests.support.world import serving

TOKEN = "MTIzNDU2.test-token.kept-out-of-logs"
BOT = {"id": "123456", "username": "Otherchair", "discriminator": "0", "avatar": None, "bot": True}
_APPLICATION = {"id": "123456", "name": "Otherchair", "description": "", "icon": None, "owner": BOT, "verify_key": ""}


@asynccontextmanager
async def discord_server(monkeypatch):
    """Points the library at it."""
    server = DiscordServer()
    async with serving(server.app()) as url:
        server.gateway = f"ws{url.removeprefix('http')}/socket"
        monkeypatch.setattr(discord.http.Route, "BASE", url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.gateway))
        yield server


def _json(body, status=200, **headers):
    # The library reads JSON only under exactly this content type.
    return web.Response(
        body=dumps(body).encode(), status=status, headers={"Content-Type": "application/json"} | headers
    )


class DiscordServer:
    def __init__(self):
        self.chats, self.tries, self.identified = defaultdict(list), defaultdict(int), []
        self.faults = defaultdict(list)
        """By path: (status, body) to answer with next. A send that gets a 503 has been shown all the same."""
        self.connections_left, self.socket = 1000, None
        self.read_back = Counter()
        """How often each channel's history has been fetched."""
        self._ids, self._nonces, self._history = itertools.count(1), {}, defaultdict(list)

    def app(self):
        app = web.Application()
        app.router.add_get("/socket{rest:.*}", self._socket)
        app.router.add_route("*", "/{path:.*}", self._handle)
        return app

    def rate_limit(self, channel, seconds):
        self.faults[f"/channels/{channel}/messages"].append((429, {"retry_after": seconds, "global": False}))

    async def direct_message(self, user, text):
        """Each person's channel has their own id."""
        await self._dispatch("MESSAGE_CREATE", self.unheard(user, text))

    def unheard(self, user, text):
        """A direct message that the bot is not told of."""
        return self._message(user, text, BOT | {"id": str(user), "bot": False})

    async def end_session(self):
        """For good: the bot must identify again, and is replayed nothing."""
        await self.socket.send_json({"op": 9, "d": False})

    async def _handle(self, request):
        path = request.path
        self.tries[path] += 1
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        status, body = self.faults[path].pop(0) if self.faults[path] else (200, None)
        if path.endswith("/messages") and request.method == "GET":
            self.read_back[channel := int(path.split("/")[2])] += 1
            body = body or self._history[channel][::-1][: int(request.query["limit"])]
        elif path.endswith("/messages") and status in (200, 503):
            shown = self._show(int(path.split("/")[2]), await request.json())
            body = body or shown
        limits = {"total": 1000, "remaining": self.connections_left, "reset_after": 3_600_000, "max_concurrency": 1}
        answers = {
            "/users/@me": BOT,
            "/oauth2/applications/@me": _APPLICATION | {"bot_public": False, "bot_require_code_grant": False},
            "/gateway/bot": {"url": self.gateway, "shards": 1, "session_start_limit": limits},
        }
        return _json(body or answers.get(path, []), status, Via="1.1 google")

    def _show(self, channel, given):
        if not (given.get("enforce_nonce") and given["nonce"] in self._nonces):
            self.chats[channel].append(given)
            self._nonces[given.get("nonce")] = self._message(channel, given["content"], BOT)
        return self._nonces[given.get("nonce")]

    def _message(self, channel, content, author):
        number = discord.utils.time_snowflake(discord.utils.utcnow()) + next(self._ids)
        message = {"id": str(number), "channel_id": str(channel), "author": author, "content": content}
        message |= {"type": 0, "attachments": [], "embeds": [], "mentions": [], "edited_timestamp": None}
        self._history[channel].append(message)
        return message

    async def _socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            if (said := frame.json())["op"] == 1:
                await socket.send_json({"op": 11})
            elif said["op"] == 2:
                self.socket = socket
                ready = {"user": BOT, "guilds": [], "session_id": "s", "resume_gateway_url": self.gateway}
                await self._dispatch("READY", ready | {"shard": [0, 1], "application": {"id": BOT["id"], "flags": 0}})
                self.identified.append(said["d"])
        return socket

    async def _dispatch(self, event, data):
        await self.socket.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})
