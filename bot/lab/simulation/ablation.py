"""Every participant in every condition, kept in a folder as it goes so that a run can resume."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError
from tqdm import tqdm

from otherchair import agents
from otherchair.bot.app.resources import open_encoder
from otherchair.bot.lab.simulation.choices import CONDITIONS, Condition, PlayedBy
from otherchair.bot.lab.simulation.trials import Casting, Trial, trials_in
from otherchair.bot.reports.estimates import Estimate
from otherchair.bot.settings import Settings, SettingsError
from otherchair.safety.common.datafile import DataError
from otherchair.safety.verdict import Language

_Saved = TypeVar("_Saved", bound=BaseModel)
Scores = Mapping[tuple[Condition, int], Mapping[str, float | None]]
"""By condition and participant."""


class AblationDesign(BaseModel, frozen=True):
    """What must be the same for two trials to belong to one run."""

    version: int = 1
    seed: int
    language: Language | None
    played_by: PlayedBy
    model: str | None
    prompts_or_stories: str
    """Their checksum, with that of the participants' scripts."""

    @classmethod
    def of(cls, settings: Settings, casting: Casting) -> "AblationDesign":
        folders = [Path(agents.__file__).parent, Path(__file__).parent, settings.otherchair_stories]
        texts = b"".join(path.read_bytes() for one in folders if one for path in sorted(one.rglob("*.yaml")))
        chosen = casting.model_dump(include={"seed", "language", "played_by"})
        return cls(model=settings.provider, prompts_or_stories=checksum(texts), **chosen)


@dataclass(frozen=True)
class AblationResult:
    value: Estimate
    difference: Estimate | None
    """From the full system, participant by participant."""


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def save(path: Path, content: BaseModel) -> None:
    """Whole or not at all, whenever the run is interrupted."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_text(content.model_dump_json(indent=1), encoding="utf-8")
    draft.replace(path)


def restored(path: Path, shape: type[_Saved]) -> _Saved | None:
    try:
        return shape.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except ValidationError:
        raise DataError(f"{path} is damaged. Delete it, and that part will be run again.") from None


@contextmanager
def claimed(folder: Path, design: AblationDesign) -> Iterator[None]:
    """Makes the folder this run's, unless it is another's."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=0):
            earlier = restored(folder / "design.json", AblationDesign) or design
            if changed := [name.replace("_", " ") for name, value in design if value != getattr(earlier, name)]:
                raise DataError(f"{folder} holds a run that differs in: {', '.join(changed)}. Give another --out.")
            save(folder / "design.json", design)
            yield
    except Timeout:
        raise DataError(f"Another run is using {folder}.") from None
    except OSError as error:
        raise DataError(f"{error.filename or folder} cannot be written: {error.strerror}.") from None


async def run(folder: Path, settings: Settings, casting: Casting, participants: int) -> list[Trial]:
    numbers = range(1, participants + 1)
    paths = {(one, n): folder / "trials" / f"{one}-{n}.json" for one in CONDITIONS for n in numbers}
    done = {key: trial for key, path in paths.items() if (trial := restored(path, Trial))}
    with tqdm(total=len(paths), initial=len(done), unit="conversation", disable=None) as bar:
        for condition in CONDITIONS:
            if not (missing := [number for number in numbers if (condition, number) not in done]):
                continue
            bar.set_description(condition)
            # An encoder of its own, or the texts that it remembers would make later conditions look faster.
            async with trials_in(condition, settings, open_encoder(settings), casting) as trials:
                for number in missing:
                    trial = await trials.run(number)
                    if trial.model_failed:
                        raise SettingsError(
                            f"The model is not answering in time, so the run stops after {len(done)} conversations. "
                            "`otherchair lab check-model` says why, and the same command resumes."
                        )
                    save(paths[condition, number], trial)
                    done[condition, number] = trial
                    bar.update()
    return [done[key] for key in paths]


def compared(scores: Scores, names: Sequence[str]) -> dict[Condition, dict[str, AblationResult | None]]:
    def result(condition: Condition, name: str) -> AblationResult | None:
        own, full = (
            {n: value for (of, n), found in scores.items() if of == one and (value := found.get(name)) is not None}
            for one in (condition, "full")
        )
        differences = [own[number] - full[number] for number in own if number in full and condition != "full"]
        if not own:
            return None
        return AblationResult(Estimate.of([*own.values()]), Estimate.of(differences) if differences else None)

    return {condition: {name: result(condition, name) for name in names} for condition in CONDITIONS}
