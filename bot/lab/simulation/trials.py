"""One participant in one condition: the conversation, and what it cost."""

import statistics
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random

from pydantic import BaseModel

from otherchair.agents.cast.profiles import ProfileName
from otherchair.agents.messages.outgoing import Role
from otherchair.agents.models.port import Model
from otherchair.bot.app.resources import model_client
from otherchair.bot.lab.simulation import measures
from otherchair.bot.lab.simulation.choices import STYLES, Condition, PlayedBy, Style
from otherchair.bot.lab.simulation.conditions import flow_of, roles_in
from otherchair.bot.lab.simulation.driver import Simulation, simulation
from otherchair.bot.lab.simulation.participant import Participant, Player
from otherchair.bot.lab.simulation.transcript import Transcript
from otherchair.bot.settings import OPENAI, Settings, SettingsError
from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.verdict import Language


class Casting(BaseModel, frozen=True):
    """Who takes part. What is left open goes round in turn, so ten participants cover every style in each language."""

    seed: int = 0
    style: Style | None = None
    language: Language | None = None
    worry: str | None = None
    played_by: PlayedBy = "script"

    def participant(self, number: int, player: Player | None) -> Participant:
        """The same one in every condition, so that conditions can be compared in pairs."""
        style = self.style or STYLES[(number - 1) % len(STYLES)]
        language = self.language or LANGUAGES[(number - 1) % len(LANGUAGES)]
        seed = Random(f"{self.seed} {number}").getrandbits(48)
        return Participant(str(number), style, language, seed, self.worry, player)


class Trial(BaseModel):
    version: int = 1
    condition: Condition
    number: int
    transcript: Transcript
    measures: dict[str, float | None]
    """None where the measure does not apply."""
    model_failed: bool = False
    """There is a model, and it was not answering."""


@asynccontextmanager
async def model_named(settings: Settings, name: str) -> AsyncIterator[Model]:
    """A client of the lab's own, on the bot's server."""
    if not settings.openai_api_key and settings.openai_base_url == OPENAI:
        raise SettingsError(f"{name} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.")
    model = model_client(settings, name)
    try:
        yield model
    finally:
        await model.close()


class Trials:
    def __init__(
        self, sim: Simulation, encoder: Embedder, condition: Condition, casting: Casting, player: Player | None
    ) -> None:
        self._sim, self._encoder, self._condition = sim, encoder, condition
        self._casting, self._player = casting, player

    async def run(self, number: int) -> Trial:
        """One at a time: then the seed decides everything but the model, and the counters are this trial's alone."""
        services, who = self._sim.bot.services, self._casting.participant(number, self._player)
        stage = services.cast.stage
        services.chance.seed(who.seed + 1)
        tally, tokens = stage.tally.copy(), stage.tokens
        flow = flow_of(self._condition, who.seed)
        transcript = await (self._sim.play_in(who, flow) if flow else self._sim.play(who))
        outcomes = [outcome for _, outcome in (stage.tally - tally).elements()]
        tokens = stage.tokens - tokens
        found = self._of_text(transcript) | (self._of_model(outcomes, tokens) if stage.model else _WITHOUT_MODEL)
        found["wait"] = statistics.fmean(transcript.waits) if transcript.waits else None
        failed = stage.model is not None and (stage.breaker.open or not tokens)
        return Trial(
            condition=self._condition, number=number, transcript=transcript, measures=found, model_failed=failed
        )

    def _of_text(self, transcript: Transcript) -> dict[str, float | None]:
        # With no Guide, what stands in its place is the same question every round.
        roles = [Role.SCENE, Role.CHARACTER, *([] if self._condition == "no_guide" else [Role.GUIDE])]
        return {
            "rounds": len(measures.answered(transcript)),
            "repetition": measures.repetition(transcript, roles),
            "continuity": measures.continuity(transcript, self._encoder, self._sim.bot.services.library),
            "reply_use": measures.reply_use(transcript, self._encoder),
        }

    def _of_model(self, outcomes: Sequence[str], tokens: int) -> dict[str, float | None]:
        written = outcomes.count("library")
        # A fixed story is written by design, which is no fallback.
        wanted = 0 if self._condition == "empathy_training" else written + outcomes.count("model")
        return {
            "refusals": sum(outcome.startswith("refused_") for outcome in outcomes),
            "fallbacks": written / wanted if wanted else None,
            "tokens": tokens,
        }


_WITHOUT_MODEL: dict[str, float | None] = dict.fromkeys(("refusals", "fallbacks", "tokens"))


@asynccontextmanager
async def trials_in(
    condition: Condition, settings: Settings, encoder: Embedder, casting: Casting, profile: ProfileName = "separate"
) -> AsyncIterator[Trials]:
    """Check-ins are off, since a simulated participant has no mood to report. Ablations need a call for each agent."""
    fixed: dict[str, object] = {"otherchair_checkins": False, "otherchair_feelings": True, "otherchair_study": None}
    fixed |= {"otherchair_profile": profile}
    async with (
        _player(settings, casting.played_by) as player,
        simulation(settings.model_copy(update=fixed), encoder, roles=roles_in(condition)) as sim,
    ):
        yield Trials(sim, encoder, condition, casting, player)


@asynccontextmanager
async def _player(settings: Settings, played_by: PlayedBy) -> AsyncIterator[Player | None]:
    if played_by == "script":
        yield None
    elif not settings.otherchair_model:
        raise SettingsError("A model can play the participants only if OTHERCHAIR_MODEL is set.")
    else:
        async with model_named(settings, settings.otherchair_model) as model:
            yield Player(model, settings.otherchair_model_timeout)
