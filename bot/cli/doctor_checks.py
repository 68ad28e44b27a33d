"""Tries each thing that the bot depends on, and says how to mend what fails. No secret is ever shown."""

import asyncio
import io
import sys
import time
import wave
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from otherchair.agents.cast.judge import Risk
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.cast.viewer import reads_a_screenshot
from otherchair.agents.library.library import Library
from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.models import encoder_files
from otherchair.agents.models.port import ModelFailure
from otherchair.bot.adapters.base import PlatformError
from otherchair.bot.adapters.discord.connecting import api_address
from otherchair.bot.app.own_files import slips_in_files
from otherchair.bot.app.resources import model_client, open_encoder, open_store, secret_key_file
from otherchair.bot.app.study import open_study, read_design
from otherchair.bot.locales import FluentStrings
from otherchair.bot.settings import Settings, env_file
from otherchair.bot.settings.proxies import proxy_for, shown
from otherchair.safety.common import countries
from otherchair.safety.common.datafile import DataError, load
from otherchair.safety.helplines import Helplines, Table
from otherchair.storage.connection import Connection
from otherchair.storage.errors import StoreError
from otherchair.storage.maintenance import count_damaged

if TYPE_CHECKING:
    from otherchair.agents.models.client import OpenAIModel

# A local server may have to load the model first.
_PATIENCE_TIMEOUTS = 3
_TRIES = 3
_REMEDIES = {
    "unreachable": "The server cannot be reached; start it, or check OPENAI_BASE_URL.",
    "timeout": "No answer came in time; choose a faster model, or raise OTHERCHAIR_MODEL_TIMEOUT.",
    "http_401": "The server does not accept OPENAI_API_KEY; copy it again, or make a new one.",
    "http_402": "The account has no credit; add some on the provider's billing page.",
    "http_403": "This key may not use this model, or not from this country; check its rights with the provider.",
    "http_404": "The server has no such model; check {setting}, and that OPENAI_BASE_URL ends as it should, as in /v1.",
    "http_429": "The account is out of credit or over its rate limit; check the provider's billing page.",
    "not_a_completion": "That address is not a model server; check OPENAI_BASE_URL, which usually ends in /v1.",
    "not_a_transcript": "That address is not a speech server; check OPENAI_BASE_URL, which usually ends in /v1.",
    "not_the_shape_asked_for": "The model does not answer in the form asked for; choose another (docs/models.md).",
    "answer_too_large": "The answer was over 1 MB, so that is no model server; check OPENAI_BASE_URL.",
    "cut_short": "The model's answer was cut short; set OTHERCHAIR_REASONING=low, or choose another model.",
}


@dataclass(frozen=True)
class Finding:
    state: Literal["ok", "note", "FAIL"]
    subject: str
    text: str

    @property
    def failed(self) -> bool:
        return self.state == "FAIL"


async def telegram(settings: Settings) -> list[Finding]:
    if not settings.telegram_bot_token:
        return []
    from otherchair.bot.adapters.telegram.account import look_up

    try:
        account = await look_up(settings.telegram_bot_token.get_secret_value(), settings.telegram_api_url)
    except PlatformError as error:
        return [Finding("FAIL", "Telegram", str(error))]
    found = [Finding("ok", "Telegram", f"The bot is {account.name}: {account.link}")]
    if account.reads_groups:
        mend = "It is sent every message of the groups it joins; send /setprivacy to @BotFather and choose Enable."
        found.append(Finding("note", "Telegram", mend))
    wanted = settings.telegram_webhook_url or ""
    if account.webhook != wanted:
        change = "set it" if wanted else "remove the one that is set, and poll"
        found.append(Finding("note", "Webhook", f"`otherchair serve` will {change}."))
    elif wanted and account.delivery_error:
        host, port = settings.telegram_webhook_listen
        mend = f"start the bot, and have your proxy pass TELEGRAM_WEBHOOK_URL to {host}:{port}"
        found.append(Finding("FAIL", "Webhook", f"Telegram cannot deliver ({account.delivery_error}); {mend}."))
    elif wanted:
        found.append(Finding("ok", "Webhook", "It is set, and Telegram reports no failing delivery."))
    return found


async def discord(settings: Settings) -> list[Finding]:
    if not settings.discord_bot_token:
        return []
    from otherchair.bot.adapters.discord import check_token

    try:
        account = await check_token(settings.discord_bot_token.get_secret_value())
    except PlatformError as error:
        return [Finding("FAIL", "Discord", str(error))]
    return [Finding("ok", "Discord", f"The bot is {account.name}. Add it to a server: {account.invite_link}")]


