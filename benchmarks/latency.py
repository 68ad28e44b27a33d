"""How long one person waits on a bot that is not busy: with a model, beside the baselines, and from the library."""

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack
from random import Random

from tokenizers import Tokenizer

from benchmarks import baselines
from benchmarks.people import Person, Turn
from benchmarks.programs import ROUNDS_ONLY, SERVE, Program, addresses, listening, new_redis
from benchmarks.report import Report, median, percentile
from benchmarks.servers import SlowModel, Telegram
from benchmarks.texts import Texts
from otherchair.agents.library.library import Library
from otherchair.agents.library.stories import ROUNDS
from otherchair.agents.models.encoder import Encoder
from otherchair.agents.models.encoder_files import converted_folder
from otherchair.safety.harm import HarmReader
from otherchair.safety.screen import Screen
from otherchair.safety.verdict import Language
from tests.support.world import serving

DELAY = 1.0
AllTexts = Mapping[Language, Texts]
_AT_ONCE = 3
# Any quicker, and a round would be timed against Telegram's limit of one message per second in a chat.
_TYPING_SECONDS = 3


async def with_a_model(report: Report, texts: AllTexts, scale: float) -> None:
    exercises = max(1, round(4 * scale))
    # A refused line is written again, which would time the choice of lines and not the bot.
    screen, harm = Screen(), HarmReader(Encoder(converted_folder()))
    for one in texts.values():
        one.set_aside_passing(screen, harm, _AT_ONCE * exercises * ROUNDS // 2)
    commands = {"Otherchair": SERVE, "Bare relay": baselines.command("relay"), "In a row": baselines.command("row")}
    telegrams = {name: Telegram() for name in commands}
    unchecked = {language: Texts(Library(), language, Random(1)) for language in texts}
    models = {name: SlowModel(texts if command is SERVE else unchecked, DELAY) for name, command in commands.items()}
    turns: dict[str, list[Turn]] = {name: [] for name in commands}
    programs: dict[str, Program] = {}
    finished = 0

    async def visit(seat: int) -> None:
        nonlocal finished
        await asyncio.sleep(1.45 * seat)
        for number in range(exercises):
            person = Person(telegrams["Otherchair"], 100 + seat * 101 + number, pause=_TYPING_SECONDS)
            turns["Otherchair"] += await play(person, texts)
            finished += person.awaiting != "reply"

    async def keep_talking(name: str, chat: int) -> None:
        person = Person(telegrams[name], chat, pause=DELAY)
        while True:
            turns[name].append(await person.says(texts[person.language].reply()))

    async with AsyncExitStack() as stack:
        redis = stack.enter_context(new_redis())
        for name, command in commands.items():
            urls = [await stack.enter_async_context(serving(one[name].app())) for one in (telegrams, models)]
            settings = addresses(*urls, redis=redis) | ROUNDS_ONLY
            programs[name] = await stack.enter_async_context(listening(command, settings, telegrams[name]))
        talking = [asyncio.create_task(keep_talking(name, chat)) for name in [*commands][1:] for chat in (2, 3)]
        await asyncio.gather(*map(visit, range(_AT_ONCE)))
        for task in talking:
            task.cancel()
        fallbacks = await fallback_share(programs["Otherchair"])
        refusals = await programs["Otherchair"].metric("otherchair_model_failures_total")

    for name, timed in turns.items():
        report.figure(f"{name}, rounds timed", len(timed))
        report.figure(f"{name}, median s to first words", median(turn.first_words for turn in timed))
        report.figure(f"{name}, median s to the next turn", median(turn.length for turn in timed))
        report.figure(f"{name}, median longest silence, s", median(turn.longest_silence for turn in timed))
    ours, relay = turns["Otherchair"], turns["Bare relay"]
    ratio = median(turn.first_words for turn in ours) / median(turn.first_words for turn in relay)
    report.figure("First words, median, times the relay's", ratio, at_most=1.15)
    report.figure("Next turn, median, L", median(turn.length for turn in ours) / DELAY, at_most=2.3)
    report.figure("Next turn, slowest, L", max(turn.length for turn in ours) / DELAY)
    report.figure("Longest silence of any round, L", max(turn.longest_silence for turn in ours) / DELAY, at_most=1.3)
    report.figure("Lines refused and written again", refusals)
    report.figure("Fallbacks, %", fallbacks, at_most=1)
    report.figure(f"Exercises finished, of {_AT_ONCE * exercises}", finished)
    report.figure("Rounds an exercise", len(ours) / finished + 1)
    report.figure("Model calls a round", _calls_a_round(models["Otherchair"]), at_most=4)
    _report_spending(report, models["Otherchair"], finished)


async def from_the_library(report: Report, texts: AllTexts, scale: float) -> None:
    # With pacing off, a round is four messages at once, which Telegram's limit on one chat would hold back.
    telegram, turns = Telegram(limited=False), []
    with new_redis() as redis:
        async with serving(telegram.app()) as url:
            settings = addresses(url, redis=redis) | ROUNDS_ONLY | {"OTHERCHAIR_PACE": "0"}
            async with listening(SERVE, settings, telegram):
                for chat in range(100, 100 + max(2, round(16 * scale))):
                    turns += await play(Person(telegram, chat, pause=0.15), texts)
    report.figure("Rounds timed", len(turns))
    report.figure("A whole round, median ms", 1000 * median(turn.length for turn in turns), at_most=150)
    report.figure("A whole round, p95 ms", 1000 * percentile((turn.length for turn in turns), 95))


async def fallback_share(program: Program) -> float:
    """The percentage of all lines, shown or not, that the library wrote in the model's place."""
    lines = "otherchair_model_lines_total"
    return 100 * await program.metric(lines, source="library") / await program.metric(lines)


async def play(person: Person, texts: AllTexts) -> list[Turn]:
    """Plays up to the other chair, and gives the rounds that led to another."""
    await person.begins(texts[person.language].worry())
    turns = []
    while person.awaiting == "reply":
        turns.append(await person.says(texts[person.language].reply()))
    return [turn for turn in turns if turn.is_round]


def _calls_a_round(model: SlowModel) -> float:
    """An opening is one call, with the judge asked before the premise and again beside it."""
    openings = sum("situation" in call.keys for call in model.calls)
    return (len(model.calls) - 3 * openings) / len(model.calls_to("reaction"))


def _report_spending(report: Report, model: SlowModel, exercises: int) -> None:
    tokenizer = Tokenizer.from_file(str(converted_folder() / "tokenizer.json")).compile()
    prompts = [message["content"] for call in model.calls for message in call.body["messages"]]
    report.figure("Model calls an exercise", len(model.calls) / exercises)
    for name, written in (("Prompt", prompts), ("Answer", model.answers)):
        tokens = sum(len(tokenizer.encode(text, padding=None, truncation=None).ids) for text in written)
        report.figure(f"{name} tokens an exercise", tokens / exercises)
