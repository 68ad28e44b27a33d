"""The backup file: a heading that names its format, then sealed pages, the last of them empty.

Each page is bound to its file and its place, so one that is changed, moved or missing is noticed.
"""

import itertools
import re
import secrets
import zlib
from collections.abc import Iterator
from typing import BinaryIO

from otherchair.storage.cipher import Cipher
from otherchair.storage.errors import Unreadable

FORMAT = 1
_HEADING = re.compile(rb"otherchair backup (\d+) \w+\n")
_LENGTH_BYTES = 4
_DAMAGED = "The backup is damaged or cut short; copy it again, or use an earlier one."


class Writer:
    def __init__(self, file: BinaryIO, cipher: Cipher) -> None:
        self._file = file
        self._cipher = cipher
        heading = f"otherchair backup {FORMAT} {secrets.token_hex(8)}\n"
        self._places = _places(heading)
        file.write(heading.encode())

    def add(self, page: bytes) -> None:
        sealed = self._cipher.seal(zlib.compress(page), next(self._places))
        self._file.write(len(sealed).to_bytes(_LENGTH_BYTES) + sealed)

    def end(self) -> None:
        self.add(b"")


def pages(file: BinaryIO, cipher: Cipher) -> Iterator[bytes]:
    file.seek(0)
    heading = _HEADING.fullmatch(file.readline(100))
    if not heading:
        raise Unreadable("That file was not made by `otherchair backup`.")
    if int(heading[1]) > FORMAT:
        raise Unreadable("The backup was made by a newer Otherchair; upgrade this one.")
    for number, place in enumerate(_places(heading[0].decode())):
        length = int.from_bytes(file.read(_LENGTH_BYTES))
        sealed = file.read(length)
        if not 0 < len(sealed) == length:
            raise Unreadable(_DAMAGED)
        if number == 0 and not cipher.has_key_of(sealed):
            raise Unreadable(
                "The secret key does not open the backup; set OTHERCHAIR_SECRET_KEY to the one it was made with."
            )
        try:
            page = zlib.decompress(cipher.open(sealed, place))
        except Unreadable:
            raise Unreadable(_DAMAGED) from None
        if not page:
            return
        yield page


def _places(heading: str) -> Iterator[str]:
    return (f"{heading}{number}" for number in itertools.count())
