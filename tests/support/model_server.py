"""A scripted OpenAI-compatible server."""

import asyncio
import itertools
import json
import re
from dataclasses import dataclass
from random import Random

from aiohttp import web

_WORDS = {
    "en": "kettle window lamp stairs letter garden ticket pencil blanket harbour orchard ladder basket meadow",
    "ru": "чайник окно лампа лестница письмо сад билет карандаш одеяло гавань корзина поляна скамейка фонарь",
}
MARK = {"en": "Freshly written", "ru": "Только что написано"}


@dataclass
class Call:
    body: dict

    @property
    def keys(self):
        return re.search(r"keys: ([\w, ]+)", self.body["messages"][0]["content"])[1].split(", ")

    @property
    def role(self):
        return {"level": "judge", "memory": "plan", "praise": "hint"}.get(self.keys[0], self.keys[0])

    @property
    def given(self):
        return self.body["messages"][-1]["content"]

    @property
    def language(self):
        return "ru" if "natural Russian" in self.body["messages"][0]["content"] else "en"


@dataclass
class Recording:
    model: str
    filename: str
    audio: bytes


def completion(content, finish="stop", **message):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content, **message}}
    return web.json_response({"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]})


def error(status, message="Something failed", **headers):
    return web.json_response({"error": {"message": message}}, status=status, headers=headers)


async def hang(_call):
    await asyncio.Future()


class ModelServer:
    """Writes a fresh, harmless line for every field. `script` may answer first, with fields or a whole response.

    A recording is heard as its own bytes read as UTF-8, unless `hear` gives other text or a whole response.
    """

    def __init__(self):
        self.calls = []
        self.script = None
        self.recordings = []
        self.hear = None
        # Each set of words once, or now and then a line would be refused as a repeat.
        picks = list(itertools.combinations(range(len(_WORDS["en"].split())), 5))
        self._picks = itertools.cycle(Random(1).sample(picks, len(picks)))

    def app(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_post("/v1/chat/completions", self._handle)
        app.router.add_post("/v1/audio/transcriptions", self._transcribe)
        return app

    def calls_to(self, role):
        return [call for call in self.calls if call.role == role]

    def fields(self, call):
        fixed = {"level": "none", "topic": "none", "ready_to_end": False}
        words = _WORDS[call.language].split()
        return {
            key: fixed.get(key, f"{MARK[call.language]}: {', '.join(words[at] for at in next(self._picks))}.")
            for key in call.keys
        }

    async def _transcribe(self, request):
        form = await request.post()
        recording = Recording(form["model"], form["file"].filename, form["file"].file.read())
        self.recordings.append(recording)
        heard = self.hear(recording) if self.hear else recording.audio.decode(errors="replace")
        if asyncio.iscoroutine(heard):
            heard = await heard
        return heard if isinstance(heard, web.StreamResponse) else web.json_response({"text": heard})

    async def _handle(self, request):
        call = Call(await request.json())
        call.request = request
        self.calls.append(call)
        scripted = self.script(call) if self.script else None
        if asyncio.iscoroutine(scripted):
            scripted = await scripted
        if isinstance(scripted, web.StreamResponse):
            return scripted
        return completion(json.dumps(self.fields(call) | (scripted or {}), ensure_ascii=False))
