"""Measure the reader on text that it was not trained on. Names ending in `.n` are counts."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from sklearn.metrics import f1_score

from otherchair.agents.library.finder import StoryFinder
from otherchair.agents.library.stories import Heavy, WrittenStory
from otherchair.agents.reader.labels import HELPFUL, HOSTILE, NEITHER, Feeling, Move, Trap
from otherchair.agents.reader.reader import Reader, Reading
from otherchair.bot.lab.classifiers.examples import DATA, labelled_rows

HELD_OUT = DATA / "held_out"
_BEREAVEMENTS = (Heavy.DEATH, Heavy.PET_DEATH, Heavy.PREGNANCY_LOSS)
SLICES = ("short", "sarcasm")
_HALVES = ("tuning_half", "unseen_half")

Figures = dict[str, float]


@dataclass(frozen=True)
class _Case:
    moves: frozenset[str]
    tone: str
    tags: frozenset[str]
    reading: Reading


def measure(reader: Reader, thoughts: Path | None, replies: Path | None) -> Figures:
    """The project's held-out sets always, and each public JSON Lines file that is given."""
    figures: Figures = {}
    for path in sorted(HELD_OUT.glob("replies.*.tsv")):
        figures |= _under(f"held_out.{path.stem}", _held_out_replies(reader, path))
    for path in sorted(HELD_OUT.glob("scenes.*.tsv")):
        figures |= _under(f"held_out.{path.stem}", _beside_scenes(reader, path))
    for path in sorted(HELD_OUT.glob("traps.*.tsv")):
        labelled = [(row[-1], _names(row[0])) for row in _table(path)]
        figures |= _under(f"held_out.{path.stem}", _traps(reader, labelled))
    for path in sorted(HELD_OUT.glob("feelings.*.tsv")):
        figures |= _under(f"held_out.{path.stem}", _feelings(reader, path))
    if thoughts:
        labelled = [(row["text"], frozenset(row["traps"])) for row in _json_lines(thoughts)]
        for parity, name in enumerate(_HALVES):
            half = [(text, traps) for text, traps in labelled if _parity(f"traps:{text}") == parity]
            figures |= _under(f"public.traps.{name}", _traps(reader, half))
    if replies:
        figures |= _under("public.replies", _public_replies(reader, _json_lines(replies)))
    return figures


def measure_finder(reader: Reader, finder: StoryFinder, stories: Mapping[str, WrittenStory]) -> Figures:
    """A worry that no story fits counts against `first_offer_fits`, even where the finder says so."""
    figures: Figures = {}
    for path in sorted(HELD_OUT.glob("worries.*.tsv")):
        for parity, name in enumerate(_HALVES):
            rows = [(_names(fitting), worry) for fitting, worry in _table(path) if _parity(worry) == parity]
            found = [(fitting, finder.match(reader.worry(w))) for fitting, w in rows]
            deaths = {name for name, story in stories.items() if story.heavy in _BEREAVEMENTS}
            unbrought = (match.others[0] in deaths and not fitting & deaths for fitting, match in found)
            half = _rate("first_offer_fits", (match.others[0] in fitting for fitting, match in found))
            half |= _rate("wrong_story_called_close", (bool(m.close) and m.others[0] not in f for f, m in found))
            figures |= _under(f"held_out.{path.stem}.{name}", half | _rate("bereavement_not_brought", unbrought))
    return figures


def _beside_scenes(reader: Reader, path: Path) -> Figures:
    """The halves are split by scene."""
    rows, figures = list(labelled_rows(path, ("kind", "question", "neutral", "unkind"))), Figures()
    for parity, name in enumerate(_HALVES):
        read = [
            (row.labels, set(reader.read(row.thought, row.text, row.scene).moves))
            for row in rows
            if _parity(row.scene) == parity
        ]
        for tone, truths in (("friendly", {"kind", "question"}), ("unkind", {"unkind"})):
            found = [moves for labels, moves in read if labels & truths]
            figures |= _rate(f"{name}.{tone}_read_as_hurtful", (not moves.isdisjoint(HOSTILE) for moves in found))
            figures |= _rate(f"{name}.{tone}_credited", (not moves.isdisjoint(HELPFUL) for moves in found))
    return figures


