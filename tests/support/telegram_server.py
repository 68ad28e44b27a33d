"""A small Bot API server for the real library to talk to, with offsets, limits and injected faults."""

import asyncio
import json
from collections import defaultdict

from aiohttp import web

TOKEN = "123456:test-token-kept-out-of-logs"
BOT = {"id": 123456, "is_bot": True, "first_name": "Otherchair", "username": "otherchair_test_bot"}

# Method: (required, optional) parameters. A test checks this table against the published specification.
METHODS = {
    "getMe": ((), ()),
    "deleteWebhook": ((), ()),
    "setMyCommands": (("commands",), ("language_code",)),
    "getUpdates": ((), ("offset", "timeout", "allowed_updates")),
    "sendMessage": (("chat_id", "text"), ("entities", "reply_markup", "link_preview_options")),
    "editMessageText": ((), ("chat_id", "message_id", "text", "reply_markup")),
    "sendDocument": (("chat_id", "document"), ("caption", "reply_markup")),
    "sendPhoto": (("chat_id", "photo"), ("caption", "reply_markup")),
    "sendChatAction": (("chat_id", "action"), ()),
    "answerCallbackQuery": (("callback_query_id",), ()),
}
_JSON_FIELDS = ("commands", "entities", "reply_markup", "link_preview_options", "allowed_updates")


class Refused(Exception):
    def __init__(self, code, description, **parameters):
        self.body = {"ok": False, "error_code": code, "description": description, "parameters": parameters}


class TelegramServer:
    def __init__(self):
        self.updates = []
        self.calls = []
        self.chats = defaultdict(list)
        self.menus = {}
        self.blocked = set()
        self.faults = defaultdict(list)
        self.invalid_calls = []
        self._next_update = 1000
        self._arrived = asyncio.Event()

    def app(self):
        app = web.Application()
        app.router.add_post("/bot{token}/{method}", self._handle)
        return app

    def push(self, **update):
        self._next_update += 1
        self.updates.append({"update_id": self._next_update, **update})
        self._arrived.set()
        return self.updates[-1]

    def redeliver(self, update):
        self.updates.append(update | {"_again": True})
        self._arrived.set()

    def fail_next(self, method, code, description="Failed", times=1, **parameters):
        self.faults[method] += [Refused(code, description, **parameters)] * times

    async def _handle(self, request):
        method = request.match_info["method"]
        given = {name: json.loads(v) if name in _JSON_FIELDS else v for name, v in (await request.post()).items()}
        self.calls.append((method, given))
        try:
            if request.match_info["token"] != TOKEN:
                raise Refused(401, "Unauthorized")
            self._validate(method, given)
            if self.faults[method]:
                raise self.faults[method].pop(0)
            if int(given.get("chat_id", 0)) in self.blocked:
                raise Refused(403, "Forbidden: bot was blocked by the user")
            return web.json_response({"ok": True, "result": await self._result(method, given)})
        except Refused as refusal:
            return web.json_response(refusal.body, status=refusal.body["error_code"])

    def _validate(self, method, given):
        required, optional = METHODS[method]
        length = len(given.get("text", ".").encode("utf-16-le")) // 2
        keys = [key for row in given.get("reply_markup", {}).get("inline_keyboard", []) for key in row]
        problems = {
            "wrong parameters": not set(required) <= set(given) <= {*required, *optional},
            "message is too long": length > 4096,
            "message text is empty": not given.get("text", ".").strip(),
            "caption is too long": len(given.get("caption", "")) > 1024,
            "BUTTON_DATA_INVALID": any(len(key.get("callback_data", "").encode()) > 64 for key in keys),
            "bad entities": any(one["offset"] + one["length"] > length for one in given.get("entities", [])),
        }
        for problem, found in problems.items():
            if found:
                self.invalid_calls.append((method, problem))
                raise Refused(400, f"Bad Request: {problem}")

    async def _result(self, method, given):
        if method == "getMe":
            return BOT
        if method == "getUpdates":
            return await self._updates(int(given.get("offset", 0)), float(given.get("timeout", 0)))
        if method == "setMyCommands":
            self.menus[given.get("language_code")] = given["commands"]
        if method not in ("sendMessage", "editMessageText", "sendDocument", "sendPhoto"):
            return True
        chat = self.chats[int(given["chat_id"])]
        if "document" in given:
            given["document"] = given["document"].file.read().decode("utf-8-sig")
        if "photo" in given:
            given["photo"] = given["photo"].file.read()
        number = int(given.get("message_id", len(chat) + 1))
        chat.append(given | {"method": method, "message_id": number})
        return {"message_id": number, "date": 1, "chat": {"id": int(given["chat_id"]), "type": "private"}}

    async def _updates(self, offset, seconds):
        self.updates = [update for update in self.updates if update["update_id"] >= offset or "_again" in update]
        if not self.updates:
            self._arrived.clear()
            await asyncio.wait([waiting := asyncio.create_task(self._arrived.wait())], timeout=seconds)
            waiting.cancel()
        for update in self.updates:
            update.pop("_again", None)
        return self.updates[:100]
