"""Fuzzes one of our parsers, with atheris installed: `python -m benchmarks.fuzz NAME -max_total_time=120`."""

import sys

import atheris

with atheris.instrument_imports(include=["otherchair", "tests"]):
    from tests.support.parsers import CHECKS, PIECES


def main() -> None:
    check = CHECKS[sys.argv[1]]

    def one_input(data: bytes) -> None:
        # Half of all bytes stand for whole words, which mutation would seldom spell.
        check("".join(PIECES[byte % len(PIECES)] if byte > 127 else chr(byte) for byte in data))
        check(data.decode(errors="ignore"))

    atheris.Setup([sys.argv[0], *sys.argv[2:]], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
