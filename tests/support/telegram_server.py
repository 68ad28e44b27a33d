"""A small Bot API server for the real library to talk to, with offsets, limits and injected faults."""

import asyncio
import json
import re
from collections import defaultdict
from urllib.parse import unquote

from aiohttp import ClientSession, web

TOKEN = "123456:test-token-kept-out-of-logs"
BOT = {"id": 123456, "is_bot": True, "first_name": "Otherchair", "username": "otherchair_test_bot"}

# Method: (required, optional) parameters. A test checks this table against the published specification.
METHODS = {
    "getMe": ((), ()),
    "deleteWebhook": ((), ()),
    "setWebhook": (("url",), ("allowed_updates", "secret_token")),
    "getWebhookInfo": ((), ()),
    "getFile": (("file_id",), ()),
    "setMyCommands": (("commands",), ("language_code",)),
    "getUpdates": ((), ("offset", "timeout", "allowed_updates")),
    "sendMessage": (("chat_id", "text"), ("entities", "reply_markup", "link_preview_options", "message_thread_id")),
    "editMessageText": ((), ("chat_id", "message_id", "text", "entities", "reply_markup", "link_preview_options")),
    "editMessageReplyMarkup": ((), ("chat_id", "message_id", "reply_markup")),
    "sendDocument": (("chat_id", "document"), ("caption", "reply_markup", "message_thread_id")),
    "sendPhoto": (("chat_id", "photo"), ("caption", "reply_markup", "message_thread_id")),
    "sendChatAction": (("chat_id", "action"), ("message_thread_id",)),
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
        self.shown = defaultdict(dict)
        """Each chat's messages by id, as they stand after edits."""
        self.menus = {}
        self.files = {}
        self.webhook = None
        self.webhook_status = {}
        self.date = 1
        self.blocked = set()
        self.faults = defaultdict(list)
        self.invalid_calls = []
        self._next_update = 1000
        self._polled = None, 0
        self._arrived = asyncio.Event()

    def app(self):
        app = web.Application()
        app.router.add_post("/bot{token}/{method}", self._handle)
        app.router.add_get("/file/bot{token}/voice/{name}.oga", self._download)
        return app

    def push(self, **update):
        self._next_update += 1
        self.updates.append({"update_id": self._next_update, **update})
        self._arrived.set()
        return self.updates[-1]

    def voice(self, audio, seconds=3):
        name = f"file{len(self.files)}"
        self.files[name] = audio.encode() if isinstance(audio, str) else audio
        return {"file_id": name, "file_unique_id": name, "duration": seconds, "mime_type": "audio/ogg"}

    def photo(self, picture):
        name = f"file{len(self.files)}"
        self.files[name] = picture
        return [{"file_id": name, "file_unique_id": name, "width": 64, "height": 48, "file_size": len(picture)}]

    async def post(self, update, secret=None):
        """Offers an update to the webhook once, and gives the status of the answer."""
        secret = self.webhook["secret_token"] if secret is None else secret
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        async with ClientSession() as client, client.post(self.webhook["url"], json=update, headers=headers) as answer:
            return answer.status

    def buttons(self, chat):
        """The data of every button that is still in a chat."""
        markups = [message.get("reply_markup", {}) for message in self.shown[chat].values()]
        keys = (key for markup in markups for row in markup.get("inline_keyboard", []) for key in row)
        return [key["callback_data"] for key in keys if "callback_data" in key]

    def calls_to(self, method):
        return [given for called, given in self.calls if called == method]

    def redeliver(self, update):
        self.updates.append(update | {"_again": True})
        self._arrived.set()

    def fail_next(self, method, code, description="Failed", times=1, **parameters):
        self.faults[method] += [Refused(code, description, **parameters)] * times

    async def do_request(self, url, method, request_data=None, **_timeouts):
        """Stands in for the library's transport, so that a call arrives with no HTTP in between."""
        # A real request lets other tasks run.
        await asyncio.sleep(0)
        if method == "GET":
            token, name = re.search(r"/file/bot(.+)/voice/(.+)\.oga", unquote(url)).groups()
            return self._file(token, name)
        token, called = re.search(r"/bot(.+)/(\w+)$", url).groups()
        files = {name: content for name, (_, content, _) in request_data.multipart_data.items()}
        status, body = await self._answer(token, called, request_data.json_parameters | files)
        return status, json.dumps(body).encode()

    async def _handle(self, request):
        form = await request.post()
        fields = {
            name: value.file.read() if isinstance(value, web.FileField) else value for name, value in form.items()
        }
        status, body = await self._answer(request.match_info["token"], request.match_info["method"], fields)
        return web.json_response(body, status=status)

    async def _answer(self, token, method, fields):
        given = {name: json.loads(value) if name in _JSON_FIELDS else value for name, value in fields.items()}
        self.calls.append((method, given))
        try:
            if token != TOKEN:
                raise Refused(401, "Unauthorized")
            self._validate(method, given)
            if self.faults[method]:
                raise self.faults[method].pop(0)
            if int(given.get("chat_id", 0)) in self.blocked:
                raise Refused(403, "Forbidden: bot was blocked by the user")
            return 200, {"ok": True, "result": await self._result(method, given)}
        except Refused as refusal:
            return refusal.body["error_code"], refusal.body

    async def _download(self, request):
        status, body = self._file(request.match_info["token"], request.match_info["name"])
        return web.Response(status=status, body=body)

    def _file(self, token, name):
        return (200, self.files[name]) if token == TOKEN and name in self.files else (404, b"Not Found")

    def _validate(self, method, given):
        required, optional = METHODS[method]
        length = len(given.get("text", ".").encode("utf-16-le")) // 2
        keys = [key for row in given.get("reply_markup", {}).get("inline_keyboard", []) for key in row]
        problems = {
            "wrong parameters": not set(required) <= set(given) <= {*required, *optional},
            "message is too long": length > 4096,
            "message text is empty": not given.get("text", ".").strip(),
            "caption is too long": len(given.get("caption", "").encode("utf-16-le")) // 2 > 1024,
            "bad secret token": not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", given.get("secret_token", "a")),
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
        if method in ("setWebhook", "deleteWebhook"):
            self.webhook = given or None
        if method == "getWebhookInfo":
            url = self.webhook["url"] if self.webhook else ""
            return {"url": url, "has_custom_certificate": False, "pending_update_count": 0} | self.webhook_status
        if method == "getFile":
            if (name := given["file_id"]) not in self.files:
                raise Refused(400, "Bad Request: invalid file_id")
            size = len(self.files[name])
            return {"file_id": name, "file_unique_id": name, "file_size": size, "file_path": f"voice/{name}.oga"}
        if method == "getUpdates" and self.webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        if method == "getUpdates":
            return await self._updates(int(given.get("offset", 0)), float(given.get("timeout", 0)))
        if method == "setMyCommands":
            self.menus[given.get("language_code")] = given["commands"]
        if method in ("sendMessage", "sendDocument", "sendPhoto", "editMessageText", "editMessageReplyMarkup"):
            return self._write(method, given)
        return True

    def _write(self, method, given):
        chat, shown = self.chats[int(given["chat_id"])], self.shown[int(given["chat_id"])]
        if "document" in given:
            given["document"] = given["document"].decode("utf-8-sig")
        number = int(given.get("message_id", len(chat) + 1))
        looks = {name: given[name] for name in ("text", "caption", "reply_markup") if name in given}
        if method.startswith("edit"):
            if number not in shown:
                raise Refused(400, "Bad Request: message to edit not found")
            if "text" in given and "text" not in shown[number]:
                raise Refused(400, "Bad Request: there is no text in the message to edit")
            looks = {name: value for name, value in shown[number].items() if name != "reply_markup"} | looks
            if looks == shown[number]:
                raise Refused(400, "Bad Request: message is not modified")
        shown[number] = looks
        if method != "editMessageReplyMarkup":
            chat.append(given | {"method": method, "message_id": number})
        return {"message_id": number, "date": self.date, "chat": {"id": int(given["chat_id"]), "type": "private"}}

    async def _updates(self, offset, seconds):
        began = asyncio.get_running_loop().time()
        self.updates = [update for update in self.updates if update["update_id"] >= offset or "_again" in update]
        if not self.updates:
            self._arrived.clear()
            await asyncio.wait([waiting := asyncio.create_task(self._arrived.wait())], timeout=seconds)
            waiting.cancel()
        for update in self.updates:
            update.pop("_again", None)
        # As the real server does: an offset that is repeated within half a second shows one update.
        now, (last, at) = asyncio.get_running_loop().time(), self._polled
        self._polled = offset, began
        return self.updates[: 1 if offset and offset == last and now - at < 0.5 else 100]
