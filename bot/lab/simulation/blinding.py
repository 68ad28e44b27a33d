"""Transcripts for people to rate, under codes that say nothing of the condition."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

from pydantic import BaseModel

from otherchair.bot.lab.simulation.ablation import restored, save
from otherchair.bot.lab.simulation.choices import Condition
from otherchair.bot.lab.simulation.model_ratings import QUALITIES, wording
from otherchair.bot.lab.simulation.transcript import written_out
from otherchair.bot.lab.simulation.trials import Trial
from otherchair.safety.common.datafile import DataError

FOR_RATERS = "for-raters"
# No digits and no vowels, so that no spreadsheet takes a code for a number or a date.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 7


class BlindingKey(BaseModel):
    version: int = 1
    codes: dict[str, tuple[Condition, int]] = {}


def export(folder: Path, trials: Sequence[Trial]) -> Path:
    """The key stays outside the folder that raters get."""
    key, out = restored(folder / "key.json", BlindingKey) or BlindingKey(), folder / FOR_RATERS
    out.mkdir(exist_ok=True)
    coded = {_code(trial): trial for trial in trials}
    # In the order of the codes, or the files' dates would tell the conditions.
    for code, trial in sorted(coded.items()):
        key.codes[code] = (trial.condition, trial.number)
        (out / f"{code}.txt").write_text(written_out(trial.transcript.conversation) + "\n", encoding="utf-8-sig")
    save(folder / "key.json", key)
    parts = [
        "\n".join([task, "", *(f"{name}: {wording().qualities[name][language]}" for name in QUALITIES)])
        for language, task in wording().for_people.items()
    ]
    (out / "README.txt").write_text("\n\n".join(parts) + "\n", encoding="utf-8-sig")
    sheet, copies = out / "ratings.csv", 1
    # A blank sheet has no digits. One that someone has begun is never overwritten.
    while sheet.exists() and re.search(rb"\d", begun := sheet.read_bytes()):
        if all(code.encode() in begun.replace(b"\0", b"") for code in key.codes):
            return out
        copies += 1
        sheet = out / f"ratings-{copies}.csv"
    rows = [["transcript", "rater", *QUALITIES], *([code, "", *("" for _ in QUALITIES)] for code in sorted(key.codes))]
    sheet.write_bytes("".join(",".join(row) + "\r\n" for row in rows).encode("utf-8-sig"))
    return out


def key_in(folder: Path) -> BlindingKey:
    if not (key := restored(folder / "key.json", BlindingKey)):
        raise DataError(f"{folder} has no key.json. Give the folder of a finished `otherchair lab ablate`.")
    return key


def _code(trial: Trial) -> str:
    chance = Random(f"{trial.condition} {trial.number} {trial.transcript}")
    return "".join(chance.choices(_LETTERS, k=_CODE_LENGTH))
