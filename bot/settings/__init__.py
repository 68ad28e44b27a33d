"""Settings, from the environment and from `.env`."""

import os
from typing import Annotated, Any
from urllib.parse import urlsplit

import platformdirs
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import SettingsConfigDict

from otherchair.agents.cast.profiles import ProfileName, call_profile
from otherchair.agents.engine.options import Options
from otherchair.bot.settings import env_file, proxies
from otherchair.bot.settings.operation import OperationSettings
from otherchair.bot.settings.platforms import PlatformSettings
from otherchair.bot.settings.values import Country, Place, SettingsError, WebAddress

__all__ = ["OPENAI", "Settings", "SettingsError", "load_settings", "read_settings"]

OPENAI = "https://api.openai.com/v1"
_PROBLEMS = {"bool_parsing": "it should be true or false", "float_parsing": "it should be a number, such as 20 or 1.5"}


class Settings(PlatformSettings, OperationSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", str_strip_whitespace=True)

    openai_api_key: SecretStr | None = None
    openai_base_url: WebAddress = OPENAI
    redis_url: SecretStr | None = None
    otherchair_model: str | None = None
    otherchair_model_timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 20
    otherchair_profile: ProfileName = "full"
    otherchair_reasoning: str | None = None
    otherchair_vision_model: str | None = None
    otherchair_home: Place = Field(default_factory=lambda: platformdirs.user_data_path("otherchair") / "data")
    otherchair_secret_key: SecretStr | None = None
    otherchair_old_secret_key: SecretStr | None = None
    otherchair_encoder_dir: Place | None = None
    otherchair_stories: Place | None = None
    otherchair_helplines: Place | None = None
    otherchair_pace: Annotated[float, Field(ge=0, le=30)] | None = None
    otherchair_checkins: bool = True
    otherchair_feelings: bool = True
    otherchair_questionnaires: Place | None = None
    otherchair_study: Place | None = None
    otherchair_strings: Place | None = None
    otherchair_country: Country | None = None
    otherchair_operator: Annotated[str, Field(max_length=200)] | None = None
    otherchair_contact: Annotated[str, Field(max_length=200)] | None = None

    @property
    def provider(self) -> str | None:
        """Who sees people's text, as they are told it."""
        return self._named(self.otherchair_model)

    @property
    def options(self) -> Options:
        return Options(
            checkins=self.otherchair_checkins,
            feelings=self.otherchair_feelings,
            questionnaires=self.otherchair_questionnaires,
            study=self.otherchair_study,
            transcriber=self._named(self.otherchair_transcription_model),
            viewer=self._named(self.otherchair_vision_model),
            operator=self.otherchair_operator,
            contact=self.otherchair_contact,
        )

    def _named(self, model: str | None) -> str | None:
        return f"{model} ({urlsplit(self.openai_base_url).hostname})" if model else None

    @property
    def pace(self) -> float:
        """A model's own delay already gives people time to read."""
        if self.otherchair_pace is not None:
            return self.otherchair_pace
        return 0.0 if self.otherchair_model and call_profile(self.otherchair_profile).writes_stories else 2.0

    def missing_file(self) -> str | None:
        """Only a bot needs these: a backup, say, may well be made from another folder."""
        for name in ("stories", "helplines", "questionnaires", "study", "strings"):
            # `Path.exists` raises where a folder on the way may not be entered.
            if (path := getattr(self, f"otherchair_{name}")) and not os.path.exists(path):  # noqa: PTH110
                return f"OTHERCHAIR_{name.upper()} names {path.absolute()}, which cannot be found; correct or unset it."
        return None

    def advice(self) -> str | None:
        if self.otherchair_model:
            return None
        if (self.openai_api_key or self.openai_base_url != OPENAI) and not (
            self.otherchair_transcription_model or self.otherchair_vision_model
        ):
            given = "OPENAI_API_KEY" if self.openai_api_key else "OPENAI_BASE_URL"
            return f"Warning: {given} is set but OTHERCHAIR_MODEL is not, so the stories come from the library."
        return (
            "Using the written stories. To have a model write them, set OTHERCHAIR_MODEL, "
            "with OPENAI_API_KEY or OPENAI_BASE_URL."
        )


def read_settings(**answers: Any) -> Settings:
    """Each is checked alone. The environment wins over `.env`, and `answers` over both."""
    in_file, in_environment = env_file.values(), {name.lower() for name, value in os.environ.items() if value}
    given: dict[str, Any] = {name: in_file[name] for name in in_file.keys() - in_environment}
    # Every library that connects anywhere looks for a proxy in the environment.
    os.environ.update({name: given[name] for name in given.keys() & proxies.SETTINGS})
    try:
        return Settings(**{name: given[name] for name in given.keys() & Settings.model_fields.keys()} | answers)
    except ValidationError as error:
        first = error.errors()[0]
        problem = _PROBLEMS.get(first["type"]) or first["msg"].removeprefix("Value error, ").replace("Input", "it")
        raise SettingsError(f"{str(first['loc'][0]).upper()} is not right: {problem}.") from None


def load_settings() -> Settings:
    settings = read_settings()
    for name in ("otherchair_model", "otherchair_transcription_model", "otherchair_vision_model"):
        if getattr(settings, name) and not settings.openai_api_key and settings.openai_base_url == OPENAI:
            raise SettingsError(f"{name.upper()} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.")
    if settings.openai_api_key and not settings.openai_api_key.get_secret_value().isascii():
        raise SettingsError("OPENAI_API_KEY holds characters that no key has; copy it again.")
    return settings
