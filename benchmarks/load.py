"""One process with 500 people in mid-exercise: at a set rate under Telegram's limits, and flat out without them."""

import asyncio
import itertools
import math
import time
from collections import deque
from random import Random

from benchmarks import baselines
from benchmarks.latency import DELAY, AllTexts, fallback_share
from benchmarks.people import Person, Turn
from benchmarks.programs import ROUNDS_ONLY, SERVE, SERVE_UNLIMITED, Program, addresses, listening, new_redis
from benchmarks.report import Report, median, percentile
from benchmarks.servers import SlowModel, Telegram
from otherchair.agents.models.encoder import Encoder
from otherchair.agents.models.encoder_files import converted_folder
from otherchair.safety.harm import HarmReader
from otherchair.safety.screen import Screen
from tests.support.world import CRISIS, serving

_PEOPLE = 500
_TARGET_RATE = 7
_ARRIVING_AT_ONCE = 20
_FLAT_OUT_AT_ONCE = 40
_IN_CRISIS = 10
# A rate is counted from here on, once rounds are ending as well as starting.
_RAMP_SECONDS = 8


class Crowd:
    """People whose turn it is to reply. Whoever has waited longest goes next."""

    def __init__(self, people: list[Person], texts: AllTexts) -> None:
        self.waiting = deque(people)
        self._texts = texts

    async def reply(self) -> Turn:
        person = self.waiting.popleft()
        turn = await person.says(self._texts[person.language].reply())
        if person.awaiting == "reply":
            self.waiting.append(person)
        return turn

    async def at_a_rate(self, rate: float, seconds: float) -> list[Turn]:
        """Replies come at random moments, whether or not the bot is keeping up."""
        chance = Random(0)

        async def later(delay: float) -> Turn | None:
            await asyncio.sleep(delay)
            # In an overload, everyone may be waiting for an answer already.
            return await self.reply() if self.waiting else None

        turns = await asyncio.gather(*(later(chance.uniform(0, seconds)) for _ in range(round(rate * seconds))))
        return [turn for turn in turns if turn]

    async def flat_out(self, seconds: float) -> list[Turn]:
        until, turns = time.monotonic() + seconds, []

        async def keep_replying(seat: int) -> None:
            await asyncio.sleep(3 * DELAY * seat / _FLAT_OUT_AT_ONCE)
            while time.monotonic() < until:
                turns.append(await self.reply())

        await asyncio.gather(*map(keep_replying, range(min(_FLAT_OUT_AT_ONCE, len(self.waiting)))))
        return turns


async def under_load(report: Report, texts: AllTexts, scale: float, rates: list[float]) -> None:
    telegram, model = Telegram(limited=False), SlowModel(texts, delay=0)
    seconds = _RAMP_SECONDS + 42 * scale
    # A refused reaction is written again, and a few of those would be the whole of the 95th percentile.
    screen, harm = Screen(), HarmReader(Encoder(converted_folder()))
    for one in texts.values():
        one.set_aside_passing(screen, harm, round(_PEOPLE * scale * 0.8), "reaction")
    with new_redis() as redis:
        async with serving(telegram.app()) as telegram_url, serving(model.app()) as model_url:
            settings = addresses(telegram_url, model_url, redis) | ROUNDS_ONLY
            async with listening(SERVE_UNLIMITED, settings | {"OTHERCHAIR_PACE": "0"}, telegram) as program:
                crowd = Crowd(await in_round_one(telegram, texts, round(_PEOPLE * scale)), texts)
                report.figure("People in mid-exercise", len(crowd.waiting))
                model.delay, flat_seconds = DELAY, _RAMP_SECONDS + 22 * scale
                turns = await crowd.flat_out(flat_seconds)
                report.figure("Without the send limit, rounds a second", best := _rate(turns, flat_seconds))
                report.figure("Without the send limit, median s to first words", median(_first_words(turns)))
                report.figure("Without the send limit, peak MB", program.peak_megabytes(), at_most=800)

            telegram.limited = True
            async with listening(baselines.command("relay"), settings, telegram):
                callers = Crowd([Person(telegram, chat) for chat in range(1, 100)], texts)
                relay = percentile(_first_words(await callers.at_a_rate(_TARGET_RATE, seconds / 4)), 95)
                report.figure(f"Bare relay at {_TARGET_RATE} a second, p95 s to first words", relay)
            async with listening(SERVE, settings, telegram) as program:
                await crowd.reply()
                for rate in rates or [_TARGET_RATE]:
                    print(f" Offered {rate:g} rounds a second for {seconds:.0f} s", flush=True)
                    await _hold(report, crowd, program, telegram, rate, seconds, relay)
                print(f" Offered {2 * best:.1f} rounds a second, twice its best, for {seconds * 0.7:.0f} s", flush=True)
                await _overload(report, crowd, program, telegram, best, seconds * 0.7, relay)


