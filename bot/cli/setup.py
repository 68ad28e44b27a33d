"""`otherchair setup`. Each answer is saved once it has been checked, so stopping half-way loses nothing."""

import asyncio
import os
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import typer
from pydantic import SecretStr, ValidationError

from otherchair.bot.cli.doctor import show
from otherchair.bot.settings import OPENAI, Settings, env_file, read_settings
from otherchair.safety.common import countries

if TYPE_CHECKING:
    from otherchair.bot.cli.doctor_checks import Finding

_Answers = dict[str, str]
_Check = Callable[[Settings], Coroutine[Any, Any, list["Finding"]]]

_WRITERS = """\
Who writes the stories?
  1. Nobody: use the written ones. Free, and nothing that people type goes to a model.
  2. A model at OpenAI. Stories fit each person; you pay for use (docs/models.md has prices).
  3. A model on this computer, which I will look for, or on another OpenAI-compatible server."""
_NO_SERVER = "No model server is running here. `make local-model`, in another terminal, starts one that needs no key."
_SLOW_TIMEOUT = 120
_OPENAI_KEY = "Make a key at https://platform.openai.com/api-keys, and add some credit to the account."


def setup() -> None:
    """Ask for tokens and a model, check them, and write them to .env."""
    from otherchair.bot.app.platforms import TOKEN_STEPS
    from otherchair.bot.cli import doctor_checks

    # Before the first question, so that nobody fetches a token only to hear that it cannot be saved.
    _present()
    env_file.save({})
    typer.echo(f"Your answers go to {env_file.FILE.resolve()}, which only you can read.")
    typer.echo("You need one platform, or both. Tokens and keys stay hidden when you paste them.")
    for platform, check in (("Telegram", doctor_checks.telegram), ("Discord", doctor_checks.discord)):
        typer.secho(f"\n{platform}", bold=True)
        name = f"{platform.upper()}_BOT_TOKEN"
        if not (getattr(_present(), name.lower()) and _keeps("the token that is set", check)):
            typer.echo(TOKEN_STEPS[platform])
            _settle(partial(_token, name), check)

    typer.secho("\nStories", bold=True)
    kept = (provider := _present().provider) and _keeps(provider, doctor_checks.model)
    if not kept and _settle(_model, doctor_checks.model):
        _save(asyncio.run(_profile(_present())))

    settings = _present()
    if settings.telegram_bot_token and (settings.otherchair_model or settings.otherchair_transcription_model):
        typer.secho("\nVoice notes", bold=True)
        if not ((transcriber := settings.options.transcriber) and _keeps(transcriber, doctor_checks.transcriber)):
            typer.echo("A speech model on the same server can turn voice notes into text. docs/models.md names some.")
            _settle(_transcriber, doctor_checks.transcriber)

    typer.secho("\nHelp lines", bold=True)
    # Answers that were scripted before this question existed end here.
    with suppress(*(() if sys.stdin.isatty() else (typer.Abort,))):
        _save(_country())

    if settings.telegram_bot_token or settings.discord_bot_token:
        typer.echo("\nDone. In this folder, `make serve` (or `otherchair serve`) starts the bot.")
    else:
        typer.echo("\nDone. With no token, `make chat` (or `otherchair chat`) runs the exercise in this terminal.")


def _present(**answers: Any) -> Settings:
    """Not `load_settings`, which refuses the half-made settings that this command is here to finish."""
    return read_settings(**answers)


def _country() -> _Answers:
    typer.echo("Until a person names their country, they can be given the help lines of yours, as a guess.")
    present = _present().otherchair_country or ""
    while answer := typer.prompt("Where do most of your people live? Enter skips", present, show_default=bool(present)):
        if code := countries.named(answer.strip(), or_code=True):
            return {"OTHERCHAIR_COUNTRY": code}
        typer.echo("I don't know that country. Type its name, or its two-letter code.")
    return {}


def _keeps(what: str, check: _Check) -> bool:
    show(asyncio.run(check(_present())))
    # Yes even after a failure: pressing Enter on a computer that is offline must not undo anything.
    return typer.confirm(f"Keep {what}?", default=True)


def _settle(ask: Callable[[], _Answers], check: _Check) -> bool:
    """Whether something was set that passed its check."""
    while answers := ask():
        if not any(answers.values()) or _passes(answers, check):
            _save(answers)
            return any(answers.values())
        if not typer.confirm("Try again?", default=True):
            if typer.confirm("Save it as it is?", default=False):
                _save(answers)
            break
    return False


