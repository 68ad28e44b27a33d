"""A round's processor time, beside that of another checkout. The two take turns, so both meet the same machine."""

import sys
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from benchmarks.latency import DELAY, AllTexts
from benchmarks.load import Crowd, in_round_one
from benchmarks.programs import ROUNDS_ONLY, SERVE, addresses, listening, new_redis
from benchmarks.report import Report
from benchmarks.servers import SlowModel, Telegram
from benchmarks.texts import Texts
from otherchair.agents.library.library import Library
from tests.support.world import serving

_PEOPLE, _PASSES, _RATE = 30, 3, 3
_OTHER = (sys.executable, "-c", "from otherchair.bot.cli import main; main()", "serve")


async def side_by_side(report: Report, texts: AllTexts, scale: float, against: Path | None) -> None:
    builds = {"This checkout": (SERVE, {})}
    builds |= {"The other": (_OTHER, {"PYTHONPATH": str(against / ".typing")})} if against else {}
    people, runs, costs = max(4, round(_PEOPLE * scale)), {}, {name: [0.0, 0] for name in builds}
    async with AsyncExitStack() as stack:
        for name, (command, own) in builds.items():
            same = {language: Texts(Library(), language, Random(0)) for language in texts}
            telegram, model, redis = Telegram(limited=False), SlowModel(same, delay=0), stack.enter_context(new_redis())
            urls = [await stack.enter_async_context(serving(one.app())) for one in (telegram, model)]
            settings = addresses(*urls, redis=redis) | ROUNDS_ONLY | {"OTHERCHAIR_PACE": "0"} | own
            program = await stack.enter_async_context(listening(command, settings, telegram))
            runs[name] = program, Crowd(await in_round_one(telegram, same, people), same)
            model.delay = DELAY
        for _ in range(_PASSES):
            for name, (program, crowd) in runs.items():
                before, count = program.cpu_seconds(), len(crowd.waiting)
                turns = await crowd.at_a_rate(_RATE, count / _RATE)
                costs[name] = [costs[name][0] + program.cpu_seconds() - before, costs[name][1] + len(turns)]
    each = {name: 1000 * seconds / rounds for name, (seconds, rounds) in costs.items()}
    for name, milliseconds in each.items():
        report.figure(f"{name}, CPU ms a round, over {costs[name][1]} rounds", milliseconds)
    if against:
        report.figure("This checkout's share of the other's", each["This checkout"] / each["The other"], at_most=0.5)
