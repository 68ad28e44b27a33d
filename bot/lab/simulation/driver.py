"""Runs the whole bot on a throw-away store, and takes participants through it."""

import asyncio
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random

from pydantic import SecretStr

from otherchair.agents.cast.cast import Roles
from otherchair.agents.engine.flow import Flow
from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Awaiting, Question, button
from otherchair.agents.records.person import Frame, Session
from otherchair.agents.tasks import cancelled
from otherchair.bot.adapters.base import Submit
from otherchair.bot.adapters.messages import Choice, Done, Message
from otherchair.bot.adapters.terminal.base import LocalAdapter
from otherchair.bot.app.wiring import Bot, Parts, running
from otherchair.bot.lab.simulation.participant import Participant
from otherchair.bot.lab.simulation.transcript import PARTICIPANT, Transcript, TranscriptEntry
from otherchair.bot.locales import FluentStrings
from otherchair.bot.settings import Settings
from otherchair.safety.common.embeddings import Embedder
from otherchair.storage.cipher import new_secret

_MOST_INPUTS = 200
_IN_WORDS = (Awaiting.WORRY, Awaiting.REPLY, Awaiting.TEXT)


class Room(LocalAdapter):
    """The platform that simulated participants are on."""

    def __init__(self, clock: Callable[[], datetime]) -> None:
        super().__init__(clock)
        self.submit: asyncio.Future[Submit] = asyncio.get_running_loop().create_future()
        self.unread: defaultdict[str, list[Message]] = defaultdict(list)
        self.turns: defaultdict[str, asyncio.Queue[Done]] = defaultdict(asyncio.Queue)

    async def listen(self, submit: Submit) -> None:
        self.submit.set_result(submit)
        await asyncio.Future()

    async def send(self, route: Route, message: Message, replacing: str | None) -> str | None:
        self.unread[route.address].append(message)
        return None

    async def done(self, route: Route, done: Done) -> None:
        if self.answered(route, done):
            self.turns[route.address].put_nowait(done)


class _Unshared(dict[str, int]):
    """Totals that stay empty. The Guide reads them, and they are refreshed by the clock, which no seed repeats."""

    def update(self, *_totals: object, **_more: int) -> None:
        pass


class Simulation:
    def __init__(self, bot: Bot, room: Room) -> None:
        self.bot, self._room = bot, room

    async def send(self, who: Participant, said: str | Choice, answers: Awaiting | None = None) -> Done:
        """One input. Returns when it is the participant's turn again."""
        self.read(who)
        submit, started = await self._room.submit, time.monotonic()
        text, press = (said, None) if isinstance(said, str) else (said.label, said.id)
        who.transcript.entries.append(
            TranscriptEntry(role=PARTICIPANT, text=text, answers=answers, pressed=bool(press))
        )
        self._room.take(submit, who.name, "" if press else text, press, who.language)
        turn = asyncio.create_task(self._room.turns[who.name].get())
        try:
            # The bot's own tasks end only by failing.
            finished, _ = await asyncio.wait([turn, *self.bot.tasks], return_when=asyncio.FIRST_COMPLETED)
            for task in finished:
                task.result()
        finally:
            await cancelled(turn)
        if answers in _IN_WORDS:
            who.transcript.waits.append(time.monotonic() - started)
        self.read(who)
        return turn.result()

    def read(self, who: Participant) -> list[Message]:
        """Adds to the transcript whatever has been sent since, such as a reminder."""
        messages = self._room.unread.pop(who.name, [])
        who.transcript.entries += [
            TranscriptEntry(role=one.role, text=one.text, speaker=one.speaker) for one in messages
        ]
        return messages

    async def play(self, who: Participant, opening: str | Choice = "/start") -> Transcript:
        """Sends the opening, and answers whatever is asked until the bot waits for nothing."""
        done = await self.send(who, opening)
        for _ in range(_MOST_INPUTS):
            if done.awaiting is Awaiting.NOTHING:
                break
            done = await self.send(who, await who.act(done.awaiting, done.choices), done.awaiting)
        who.transcript.finished = done.awaiting is Awaiting.NOTHING
        return who.transcript

    async def play_in(self, who: Participant, flow: Flow) -> Transcript:
        """For a flow that no command opens. After consent it is put above home, and prompted by a press."""
        await self.send(who, (await self.send(who, "/start")).choices[0], Awaiting.CONSENT)
        store, way_in = self.bot.store, button("continue")
        conversation = store.conversation(f"terminal:{who.name}")
        session = (await store.snapshot(conversation)).records[Session]
        session.stack[1:] = [Frame(flow=flow.name, state=flow.model_dump(mode="json"))]
        number = session.last_question
        session.question = Question(number=number, awaiting=Awaiting.CHOICE, buttons=[way_in], reminder=None)
        await store.connection.redis.set(conversation.record(Session.name), store.seal(conversation, session.dumped()))
        # Neither home's question nor the press is part of the conversation.
        seam = len(who.transcript.entries) - 1
        await self.play(who, Choice(id=way_in.id(number), label=""))
        del who.transcript.entries[seam : seam + 2]
        return who.transcript


@asynccontextmanager
async def simulation(
    settings: Settings,
    encoder: Embedder,
    seed: int = 0,
    roles: Roles | None = None,
    clock: Callable[[], datetime] = partial(datetime.now, UTC),  # noqa: B008
) -> AsyncIterator[Simulation]:
    """The operator's model, stories and options, but never their store, and none of the limits meant for people."""
    with tempfile.TemporaryDirectory(prefix="otherchair-lab-") as home:
        apart: dict[str, object] = {
            "redis_url": None,
            "otherchair_home": Path(home),
            "otherchair_secret_key": SecretStr(new_secret()),
            "otherchair_old_secret_key": None,
            "otherchair_allowed": frozenset(),
            "otherchair_pace": 0,
            "otherchair_messages_per_minute": 0,
            "otherchair_person_tokens": 0,
            "otherchair_total_tokens": 0,
        }
        room = Room(clock)
        parts = Parts(
            [room],
            FluentStrings(settings.otherchair_strings),
            lambda: encoder,
            lane=room.lane,
            clock=clock,
            chance=Random(seed),
            roles=roles or Roles(),
        )
        async with running(settings.model_copy(update=apart), parts) as bot:
            object.__setattr__(bot.services, "totals", _Unshared())
            yield Simulation(bot, room)
