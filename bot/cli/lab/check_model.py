"""`otherchair lab check-model`."""

import asyncio
import sys
import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from otherchair.bot.cli.lab.output import AsJson, OneLanguage, Seed, echo_json, table
from otherchair.bot.settings import Settings, SettingsError, env_file, load_settings
from otherchair.safety.verdict import Language

if TYPE_CHECKING:
    from otherchair.bot.lab.simulation.model_check import Attempt, Showing
    from otherchair.bot.lab.simulation.profile_choice import ProfileChoice

_NAMES = {"en": "English", "ru": "Russian"}
# Longer than people are kept waiting, so that a slow model can be told from a bad one.
_PATIENCE_SECONDS = 120
_NOT_THE_MODELS_FAULT = {
    "unreachable": "OPENAI_BASE_URL",
    "not_a_completion": "OPENAI_BASE_URL",
    "http_401": "OPENAI_API_KEY",
    "http_403": "OPENAI_API_KEY",
    "http_404": "OTHERCHAIR_MODEL and OPENAI_BASE_URL",
    "http_429": "the provider's quota",
}


def check_model(
    passes: Annotated[int, typer.Option(min=1, help="Each pass makes 13 calls a language, on another story.")] = 1,
    language: OneLanguage = None,
    seed: Seed = 0,
    save: Annotated[bool, typer.Option("--save", help="Write the profile that suits the model to .env.")] = False,
    as_json: AsJson = False,
) -> None:
    """Can OTHERCHAIR_MODEL play the four roles and judge risk, and which profile suits it? Exits with 1 if unfit."""
    from otherchair.bot.lab.simulation.model_check import ROLES, Showing
    from otherchair.bot.lab.simulation.profile_choice import ProfileChoice
    from otherchair.safety.common.language import LANGUAGES

    settings, languages = load_settings(), (language,) if language else LANGUAGES
    pictures = (
        asyncio.run(_pictures(settings, settings.otherchair_vision_model)) if settings.otherchair_vision_model else None
    )
    heading, seen = (
        ["", "", "Can play", "Good", "Seconds", "Faults"],
        [["English", "pictures", *_cells(pictures)]] if pictures else [],
    )
    if pictures and not settings.otherchair_model:
        if as_json:
            echo_json({"fit": pictures.passed, "pictures": pictures.model_dump()})
        else:
            typer.echo(table([heading, *seen]))
        raise typer.Exit(0 if pictures.passed else 1)
    if not settings.otherchair_model:
        raise SettingsError("There is no model to check: set OTHERCHAIR_MODEL. Without one, the bot uses its library.")
    attempts, choice = asyncio.run(_attempts(settings, languages, passes, seed))
    showings = {
        spoken: {
            role: Showing.of([one for one in attempts if (one.language, one.role) == (spoken, role)]) for role in ROLES
        }
        for spoken in languages
    }
    deadline = settings.otherchair_model_timeout
    late = sum(one.seconds > deadline for one in attempts)
    slow = any(one.seconds > deadline for roles in showings.values() for one in roles.values())
    fit = not slow and all(one.passed for roles in showings.values() for one in roles.values())
    verdict = [_verdict(spoken, roles) for spoken, roles in showings.items()]
    if late:
        verdict.append(
            f"{'Too slow: ' if slow else ''}{late} of {len(attempts)} calls took over {deadline:g} s, when the library "
            "steps in. A larger OTHERCHAIR_MODEL_TIMEOUT would wait for them."
        )
    writes = all(one.passed for roles in showings.values() for role, one in roles.items() if role != "judge")
    if choice.profile == "full" and (slow or not writes):
        choice = ProfileChoice("reactions", "it reads well, but does not write every part well and in time")
    verdict.append(str(choice))
    if save:
        env_file.save({"OTHERCHAIR_PROFILE": choice.profile})
    elif choice.profile != settings.otherchair_profile:
        verdict.append(f"The profile in use is {settings.otherchair_profile}; --save would change it.")
    if as_json:
        found = {spoken: {role: one.model_dump() for role, one in roles.items()} for spoken, roles in showings.items()}
        calls = [one.model_dump() for one in attempts]
        summary = {"model": settings.provider, "fit": fit, "profile": choice.profile, "verdict": verdict}
        echo_json(summary | {"languages": found, "calls": calls, "pictures": pictures and pictures.model_dump()})
    else:
        rows = [heading]
        rows += [[_NAMES[spoken], role, *_cells(one)] for spoken in languages for role, one in showings[spoken].items()]
        caution = f"{len(attempts)} calls can show a model unfit, but not safe or coherent: read its lines."
        typer.echo("\n".join(["", str(settings.provider), table(rows + seen), "", *verdict, caution]))
    raise typer.Exit(0 if fit else 1)


