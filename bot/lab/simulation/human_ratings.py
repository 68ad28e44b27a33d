"""People's ratings, read from CSV files as spreadsheets save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from otherchair.bot.lab.simulation.model_ratings import QUALITIES
from otherchair.safety.common.datafile import DataError
from otherchair.safety.common.text import decoded, plain

Rated = dict[tuple[str, str], dict[str, int]]
"""By transcript and rater."""

_DELIMITERS = ",;\t|"
_NO_ANSWER = {"", "-", "–", "—", "na", "n/a", "#n/a", "#н/д", "nan", "null", "none"}
_FOOTERS = {"total", "sum", "average", "mean", "итого", "всего", "сумма", "среднее"}
# A whole word of unknown bytes is no code, so it is a footer.
_IN_A_CODE_PAGE = re.compile(r"(?:\\udc\w\w)+\W*")
_OTHER_NAMES = {"emotional relief": "relief", "code": "transcript"}
_COLUMNS = ("transcript", "rater", *QUALITIES)


def read_ratings(paths: Sequence[Path], codes: Collection[str]) -> Rated:
    """A row with no rater is the file's own rater's. A rating given twice counts once, and must agree."""
    rated: Rated = {}
    for path in paths:
        found = False
        for where, cells in _rows(path):
            if _column(cells["transcript"]) in _FOOTERS or _IN_A_CODE_PAGE.fullmatch(cells["transcript"]):
                continue
            points = {name: point for name in QUALITIES if (point := _point(cells[name], f"{where}, {name}"))}
            if not points:
                continue
            code, found = cells["transcript"].upper().removesuffix(".TXT"), True
            if code not in codes:
                raise DataError(f"{where}: “{cells['transcript'][:30]}” is not the code of a transcript in this run.")
            earlier = rated.setdefault((code, cells.get("rater", "").casefold() or str(path.resolve())), {})
            if any(earlier.get(name, point) != point for name, point in points.items()):
                raise DataError(f"{where}: {code} is rated twice, differently. Delete one row, or name both raters.")
            earlier |= points
        if not found:
            raise DataError(f"{path} holds no ratings.")
    return rated


def _point(cell: str, where: str) -> int | None:
    if cell.casefold() in _NO_ANSWER:
        return None
    # Not three noughts, with which it could be thousands.
    if not (whole := re.fullmatch(r"\+?0*([1-5])(?:[.,](?!000$)0*)?(?:[Ee]\+?0+)?", cell)):
        raise DataError(f"{where}: “{cell[:30]}” is not a whole number from 1 to 5.")
    return int(whole[1])


def _rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """Those under the header, which may come after a title."""
    text = _text(path)
    tables = [_table(text, delimiter) for delimiter in _DELIMITERS]
    headers = [(table, at, [*map(_column, row)]) for table in tables for at, (_, row) in enumerate(table)]
    table, at, header = max(headers, key=lambda one: len({*one[2]} & {*_COLUMNS}), default=([], 0, []))
    if missing := [name for name in _COLUMNS if name not in header and name != "rater"]:
        raise DataError(f"{path}: its header lacks {', '.join(missing)}. Keep the first row of ratings.csv.")
    if twice := [name for name in _COLUMNS if header.count(name) > 1]:
        raise DataError(f"{path}, line {table[at][0]}: there are two columns named {twice[0]}.")
    for line, row in table[at + 1 :]:
        if any(cell[:1].isdigit() for cell in row[len(header) :]):
            raise DataError(f"{path}, line {line}: it has more numbers than the header has columns.")
        if [*map(_column, row)] != header:
            yield f"{path}, line {line}", dict.fromkeys(header, "") | dict(zip(header, row, strict=False))


def _table(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=False)
    try:
        return [(reader.line_num, [*map(_cell, row)]) for row in reader]
    except csv.Error:
        return []


def _cell(raw: str) -> str:
    """Without the marks that make a spreadsheet keep a value as text."""
    cell = " ".join(plain(unicodedata.normalize("NFKC", raw)).split())
    return re.sub(r'^="(.*)"$', r"\1", cell).strip("'").strip()


def _column(cell: str) -> str:
    name = " ".join(re.sub(r"\(.*\)|[\W_]", " ", cell.casefold()).split())
    return _OTHER_NAMES.get(name, name)


def _text(path: Path) -> str:
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise DataError(f"{path} cannot be read: {error.strerror}.") from None
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise DataError(f"{path} is a workbook. Save it as CSV.")
    try:
        # In a Windows code page only raters' names are unknown bytes, and those need only be told apart.
        return decoded(raw).rstrip("\x1a").encode(errors="backslashreplace").decode()
    except UnicodeError:
        raise DataError(f"{path} is damaged. Save it again as CSV.") from None
