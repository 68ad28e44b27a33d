"""The `otherchair` command. Heavy imports wait until a command needs them, so that `--help` is quick."""

import asyncio
import signal
import sys
import warnings
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from io import TextIOWrapper
from typing import TYPE_CHECKING, Annotated, Any

import typer

from otherchair.agents.models.encoder_files import EncoderUnavailable, converted_folder
from otherchair.bot import logs
from otherchair.bot.lab.cli import lab
from otherchair.bot.line_tools import answer_lines, text_field
from otherchair.bot.settings import Settings, SettingsError, load_settings
from otherchair.safety.datafile import DataError
from otherchair.storage.errors import StoreError

if TYPE_CHECKING:
    from otherchair.bot.wiring import Parts

app = typer.Typer(
    help="Role-reversal exercises in a chat.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
key = typer.Typer(help="The secret key that encrypts stored data.", no_args_is_help=True)
app.add_typer(key, name="key")
app.add_typer(lab, name="lab")

_NO_PLATFORM = """\
No platform has a token yet. For Telegram:
  1. Open https://t.me/BotFather and send /newbot.
  2. Put the token it gives you in a file named .env, as TELEGRAM_BOT_TOKEN=123456:ABC...
  3. Run this again.
`otherchair chat` needs no token."""

_now = partial(datetime.now, UTC)


@app.command()
def chat(
    jsonl: Annotated[bool, typer.Option("--jsonl", help="Read and write lines of JSON, for scripts.")] = False,
) -> None:
    """Do the exercise in this terminal."""
    from otherchair.bot.adapters.jsonl import JsonLinesAdapter
    from otherchair.bot.adapters.terminal import TerminalAdapter
    from otherchair.bot.opening import open_encoder
    from otherchair.bot.strings import FluentStrings
    from otherchair.bot.wiring import Parts

    settings, strings = _start("warning"), FluentStrings()
    adapter = JsonLinesAdapter(_now) if jsonl else TerminalAdapter(strings, _now)
    on_progress = None
    settings.otherchair_messages_per_minute = 0
    if isinstance(adapter, TerminalAdapter) and adapter.interactive:
        on_progress = adapter.on_progress
    else:
        settings.otherchair_pace = 0
    encoder = partial(open_encoder, settings, on_progress)
    _run(settings, Parts([adapter], strings, encoder, converted_folder().is_dir(), lane=adapter.lane))


@app.command()
def serve() -> None:
    """Run the bot on every platform that has a token."""
    from otherchair.bot.adapters.telegram import TelegramAdapter
    from otherchair.bot.opening import open_encoder
    from otherchair.bot.strings import FluentStrings
    from otherchair.bot.wiring import Parts

    settings, strings = _start("info"), FluentStrings()
    if settings.discord_bot_token:
        typer.echo("Warning: DISCORD_BOT_TOKEN is set, but this version does not run on Discord.", err=True)
    if not settings.telegram_bot_token:
        raise SettingsError(_NO_PLATFORM)
    # The library announces a change to `retry_after` on every 429; the adapter takes either form.
    warnings.filterwarnings("ignore", message=".*retry_after.*")
    adapter = TelegramAdapter(settings.telegram_bot_token.get_secret_value(), settings.telegram_api_url, strings, _now)
    _run(settings, Parts([adapter], strings, partial(open_encoder, settings), converted_folder().is_dir()))


@app.command()
def screen() -> None:
    """Screen lines of {"text"} for risk, as the bot does. Gives lines of {"level", "topic"}."""
    from otherchair.bot.opening import open_encoder
    from otherchair.safety.screen import Screen

    local = Screen(open_encoder(load_settings()))

    def assess(row: dict[str, Any]) -> dict[str, Any]:
        context: Any = row.get("context") or "worry"
        if context not in ("worry", "reply"):
            raise ValueError('"context" must be "worry" or "reply"')
        return local.assess(text_field(row, "text"), context).model_dump(mode="json")

    answer_lines(assess)


@app.command()
def referrals() -> None:
    """Print how many crisis conversations there have been each year."""
    from otherchair.bot.opening import open_store

    async def counts() -> dict[str, int]:
        async with open_store(load_settings()) as store:
            return await store.counts()

    counted = asyncio.run(counts())
    years = {name.removeprefix("referrals:"): counted[name] for name in counted if name.startswith("referrals:")}
    for year, count in sorted(({str(_now().year): 0} | years).items()):
        typer.echo(f"{year}: {count}")


@key.command()
def new() -> None:
    """Print a new random key."""
    from otherchair.storage.cipher import new_secret

    typer.echo(new_secret())


@key.command()
def rotate() -> None:
    """Re-encrypt everything from OTHERCHAIR_OLD_SECRET_KEY to OTHERCHAIR_SECRET_KEY."""
    from otherchair.bot.opening import open_store, scrub_file
    from otherchair.storage import upkeep

    settings = load_settings()
    if not (settings.otherchair_secret_key and settings.otherchair_old_secret_key):
        raise SettingsError("Set OTHERCHAIR_OLD_SECRET_KEY to the key in use, and OTHERCHAIR_SECRET_KEY to a new one.")

    async def reseal() -> int:
        async with open_store(settings) as store:
            changed = await upkeep.reseal(store)
            await scrub_file(settings, store)
            return changed

    typer.echo(f"Re-encrypted {asyncio.run(reseal())} values. OTHERCHAIR_OLD_SECRET_KEY can now be removed.")


def _start(log_level: str) -> Settings:
    settings = load_settings()
    logs.configure(settings.otherchair_log_level or log_level)
    return settings


def _run(settings: Settings, parts: "Parts") -> None:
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


def main() -> None:
    from otherchair.bot.adapters.base import PlatformError

    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    logs.configure("warning")
    try:
        app()
    except (SettingsError, StoreError, DataError, EncoderUnavailable, PlatformError) as error:
        sys.exit(str(error))