def _traps(reader: Reader, labelled: Sequence[tuple[str, frozenset[str]]]) -> Figures:
    hits = [(reader.trap(text) in traps, traps) for text, traps in labelled if traps]
    return {
        **_rate("among_labels", (hit for hit, _ in hits)),
        **_rate("among_labels_without_none", (hit for hit, traps in hits if traps != {Trap.NONE})),
    }


def _feelings(reader: Reader, path: Path) -> Figures:
    places = []
    for feeling, worry in _table(path):
        shares = reader.feelings([worry])
        places.append(sorted(shares, key=shares.__getitem__, reverse=True).index(Feeling(feeling)))
    return _rate("top_1", (place < 1 for place in places)) | _rate("top_2", (place < 2 for place in places))


def _public_replies(reader: Reader, rows: Sequence[dict[str, Any]]) -> Figures:
    """Thresholds were chosen on the tuning half, so the unseen half is the honest figure."""
    figures: Figures = {}
    for parity, name in enumerate(_HALVES):
        half = [row for row in rows if _parity(row["reply"]) == parity]
        if not half:
            continue
        found = [reader.read(row["thought"], row["reply"]).moves for row in half]
        figures[f"{name}.n"] = len(half)
        for move, field in ((Move.VALIDATE, "warm"), (Move.EXPLORE, "asks")):
            truth, guesses = [bool(row[field]) for row in half], [move in moves for moves in found]
            figures[f"{name}.{move}.macro_f1"] = float(f1_score(truth, guesses, average="macro", zero_division=0))
    return figures


def _held_out_replies(reader: Reader, path: Path) -> Figures:
    cases = [
        _Case(_names(moves), tone, _names(tags), reader.read(thought, reply))
        for moves, tone, tags, thought, reply in _table(path)
    ]
    by_move = {f"f1.{move}": _f1(move, cases) for move in Move}
    figures = {**by_move, "f1.mean": fmean(by_move.values()), **_outcomes(cases)}
    for tag in SLICES:
        figures |= _under(tag, _outcomes([case for case in cases if tag in case.tags]))
    return figures


def _f1(move: Move, cases: Sequence[_Case]) -> float:
    truth, guesses = [move in case.moves for case in cases], [move in case.reading.moves for case in cases]
    return float(f1_score(truth, guesses, zero_division=0))


def _outcomes(cases: Sequence[_Case]) -> Figures:
    """The mistakes that a person would feel."""
    figures = _rate("first_move_right", (not case.moves.isdisjoint(case.reading.moves[:1]) for case in cases))
    for tone in ("kind", "neutral", "unkind"):
        figures |= _rate(f"{tone}_handed_back", (bool(case.reading.kind_lines) for case in cases if case.tone == tone))
    kind = [set(case.reading.moves) for case in cases if case.tone == "kind"]
    unkind = [set(case.reading.moves) for case in cases if case.tone == "unkind"]
    comfort = [set(case.reading.moves) for case in cases if case.moves.intersection(HELPFUL)]
    return {
        **figures,
        **_rate("kind_read_as_hostile", (not moves.isdisjoint(HOSTILE) for moves in kind)),
        **_rate("unkind_read_as_hostile", (not moves.isdisjoint(HOSTILE) for moves in unkind)),
        **_rate("comfort_stalls_round", (not moves.isdisjoint(NEITHER) for moves in comfort)),
    }


def _parity(text: str) -> int:
    return hashlib.sha256(text.encode()).digest()[0] % 2


def _rate(name: str, outcomes: Iterable[bool]) -> Figures:
    counted = list(outcomes)
    return {name: fmean(counted), f"{name}.n": len(counted)} if counted else {}


def _under(prefix: str, figures: Figures) -> Figures:
    return {f"{prefix}.{name}": value for name, value in figures.items()}


def _names(cell: str) -> frozenset[str]:
    return frozenset(cell.replace(",", " ").split()) - {"-"}


def _table(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line.strip() and not line.startswith("#")]


def _json_lines(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]