async def _pictures(settings: Settings, name: str) -> "Showing":
    from otherchair.agents.cast.viewer import reads_a_screenshot
    from otherchair.agents.models.port import ModelFailure
    from otherchair.bot.app.resources import model_client
    from otherchair.bot.lab.simulation.model_check import Attempt, Showing

    client, began = model_client(settings, name), time.monotonic()
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            faults = [] if await reads_a_screenshot(client.describe) else ["missed_the_words"]
    except (ModelFailure, TimeoutError) as failure:
        faults = [str(failure) or "timeout"]
    finally:
        await client.close()
    return Showing.of(
        [Attempt(language="en", role="pictures", seconds=time.monotonic() - began, faults=faults, said="")]
    )


async def _attempts(
    settings: Settings, languages: Sequence[Language], passes: int, seed: int
) -> "tuple[list[Attempt], ProfileChoice]":
    from tqdm import tqdm

    from otherchair.bot.app.resources import open_encoder
    from otherchair.bot.lab.simulation.driver import simulation
    from otherchair.bot.lab.simulation.model_check import CALLS_A_PASS, audition
    from otherchair.bot.lab.simulation.profile_choice import choose_profile

    patient = {"otherchair_model_timeout": max(settings.otherchair_model_timeout, _PATIENCE_SECONDS)}
    attempts: list[Attempt] = []
    async with simulation(settings.model_copy(update=patient), open_encoder(settings)) as sim:
        with tqdm(total=CALLS_A_PASS * passes * len(languages), unit="call", disable=None, leave=False) as bar:
            for language in languages:
                async for one in audition(sim.bot.services, language, passes, seed):
                    for fault in _NOT_THE_MODELS_FAULT.keys() & one.faults:
                        raise SettingsError(
                            f"The model cannot be asked ({fault}). Check {_NOT_THE_MODELS_FAULT[fault]}."
                        )
                    if not attempts and "timeout" in one.faults:
                        raise SettingsError(f"The model gave no answer in {one.seconds:.0f} s. Check its server.")
                    attempts.append(one)
                    line = f"{language} {one.role:<10} {one.seconds:5.1f} s  {_listed(one.faults) or 'good'}"
                    bar.write(f"{line}  “{one.said}”" if one.said else line, file=sys.stderr)
                    bar.update()
        services = sim.bot.services
        assert services.cast.stage.model
        return attempts, await choose_profile(services.cast.stage.model, services.library, languages)


def _cells(showing: "Showing") -> list[str]:
    counted = f"{showing.good} of {showing.tried}"
    return ["yes" if showing.passed else "no", counted, f"{showing.seconds:.1f}", _listed(showing.faults)]


def _listed(faults: Sequence[str]) -> str:
    return ", ".join(fault.replace("refused_", "refused: ").replace("_", " ") for fault in faults)


def _verdict(language: Language, roles: "Mapping[str, Showing]") -> str:
    writers = [role for role in roles if role != "judge"]
    failed = [role for role in writers if not roles[role].passed]
    if not failed:
        writing = "it can play all four roles."
    elif len(failed) == len(writers):
        writing = "it can play none of the four roles, so the library will serve people better."
    else:
        writing = f"it fails as {', '.join(failed)}, so expect written lines or weak ones there."
    judging = "It can judge risk." if roles["judge"].passed else "Do not rely on it to judge risk."
    return f"{_NAMES[language]}: {writing} {judging}"