async def store(settings: Settings) -> list[Finding]:
    """An empty store is left empty, so that a key can still be chosen afterwards."""
    async with AsyncExitStack() as closing:
        try:
            connection = Connection(_redis_url(settings, closing))
            closing.push_async_callback(connection.close)
            holds_data = await connection.holds_data()
            await connection.try_writing()
            risks = await connection.risks()
        except StoreError as error:
            return [Finding("FAIL", "Redis", str(error)), Finding("note", "Key", "Not checked until Redis answers.")]
        which = "REDIS_URL answers" if settings.redis_url else f"The embedded one runs, in {settings.otherchair_home}"
        found = [Finding("ok", "Redis", f"{which}, and takes a scripted write.")]
        found += [*(Finding("note", "Redis", risk) for risk in risks), key := await _key(settings, holds_data)]
        return found + (await _contents(settings) if holds_data and not key.failed else [])


def _redis_url(settings: Settings, closing: AsyncExitStack) -> str:
    if settings.redis_url:
        return settings.redis_url.get_secret_value()
    if sys.platform == "win32":
        raise StoreError("The embedded store does not run on Windows; use Docker or WSL, or set REDIS_URL.")
    from otherchair.storage.embedded import embedded_server

    return closing.enter_context(embedded_server(settings.otherchair_home / "store"))


async def _key(settings: Settings, holds_data: bool) -> Finding:
    place = "OTHERCHAIR_SECRET_KEY" if settings.otherchair_secret_key else str(secret_key_file())
    if not holds_data and (settings.otherchair_secret_key or not settings.redis_url):
        return Finding("ok", "Key", f"Nothing is stored yet. The key will be the one in {place}; back it up.")
    try:
        async with open_store(settings):
            return Finding("ok", "Key", f"The one in {place} opens the stored data; keep a copy of it.")
    except StoreError as error:
        return Finding("FAIL", "Key", str(error))


async def _contents(settings: Settings) -> list[Finding]:
    """Whether the records open, and the study's file still has the allocation that people joined under."""
    found = []
    try:
        async with open_store(settings) as opened:
            if damaged := await count_damaged(opened):
                told = f"Damaged, and so set aside: {damaged}. Those people go on with that part empty; check the disk."
                found.append(Finding("note", "Records", told))
            if settings.otherchair_study and not any(one.failed for one in await files(settings)):
                await open_study(settings.options, opened)
    except (DataError, StoreError) as error:
        found.append(Finding("FAIL", "Study" if isinstance(error, DataError) else "Redis", str(error)))
    return found


async def proxies(settings: Settings) -> list[Finding]:
    used = {
        "Telegram": settings.telegram_bot_token and settings.telegram_api_url,
        "Discord": settings.discord_bot_token and api_address(),
        "The model": settings.otherchair_model and settings.openai_base_url,
    }
    through = {name: proxy_for(url) for name, url in used.items() if url}
    return [Finding("ok", "Proxy", f"{name} is reached through {shown(one)}.") for name, one in through.items() if one]


async def encoder(settings: Settings) -> list[Finding]:
    if not (encoder_files.converted_folder().is_dir() or settings.otherchair_encoder_dir):
        size = round(encoder_files.DOWNLOAD_BYTES / 1e6)
        return [Finding("note", "Encoder", f"Not here yet; the first start downloads it ({size} MB).")]
    try:
        await asyncio.to_thread(lambda: open_encoder(settings).embed(["Hello."]))
    except encoder_files.EncoderUnavailable as error:
        return [Finding("FAIL", "Encoder", str(error))]
    return [Finding("ok", "Encoder", "It loads and reads a sentence.")]


async def files(settings: Settings) -> list[Finding]:
    found = [Finding("note", "Settings", doubt) for doubt in env_file.doubts(Settings.model_fields)]
    if sys.platform != "win32" and env_file.FILE.exists() and env_file.FILE.stat().st_mode & 0o044:
        found.append(Finding("note", "Settings", "Other users of this computer can read .env; run `chmod 600 .env`."))
    if problem := settings.missing_file():
        return [*found, Finding("FAIL", "Your files", problem)]
    try:
        helplines = Helplines(settings.otherchair_helplines, settings.otherchair_country)
        found += [Finding("ok", subject, text) for subject, text in _loaded(settings)]
        found += [Finding("note", "Your files", one) for one in (*helplines.warnings, *slips_in_files(settings))]
    except DataError as error:
        found.append(Finding("FAIL", "Your files", str(error)))
    if settings.discord_bot_token and not (settings.otherchair_operator and settings.otherchair_contact):
        mend = "Discord requires a privacy policy; set OTHERCHAIR_OPERATOR and OTHERCHAIR_CONTACT, and run"
        found.append(Finding("note", "Operator", f"{mend} `otherchair privacy-policy`."))
    return found


