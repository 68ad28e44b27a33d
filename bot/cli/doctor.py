"""`otherchair doctor`."""

import asyncio
from collections.abc import Iterable
from typing import TYPE_CHECKING

import typer

from otherchair.bot.settings import load_settings

if TYPE_CHECKING:
    from otherchair.bot.cli.doctor_checks import Finding

_COLOURS = {"ok": "green", "note": "yellow", "FAIL": "red"}


def doctor() -> None:
    """Check the tokens, Redis, the key, the encoder and the model, and say how to mend each."""
    from otherchair.bot.cli import doctor_checks

    settings, failures = load_settings(), 0
    if not (settings.telegram_bot_token or settings.discord_bot_token):
        mend = "None is set, so only `otherchair chat` will run; `otherchair setup` helps you get one."
        show([doctor_checks.Finding("note", "Tokens", mend)])
    local = (doctor_checks.files, doctor_checks.store, doctor_checks.encoder)
    for check in (
        doctor_checks.proxies,
        doctor_checks.telegram,
        doctor_checks.discord,
        *local,
        doctor_checks.model,
        doctor_checks.transcriber,
        doctor_checks.viewer,
    ):
        findings = asyncio.run(check(settings))
        show(findings)
        failures += sum(finding.failed for finding in findings)
    if failures:
        typer.echo(f"\nMend the {'line' if failures == 1 else f'{failures} lines'} marked FAIL, then run this again.")
        raise typer.Exit(1)
    typer.echo("\nNothing is broken.")


def show(findings: Iterable["Finding"]) -> None:
    for one in findings:
        typer.echo(f"{typer.style(one.state.ljust(4), fg=_COLOURS[one.state])}  {one.subject}: {one.text}")
