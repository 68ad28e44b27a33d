"""The `otherchair` command. Heavy imports wait until a command needs them, so that `--help` is quick."""

import asyncio
import sys
from datetime import UTC, datetime
from functools import partial
from io import TextIOWrapper
from typing import Annotated, Any

import typer

from otherchair.agents.models.encoder_files import EncoderUnavailable, converted_folder
from otherchair.bot import logs
from otherchair.bot.cli.backup import backup, restore
from otherchair.bot.cli.doctor import doctor
from otherchair.bot.cli.json_lines import answer_lines, text_field
from otherchair.bot.cli.lab.ablate import ablate, ratings
from otherchair.bot.cli.lab.check_model import check_model
from otherchair.bot.cli.lab.classifiers import lab
from otherchair.bot.cli.lab.mechanisms import diverge, mortal
from otherchair.bot.cli.lab.simulate import simulate
from otherchair.bot.cli.lab.study import study
from otherchair.bot.cli.local_model import local_model
from otherchair.bot.cli.privacy_policy import privacy_policy
from otherchair.bot.cli.report import report
from otherchair.bot.cli.serve import run_bot, serve, start
from otherchair.bot.cli.setup import setup
from otherchair.bot.settings import SettingsError, load_settings
from otherchair.safety.common.datafile import DataError
from otherchair.storage.errors import StoreError

app = typer.Typer(
    help="Role-reversal exercises in a chat.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
key = typer.Typer(help="The secret key that encrypts stored data.", no_args_is_help=True)
app.add_typer(key, name="key")
app.add_typer(lab, name="lab")
lab.add_typer(study, name="study")

_now = partial(datetime.now, UTC)


@app.command()
def chat(
    jsonl: Annotated[bool, typer.Option("--jsonl", help="Read and write lines of JSON, for scripts.")] = False,
) -> None:
    """Do the exercise in this terminal."""
    from otherchair.bot.adapters.terminal.interactive import TerminalAdapter
    from otherchair.bot.adapters.terminal.jsonl import JsonLinesAdapter
    from otherchair.bot.app.resources import open_encoder
    from otherchair.bot.app.wiring import Parts
    from otherchair.bot.locales import FluentStrings

    settings = start("warning")
    strings = FluentStrings(settings.otherchair_strings)
    adapter = JsonLinesAdapter(strings, _now) if jsonl else TerminalAdapter(strings, _now)
    on_progress = None
    settings.otherchair_messages_per_minute = 0
    if isinstance(adapter, TerminalAdapter) and adapter.interactive:
        on_progress = adapter.on_progress
    else:
        settings.otherchair_pace = 0
    encoder = partial(open_encoder, settings, on_progress)
    run_bot(settings, Parts([adapter], strings, encoder, converted_folder().is_dir(), lane=adapter.lane))


app.command()(serve)
app.command()(setup)
app.command()(doctor)
app.command()(local_model)
app.command()(report)
app.command()(privacy_policy)
app.command()(backup)
app.command()(restore)
lab.command()(simulate)
lab.command()(ablate)
lab.command()(ratings)
lab.command()(check_model)
lab.command()(diverge)
lab.command()(mortal)


@app.command()
def screen() -> None:
    """Screen lines of {"text"} for risk, as the bot does. Gives lines of {"level", "topic"}."""
    from otherchair.bot.app.resources import open_encoder
    from otherchair.safety.screen import Screen

    local = Screen(open_encoder(load_settings()))

    def assess(row: dict[str, Any]) -> dict[str, Any]:
        context: Any = row.get("context") or "worry"
        if context not in ("worry", "reply"):
            raise ValueError('"context" must be "worry" or "reply"')
        earlier = row.get("earlier") or []
        if not isinstance(earlier, list) or not all(isinstance(one, str) for one in earlier):
            raise ValueError('"earlier" must be a list of strings')
        return local.assess(text_field(row, "text"), context, earlier).model_dump(mode="json")

    answer_lines(assess)


@app.command()
def referrals() -> None:
    """Print how many crisis conversations there have been each year."""
    from otherchair.bot.app.resources import open_store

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
    from otherchair.bot.app.resources import open_store, scrub_file
    from otherchair.storage import maintenance

    settings = load_settings()
    if not (settings.otherchair_secret_key and settings.otherchair_old_secret_key):
        raise SettingsError("Set OTHERCHAIR_OLD_SECRET_KEY to the key in use, and OTHERCHAIR_SECRET_KEY to a new one.")

    async def reseal() -> tuple[int, int]:
        async with open_store(settings) as store:
            changed = await maintenance.reseal(store)
            await scrub_file(settings, store)
            return changed, await maintenance.count_damaged(store)

    changed, damaged = asyncio.run(reseal())
    typer.echo(f"Re-encrypted {changed} values. OTHERCHAIR_OLD_SECRET_KEY can now be removed.")
    if damaged:
        typer.echo(f"Damaged records, which no key opens and which were left as they are: {damaged}.")


def main() -> None:
    from otherchair.bot.adapters.base import PlatformError

    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    logs.configure("warning")
    try:
        app()
    except (SettingsError, StoreError, DataError, EncoderUnavailable, PlatformError) as error:
        sys.exit(str(error))
