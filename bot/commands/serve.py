"""`otherchair serve`, and running the bot until it is told to stop."""

import asyncio
import signal
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from otherchair.agents.models.encoder_files import converted_folder
from otherchair.bot import logs
from otherchair.bot.duties import Duty
from otherchair.bot.settings import Settings, load_settings

if TYPE_CHECKING:
    from otherchair.bot.wiring import Parts


def serve(
    role: Annotated[
        list[Duty] | None, typer.Option(help="Run only this part; may be repeated.", show_default="all three")
    ] = None,
) -> None:
    """Run the bot on every platform that has a token."""
    from otherchair.bot.opening import open_encoder
    from otherchair.bot.platforms import adapters_for
    from otherchair.bot.strings import FluentStrings
    from otherchair.bot.wiring import Parts

    settings, strings = start("info"), FluentStrings()
    duties = tuple(dict.fromkeys(role or Duty))
    adapters = adapters_for(settings, strings, partial(datetime.now, UTC)) if Duty.GATEWAY in duties else []
    encoder = partial(open_encoder, settings)
    run_bot(settings, Parts(adapters, strings, encoder, converted_folder().is_dir(), duties=duties))


def start(log_level: str) -> Settings:
    settings = load_settings()
    logs.configure(settings.otherchair_log_level or log_level)
    return settings


def run_bot(settings: Settings, parts: "Parts") -> None:
    from otherchair.bot.wiring import running

    async def run() -> None:
        task = asyncio.current_task()
        assert task
        with suppress(NotImplementedError):
            for stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
        with suppress(asyncio.CancelledError):
            async with running(settings, parts) as bot:
                if advice := settings.advice():
                    typer.secho(advice, err=True, dim=True)
                await bot.until_stopped()

    asyncio.run(run())
