"""The fault drill: `.venv/bin/python -m benchmarks.drill`. People do the exercise while everything around it breaks."""

import asyncio
import itertools
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks import audit
from benchmarks.audit import Visit
from benchmarks.faults import FIRST_CHAT, FailingModel, FailingTelegram
from benchmarks.people import Person
from benchmarks.programs import SERVE, Program, addresses, new_redis, store_in
from otherchair.agents.flows.exercise.rounds import Exercise
from otherchair.agents.models.encoder_files import prepare
from otherchair.agents.records.person import Journal, Session
from otherchair.bot import logs
from otherchair.bot.settings import load_settings
from otherchair.storage.errors import StoreUnavailable
from otherchair.storage.records import Records
from otherchair.storage.store import Store
from tests.support.redis_server import RedisServer
from tests.support.world import KIND, WORRY, serving

# The fewest messages that an exercise brings. Kills are spread over them, so all land in mid-run on any machine.
_SENDS_A_PERSON = 18
_REDIS_DOWN_SECONDS = 2
_LOOK_SECONDS = 5
_LATE_PART_SECONDS = 60
_FLOOD = 300


@dataclass(frozen=True)
class Outcome:
    problems: Counter[str]
    faults: Counter[str]
    """Those that were injected."""
    updates: int
    sends: int
    repeated_sends: int
    taken_as_late: int


async def drill(people: int, kills: int, seed: int, patience: float) -> Outcome:
    """`kills` is how often each of the gateway, a worker and Redis is killed."""
    chance, killed = Random(seed), Counter[str]()
    # A small drill fails calls more often, so that it too meets every kind of fault.
    period = min(40, 3 * people)
    telegram, model = FailingTelegram(Random(seed), period), FailingModel(Random(seed), period)
    visits = [Visit(chat) for chat in range(FIRST_CHAT, FIRST_CHAT + people)]
    async with AsyncExitStack() as stack:
        folder, redis = Path(stack.enter_context(TemporaryDirectory())), stack.enter_context(new_redis())
        urls = [await stack.enter_async_context(serving(server.app())) for server in (telegram, model)]
        settings = addresses(*urls, redis=redis) | {"OTHERCHAIR_MODEL_TIMEOUT": "3", "OTHERCHAIR_PACE": "0"}
        store = await stack.enter_async_context(store_in(redis))
        gateway, *workers = (
            Program((*SERVE, *roles.split()), settings, folder)
            for roles in ("--role gateway", "--role worker", "--role worker --role scheduler")
        )
        for program in (gateway, *workers):
            await program.start()
            stack.push_async_callback(program.kill)

        async def break_things() -> None:
            victims = [name for _ in range(kills) for name in chance.sample(("gateway", "worker", "Redis"), 3)]
            others = {
                "full disk": partial(_fill_disk, redis),
                "full Redis": partial(_fill_redis, redis),
                "flood": partial(_flood, telegram),
            }
            for name in others:
                victims.insert(chance.randrange(len(victims) + 1), name)
            for place, victim in enumerate(victims):
                sends = people * _SENDS_A_PERSON * (place + 1 + chance.random()) / (len(victims) + 2)
                while sum(map(len, telegram.received.values())) < sends:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
                if victim in others:
                    await others[victim]()
                    killed[victim] += 1
                    continue
                if victim == "Redis":
                    await _restart_redis(redis)
                else:
                    await _restart(gateway if victim == "gateway" else workers[killed["worker killed"] % 2])
                killed[f"{victim} killed"] += 1

        # This person's journal is needed at the end of their exercise.
        damaged = store.conversation(f"telegram:{FIRST_CHAT}")
        await store.connection.redis.set(damaged.record(Journal.name), store.seal(damaged, b"{}")[:-1])
        with suppress(TimeoutError):
            async with asyncio.timeout(patience), asyncio.TaskGroup() as running:
                breaking = running.create_task(break_things())
                await asyncio.gather(*(_play(Person(telegram, visit.chat), visit, store) for visit in visits))
                breaking.cancel()
        with suppress(StoreUnavailable):
            killed["damaged record"] = (await store.counts()).get("records:damaged", 0)

    schedules = {"send": telegram.sends, "other Telegram call": telegram.other_calls, "model": model.faults}
    failed = Counter({f"{call} {kind}": n for call, one in schedules.items() for kind, n in one.injected.items()})
    return Outcome(
        problems=sum((audit.problems(visit, telegram.received[visit.chat]) for visit in visits), Counter()),
        faults=killed + failed,
        updates=telegram.pushed,
        sends=sum(map(len, telegram.received.values())),
        repeated_sends=sum(len(chat) - len(audit.without_repeats(chat)) for chat in telegram.received.values()),
        taken_as_late=sum(visit.taken_as_late for visit in visits),
    )


