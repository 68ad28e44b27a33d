"""`otherchair lab simulate`."""

import asyncio
from typing import TYPE_CHECKING, Annotated

import typer

from otherchair.bot.cli.lab.output import NO_EVIDENCE, AsJson, OneLanguage, Played, Seed, echo_json
from otherchair.bot.lab.simulation.choices import Condition, Style
from otherchair.bot.settings import load_settings
from otherchair.safety.common.text import MAX_CHARACTERS, has_letters, plain

if TYPE_CHECKING:
    from otherchair.bot.lab.simulation.trials import Trial


def simulate(
    style: Annotated[Style | None, typer.Option(show_default="each in turn")] = None,
    language: OneLanguage = None,
    worry: Annotated[str | None, typer.Option(show_default="a written one")] = None,
    participants: Annotated[int, typer.Option(min=1)] = 1,
    played_by: Played = "script",
    condition: Annotated[Condition, typer.Option(help="The system that they meet.")] = "full",
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Take simulated participants through the bot, and print the transcripts."""
    from tqdm import tqdm

    from otherchair.bot.app.resources import open_encoder
    from otherchair.bot.lab.simulation.trials import Casting, trials_in
    from otherchair.safety.common.language import by_script, is_third_language

    if worry is not None:
        worry = plain(worry)
        if not has_letters(worry) or worry.startswith("/") or len(worry) > MAX_CHARACTERS or is_third_language(worry):
            problem = f"give a sentence in English or Russian, of at most {MAX_CHARACTERS} characters."
            raise typer.BadParameter(problem, param_hint="--worry")
        if language not in (None, by_script(worry)):
            raise typer.BadParameter("it is not in the language given by --language.", param_hint="--worry")
        language = by_script(worry)
    settings = load_settings()
    casting = Casting(seed=seed, style=style, language=language, worry=worry, played_by=played_by)

    async def run() -> "list[Trial]":
        done = []
        profile = settings.otherchair_profile if condition == "full" else "separate"
        async with trials_in(condition, settings, open_encoder(settings), casting, profile) as trials:
            for number in tqdm(range(1, participants + 1), unit="conversation", disable=None, leave=False):
                done.append(await trials.run(number))
                if not as_json:
                    tqdm.write(_readable(done[-1], played_by == "model"))
        return done

    trials = asyncio.run(run())
    if as_json:
        conversations = [trial.model_dump(mode="json") for trial in trials]
        echo_json({"simulated": True, "seed": seed, "model": settings.provider, "conversations": conversations})
    else:
        typer.echo(f"The bot's lines came from {settings.provider or 'the library'}. {NO_EVIDENCE}")


def _readable(trial: "Trial", improvised: bool) -> str:
    transcript = trial.transcript
    heading = f"== Simulated participant {trial.number}: {transcript.style}, {transcript.language}, {trial.condition}"
    notes = [] if transcript.finished else ["The conversation did not come to an end, and was cut off."]
    if improvised:
        notes.append(f"The model wrote {transcript.by_model} of the participant's lines, and the script the rest.")
    if trial.model_failed:
        notes.append("The model was not answering in time; `otherchair lab check-model` says why.")
    if fallbacks := trial.measures["fallbacks"]:
        notes.append(f"{fallbacks:.0%} of the agents' lines fell back on the library.")
    return "\n".join([heading, str(transcript), *(f"-- {note}" for note in notes), ""])