def _loaded(settings: Settings) -> Iterator[tuple[str, str]]:
    """What is the operator's own, by subject. Raises `DataError` for a bad file."""

    def listed(things: Mapping[str, Iterable[str]]) -> str:
        return "; ".join(f"{name} ({', '.join(details)})" for name, details in things.items()) + "."

    if country := settings.otherchair_country:
        yield "Country", f"{countries.name_of(country, 'en')} is the guess until a person names their own."
    if named := ", ".join(filter(None, (settings.otherchair_operator, settings.otherchair_contact))):
        yield "Operator", f"/privacy names {named}."
    if settings.otherchair_helplines:
        table = load(settings.otherchair_helplines, Table)
        own = {f"{code} replaced": one.lines for code, one in table.countries.items()}
        own |= {f"{code} added to": lines for code, lines in table.add.items()}
        yield "Help lines", listed({name: [line.number for line in lines] for name, lines in own.items()})
    if settings.otherchair_stories:
        stories = Library().checked(settings.otherchair_stories)
        yield "Stories", listed({name: story.tellings for name, (story, _) in stories.items()})
    if settings.otherchair_questionnaires:
        forms = questionnaires(settings.otherchair_questionnaires)
        yield "Questionnaires", listed({name: forms[name].languages for name in forms if name not in questionnaires()})
    if settings.otherchair_study:
        design = read_design(settings.otherchair_study, settings.otherchair_questionnaires)
        yield "Study", listed({design.id: design.languages})
    if settings.otherchair_strings:
        yield "Strings", f"Yours replace {', '.join(FluentStrings(settings.otherchair_strings).overridden)}."


async def model(settings: Settings) -> list[Finding]:
    """One real call: the risk judge's, on a harmless line."""
    if not settings.otherchair_model:
        return [Finding("note", "Model", settings.advice() or "None is set, so the stories come from the library.")]
    prompt, limit = prompts("judge")["risk"], settings.otherchair_model_timeout
    dialogue = prompt.dialogue("en", {"text": "I had a long day at work."}, Risk)
    try:
        async with _client(settings, settings.otherchair_model) as client:
            for tries_left in reversed(range(_TRIES)):
                started = time.monotonic()
                try:
                    await client.answer(dialogue, Risk, prompt.temperature)
                    break
                except ModelFailure as failure:
                    # The client learns a server's dialect from these, as it would in use.
                    if not tries_left or str(failure) not in ("http_400", "http_422", "cut_short"):
                        raise
            seconds = time.monotonic() - started
    except ModelFailure as failure:
        return [Finding("FAIL", "Model", _remedy(failure, "OTHERCHAIR_MODEL"))]
    answered = f"{settings.provider} gave a structured answer in {seconds:.1f} s"
    if seconds > limit:
        return [Finding("note", "Model", f"{answered}, but the bot waits {limit:g} s; raise OTHERCHAIR_MODEL_TIMEOUT.")]
    return [Finding("ok", "Model", f"{answered}.")]


async def transcriber(settings: Settings) -> list[Finding]:
    if not settings.otherchair_transcription_model:
        return []
    try:
        async with _client(settings, settings.otherchair_transcription_model) as client:
            await client.transcribe(_silence(), "silence.wav")
    except ModelFailure as failure:
        return [Finding("FAIL", "Voice", _remedy(failure, "OTHERCHAIR_TRANSCRIPTION_MODEL"))]
    return [Finding("ok", "Voice", f"{settings.options.transcriber} took a second of silence.")]


async def viewer(settings: Settings) -> list[Finding]:
    if not settings.otherchair_vision_model:
        return []
    try:
        async with _client(settings, settings.otherchair_vision_model) as client:
            read = await reads_a_screenshot(client.describe)
    except ModelFailure as failure:
        return [Finding("FAIL", "Pictures", _remedy(failure, "OTHERCHAIR_VISION_MODEL"))]
    if read:
        return [Finding("ok", "Pictures", f"{settings.options.viewer} read the words in a made-up screenshot.")]
    return [Finding("note", "Pictures", f"{settings.options.viewer} answered, but missed the words in a screenshot.")]


@asynccontextmanager
async def _client(settings: Settings, name: str) -> AsyncIterator["OpenAIModel"]:
    client = model_client(settings, name)
    try:
        async with asyncio.timeout(settings.otherchair_model_timeout * _PATIENCE_TIMEOUTS):
            yield client
    except TimeoutError:
        raise ModelFailure("timeout") from None
    finally:
        await client.close()


def _remedy(failure: ModelFailure, setting: str) -> str:
    reason = str(failure)
    if reason.startswith("http_5"):
        return f"The server is failing ({reason}); try again later, or look at its log."
    return _REMEDIES.get(reason, f"The call failed ({reason}); check {{setting}}.").format(setting=setting)


def _silence() -> bytes:
    with wave.open(recording := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(bytes(32_000))
    return recording.getvalue()