async def _hold(
    report: Report, crowd: Crowd, program: Program, telegram: Telegram, rate: float, seconds: float, relay: float
) -> None:
    cpu, own_cpu, refused = program.cpu_seconds(), time.process_time(), telegram.refused
    turns = await crowd.at_a_rate(rate, seconds)
    first_words = _first_words(turns)
    report.figure(f"Replies that the character answered, of {len(turns)}", len(first_words))
    report.figure("Rounds ended a second", _rate(turns, seconds))
    report.figure("First words, median s", median(first_words))
    report.figure("First words, p95 s", percentile(first_words, 95))
    report.figure("First words, p95, times the relay's", percentile(first_words, 95) / relay, at_most=1.5)
    report.figure("Next turn, median s", median(turn.length for turn in turns))
    report.figure("Next turn, p95 s", percentile((turn.length for turn in turns), 95))
    report.figure("Fallbacks, %", await fallback_share(program), at_most=1)
    report.figure("Turns unjudged", await program.metric("otherchair_judge_turns_total", outcome="unjudged"))
    report.figure("Sends refused with 429", telegram.refused - refused)
    report.figure("Peak MB", program.peak_megabytes(), at_most=800)
    report.figure("The bot's CPU ms a round", 1000 * (program.cpu_seconds() - cpu) / len(turns))
    report.figure("The simulation's CPU ms a round", 1000 * (time.process_time() - own_cpu) / len(turns))


async def _overload(
    report: Report, crowd: Crowd, program: Program, telegram: Telegram, best: float, seconds: float, relay: float
) -> None:
    async def in_crisis(number: int) -> float:
        await asyncio.sleep(seconds * (number + 1) / (_IN_CRISIS + 1))
        person = Person(telegram, 900_000 + number)
        turn = await person.says(CRISIS[person.language])
        return turn.messages[0].at - turn.began

    ended, refused = time.monotonic() + seconds, telegram.refused
    turns, *waits = await asyncio.gather(crowd.at_a_rate(2 * best, seconds), *map(in_crisis, range(_IN_CRISIS)))
    report.figure("Rounds ended a second", rate := _rate(turns, seconds))
    report.figure("Rounds ended, % of its best", 100 * rate / best, at_least=90)
    report.figure("First words, p95 s", percentile(_first_words(turns), 95))
    report.figure(f"Crisis help, the slowest of {_IN_CRISIS}, s", max(waits), at_most=2)
    report.figure("Sends refused with 429", telegram.refused - refused)
    slow = True
    while slow:
        waited = max(_first_words([await crowd.reply()]), default=math.inf)
        slow = waited > 1.5 * relay or bool(await program.metric("otherchair_shedding"))
    report.figure("Back to normal, s after the load ended", time.monotonic() - ended, at_most=30)
    report.figure("Peak MB", program.peak_megabytes(), at_most=800)


async def in_round_one(telegram: Telegram, texts: AllTexts, count: int) -> list[Person]:
    chats = itertools.count(1000)
    seats = asyncio.Semaphore(_ARRIVING_AT_ONCE)

    async def arrive() -> Person:
        async with seats:
            # The odd worry meets a safety question, and someone else takes that place.
            while True:
                person = Person(telegram, next(chats))
                await person.begins(texts[person.language].worry())
                if person.awaiting == "reply":
                    return person

    return await asyncio.gather(*(arrive() for _ in range(count)))


def _first_words(turns: list[Turn]) -> list[float]:
    return [turn.first_words for turn in turns if any(one.voice == "character" for one in turn.messages)]


def _rate(turns: list[Turn], seconds: float) -> float:
    start = min(turn.began for turn in turns)
    ended = [turn for turn in turns if turn.is_round and _RAMP_SECONDS < turn.messages[-1].at - start <= seconds]
    return len(ended) / (seconds - _RAMP_SECONDS)