def _passes(answers: _Answers, check: _Check) -> bool:
    typer.echo("Checking...")
    findings = asyncio.run(check(_present(**{name.lower(): value or None for name, value in answers.items()})))
    show(findings)
    return not any(finding.failed for finding in findings)


def _save(answers: _Answers) -> None:
    env_file.save(answers)
    for name, value in answers.items():
        if os.environ.get(name) not in (None, "", value):
            typer.echo(f"{name} is also set in this terminal, and that wins over .env; run `unset {name}`.")


def _token(name: str) -> _Answers:
    token = _typed("Paste the token, or press Enter to skip", hidden=True)
    return {name: token} if token else {}


def _model() -> _Answers:
    typer.echo(_WRITERS)
    while (choice := _typed("Choose 1, 2 or 3", default="1")) not in ("1", "2", "3"):
        typer.echo("Type one of those numbers.")
    if choice == "1":
        return {"OTHERCHAIR_MODEL": ""}
    present, address, offered = _present(), OPENAI, ""
    if choice == "2":
        typer.echo(_OPENAI_KEY)
    else:
        found = _running_here()
        address = _address(next(iter(found), "http://localhost:11434/v1"))
        offered = found.get(address, "")
    # One server's key is never offered to another.
    moved = address != present.openai_base_url
    key = _key(None if moved else present.openai_api_key, needed=choice == "2")
    while not (name := _typed("The model's name (docs/models.md suggests some)", default=offered)):
        typer.echo("It is the name in the provider's list of models.")
    answers = {"OPENAI_BASE_URL": address, "OPENAI_API_KEY": key, "OTHERCHAIR_MODEL": name}
    if address == OPENAI:
        # The costs and speeds in the docs assume it. A model that cannot do without reasoning refuses it, once.
        answers["OTHERCHAIR_REASONING"] = present.otherchair_reasoning or "none"
    return answers | ({"OTHERCHAIR_TRANSCRIPTION_MODEL": "", "OTHERCHAIR_VISION_MODEL": ""} if moved else {})


def _running_here() -> dict[str, str]:
    """Each server's address, with its first model."""
    from otherchair.bot.cli.local_servers import local_servers

    servers = asyncio.run(local_servers())
    for line in [f"Found {', '.join(one.models)} at {one.address}." for one in servers] or [_NO_SERVER]:
        typer.echo(line)
    return {one.address: one.models[0] for one in servers}


async def _profile(settings: Settings) -> _Answers:
    from otherchair.agents.library.library import Library
    from otherchair.bot.lab.simulation.profile_choice import choose_profile
    from otherchair.bot.lab.simulation.trials import model_named
    from otherchair.safety.common.language import LANGUAGES

    typer.echo("Seeing how well and how quickly it reads ten replies...")
    async with model_named(settings, settings.otherchair_model or "") as model:
        choice = await choose_profile(model, Library(), LANGUAGES)
    typer.echo(str(choice))
    if not choice.slow or settings.otherchair_model_timeout >= _SLOW_TIMEOUT:
        return {"OTHERCHAIR_PROFILE": choice.profile}
    typer.echo(f"OTHERCHAIR_MODEL_TIMEOUT={_SLOW_TIMEOUT}: the bot will wait that long before it uses a written line.")
    return {"OTHERCHAIR_PROFILE": choice.profile, "OTHERCHAIR_MODEL_TIMEOUT": str(_SLOW_TIMEOUT)}


def _address(likeliest: str) -> str:
    while True:
        address = _typed("The server's address", default=likeliest)
        try:
            return Settings(openai_base_url=address).openai_base_url
        except ValidationError:
            typer.echo("It should start with http:// or https://.")


def _key(present: SecretStr | None, needed: bool) -> str:
    otherwise = ", or press Enter to keep the present one" if present else "" if needed else ", or press Enter for none"
    while True:
        key = _typed(f"Paste the key{otherwise}", hidden=True) or (present.get_secret_value() if present else "")
        if key or not needed:
            return key


def _transcriber() -> _Answers:
    return {"OTHERCHAIR_TRANSCRIPTION_MODEL": _typed("Its name, or press Enter for no voice notes")}


def _typed(question: str, default: str = "", hidden: bool = False) -> str:
    while True:
        hide = hidden and sys.stdin.isatty()
        answer: str = typer.prompt(question, default=default, show_default=bool(default), hide_input=hide)
        if env_file.is_plain(answer := answer.strip().strip("'\"")):
            return answer
        typer.echo("That has a space or a sign that does not belong; copy only the value itself.")