async def _play(person: Person, visit: Visit, store: Store) -> None:
    def signed(text: str) -> str:
        return f"{text[:-1]}, {person.chat}{text[-1]}"

    first, second, third, fourth, fifth = map(signed, KIND[person.language])
    # Two replies come in parts, sent without waiting, which is what puts their order to the test.
    replies = [[first, second], [third, fifth], [fourth]]
    replies += [[f"{one} {other}"] for one, other in itertools.combinations((first, third, fifth, second), 2)]
    await person.reaches_the_worry()
    written = [signed(WORRY[person.language])]
    await person.says(*written)
    while person.awaiting != "nothing":
        if person.awaiting != "reply":
            await person.moves_on()
            continue
        exercise = await _once_it_holds(written[-1], store, person)
        visit.written, visit.stored, visit.rounds_stored = [*written], _texts(exercise), len(exercise.story.exchanges)
        if not replies:
            return
        written += (parts := replies.pop(0))
        visit.taken_as_late += not await _reply(person, parts, store, exercise.asked)
    visit.journal = [entry.rounds for entry in (await _records(store, person))[Journal].entries]
    visit.finished = True


async def _reply(person: Person, parts: list[str], store: Store, asked: int) -> bool:
    """False if the bot, unsure whether its question had arrived, added this to what came before and asked again."""
    answer = asyncio.create_task(person.says(*parts))
    try:
        while not (await asyncio.wait([answer], timeout=_LOOK_SECONDS))[0]:
            now = await _exercise(store, person)
            if now and not now.busy and now.asked == asked and parts[-1] in _texts(now):
                return False
        return True
    finally:
        answer.cancel()


async def _once_it_holds(text: str, store: Store, person: Person) -> Exercise:
    """Under load a reply's last part can be stored after the next question has gone out."""
    until = time.monotonic() + _LATE_PART_SECONDS
    while True:
        exercise = await _exercise(store, person)
        assert exercise
        if text in _texts(exercise) or time.monotonic() > until:
            return exercise
        await asyncio.sleep(0.5)


def _texts(exercise: Exercise) -> list[str]:
    return "\n".join([exercise.story.worry, *(one.reply for one in exercise.story.exchanges)]).splitlines()


async def _exercise(store: Store, person: Person) -> Exercise | None:
    stack = (await _records(store, person))[Session].stack
    return next((Exercise.model_validate(one.state) for one in stack if one.flow == Exercise.name), None)


async def _records(store: Store, person: Person) -> Records:
    while True:
        try:
            return (await store.snapshot(store.conversation(f"telegram:{person.chat}"))).records
        except StoreUnavailable:
            await asyncio.sleep(0.2)


async def _restart(program: Program) -> None:
    await program.kill()
    await program.start()


async def _restart_redis(redis: RedisServer) -> None:
    redis.stop()
    await asyncio.sleep(_REDIS_DOWN_SECONDS)
    redis.start()


async def _fill_disk(redis: RedisServer) -> None:
    """The server's file can grow by a few bytes only, so its next write is torn and it stops, as on a full disk."""
    redis.limit_files(more_bytes=10)
    while redis.is_running:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    await _restart_redis(redis)


async def _fill_redis(redis: RedisServer) -> None:
    redis.command("CONFIG", "SET", "maxmemory", 1)
    await asyncio.sleep(_REDIS_DOWN_SECONDS)
    redis.command("CONFIG", "SET", "maxmemory", 0)


async def _flood(telegram: FailingTelegram) -> None:
    for number in range(_FLOOD):
        telegram.push(
            message=Person(telegram, FIRST_CHAT - 1).message() | {"text": f"and another thing, number {number}"}
        )


def main(
    people: Annotated[int, typer.Option(min=4, max=5000)] = 200,
    kills: Annotated[int, typer.Option(min=0, help="Of each of the gateway, a worker and Redis.")] = 4,
    seed: int = 1,
) -> None:
    """Run the fault drill. Exits with 1 if anything was lost, doubled, reordered, misdelivered or left unfinished."""
    logs.configure("warning")
    prepare(load_settings().otherchair_encoder_dir)
    began = time.monotonic()
    outcome = asyncio.run(drill(people, kills, seed, patience=300 + 5 * people))
    print(f"{people} people, seed {seed}, {time.monotonic() - began:.0f} s")
    print(f"{outcome.updates} updates in, {outcome.sends} sends out, {outcome.repeated_sends} of them repeats")
    print(f"{outcome.taken_as_late} replies were added to the message before, and the question asked again")
    print("Faults:", *(f"  {name}: {count}" for name, count in sorted(outcome.faults.items())), sep="\n")
    print("Problems:", *(f"  {name}: {outcome.problems[name]}" for name in audit.PROBLEMS), sep="\n")
    raise typer.Exit(bool(outcome.problems))


if __name__ == "__main__":
    typer.run(main)
