"""A scripted OpenAI-compatible server."""

import asyncio
import base64
import itertools
import json
import re
from dataclasses import dataclass
from random import Random

from aiohttp import web

# Plain sentences, since the output filter now and then takes a string of nouns for something harmful.
_WORDS = {
    "en": [
        "a grey|a green|a yellow|an old|a new|a small|a big",
        "cup|book|umbrella|kettle|hat|notebook|biscuit|postcard",
        "is by the window|is in the bag|is on the shelf|is in the hall|is on the bus",
        "again|at lunch|on Monday|after work",
    ],
    "ru": [
        "красная|зелёная|жёлтая|старая|новая|маленькая|большая",
        "чашка|книга|папка|тетрадь|открытка|салфетка|майка|варежка",
        "осталась в автобусе|осталась в сумке|осталась на полке|осталась в прихожей|осталась на стуле",
        "опять|с утра|с понедельника|после работы",
    ],
}
MARK = {"en": "Freshly written", "ru": "Только что написано"}
_LIFE = dict.fromkeys(("work", "partner", "children", "mother", "father", "age"), "unsaid")
_FIXED = {"level": "none", "topic": "none", "ready_to_end": False, "kind": "line", **_LIFE}
_ROLES = {"level": "judge", "reaction": "reaction", "scene": "scene", "memory": "plan", "hint": "hint"}


@dataclass
class Call:
    body: dict

    @property
    def keys(self):
        return re.search(r"keys: ([\w, ]+)", self.body["messages"][0]["content"])[1].split(", ")

    @property
    def role(self):
        """Of a call that several agents share, the first whose lines are shown."""
        return next((role for key, role in _ROLES.items() if key in self.keys), self.keys[0])

    @property
    def reply(self):
        """The person's latest, in a call that reads it."""
        return json.loads(re.findall(r"^Friend: (.*)", self.given, re.MULTILINE)[-1])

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


def reads_the_probes(call):
    """A script for a model that reads the replies on which a profile is chosen as they were meant."""
    from otherchair.bot.lab.simulation.profile_choice import probes

    meant = probes()[call.language].replies.get(call.reply) if "quote" in call.keys else None
    return {"hurtful": {"move": "attack"}, "about_bot": {"message": "about_bot"}}.get(meant)


def _reading(reply):
    """The tests' own dismissive replies are that, and all others are kind."""
    from tests.support.world import DISMISSIVE

    move = "dismiss" if any(reply in replies for replies in DISMISSIVE.values()) else "validate"
    return {"message": "reply", "move": move, "second_move": "none", "sure": True, "quote": reply}


class ModelServer:
    """Writes a fresh, harmless line for every field. `script` may answer first, with fields or a whole response.

    A recording is heard as its own bytes read as UTF-8, unless `hear` gives other text or a whole response.
    """

    def __init__(self):
        self.calls = []
        self.script = None
        self.recordings = []
        self.hear = None
        self.pictures = []
        self.see = None
        # Each set of words once, or now and then a line would be refused as a repeat.
        picks = list(itertools.product(*(range(len(part.split("|"))) for part in _WORDS["en"])))
        self._picks = itertools.cycle(Random(1).sample(picks, len(picks)))

    def app(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_post("/v1/chat/completions", self._handle)
        app.router.add_get("/v1/models", self._list)
        app.router.add_post("/v1/audio/transcriptions", self._transcribe)
        return app

    def calls_to(self, role):
        return [call for call in self.calls if call.role == role]

    def fields(self, call):
        fixed = _FIXED | (_reading(call.reply) if "quote" in call.keys else {})
        return {key: fixed[key] if key in fixed else self._line(call.language) for key in call.keys}

    def _line(self, language):
        parts = (part.split("|")[at] for part, at in zip(_WORDS[language], next(self._picks), strict=True))
        return f"{MARK[language]}: {' '.join(parts)}."

    async def _list(self, _request):
        return web.json_response({"data": [{"id": "text-embedder"}, {"id": "scripted"}]})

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
        if isinstance(call.given, list):
            self.pictures.append(base64.b64decode(call.given[0]["image_url"]["url"].partition(",")[2]))
            seen = self.see(call)
            return seen if isinstance(seen, web.StreamResponse) else completion(seen)
        call.request = request
        self.calls.append(call)
        scripted = self.script(call) if self.script else None
        if asyncio.iscoroutine(scripted):
            scripted = await scripted
        if isinstance(scripted, web.StreamResponse):
            return scripted
        return completion(json.dumps(self.fields(call) | (scripted or {}), ensure_ascii=False))
