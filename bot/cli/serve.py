"""`otherchair serve`, and running the bot until it is told to stop."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Annotated

import structlog
import typer

from otherchair.agents.models.encoder_files import converted_folder
from otherchair.bot import logs
from otherchair.bot.app.process_roles import Duty
from otherchair.bot.settings import Settings, SettingsError, env_file, load_settings

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

if TYPE_CHECKING:
    from otherchair.bot.app.wiring import Parts


def serve(
    role: Annotated[
        list[Duty] | None, typer.Option(help="Run only this part; may be repeated.", show_default="all three")
    ] = None,
) -> None:
    """Run the bot on every platform that has a token."""
    from otherchair.bot.app.platforms import adapters_for
    from otherchair.bot.app.resources import open_encoder
    from otherchair.bot.app.wiring import Parts
    from otherchair.bot.locales import FluentStrings

    settings = start("info")
    strings = FluentStrings(settings.otherchair_strings)
    duties = tuple(dict.fromkeys(role or Duty))
    adapters = adapters_for(settings, strings, partial(datetime.now, UTC)) if Duty.GATEWAY in duties else []
    encoder = partial(open_encoder, settings)
    run_bot(settings, Parts(adapters, strings, encoder, converted_folder().is_dir(), duties=duties, unattended=True))


def start(log_level: str) -> Settings:
    settings = load_settings()
    logs.configure(settings.otherchair_log_level or log_level, settings.otherchair_log_format == "json")
    for doubt in env_file.doubts(Settings.model_fields):
        structlog.get_logger().warning(doubt)
    if problem := settings.missing_file():
        raise SettingsError(problem)
    return settings


def run_bot(settings: Settings, parts: "Parts") -> None:
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_run(settings, parts))


async def _run(settings: Settings, parts: "Parts") -> None:
    """SIGTERM lets the work in hand finish. Ctrl-C, or a second SIGTERM, hands it back at once."""
    from otherchair.bot.app.wiring import running

    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert task

    def on(number: signal.Signals, action: Callable[[], object]) -> None:
        with suppress(NotImplementedError):
            loop.add_signal_handler(number, action)

    def finish() -> None:
        on(signal.SIGTERM, task.cancel)
        bot.asked_to_stop.set()

    on(signal.SIGINT, task.cancel)
    on(signal.SIGTERM, task.cancel)
    with suppress(asyncio.CancelledError):
        async with running(settings, parts) as bot:
            # What is loaded by now lives for ever, and each full collection over it would pause everyone.
            gc.freeze()
            on(signal.SIGTERM, finish)
            if (advice := settings.advice()) and settings.otherchair_log_format == "json":
                structlog.get_logger().info(advice)
            elif advice:
                typer.secho(advice, err=True, dim=True)
            await bot.until_stopped()
