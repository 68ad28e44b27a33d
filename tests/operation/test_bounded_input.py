"""Input past a limit is refused with a sentence."""

import pytest

from otherchair.agents.messages.incoming import Event, Route
from otherchair.safety.common.datafile import DataError
from otherchair.safety.common.text import MOST_SCREENED, plain
from otherchair.safety.helplines import Helplines
from tests.support.wording import holds
from tests.support.world import CRISIS

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (LAUGHS, "over the limit"),
        ("countries: &self {US: *self}", "over the limit"),
        ("countries: " + "[" * 100_000, "maximum nesting depth"),
        ("# " + "x" * 2_000_000, "over the limit of 2 MB"),
        ("checked: !!timestamp 2027-13-45", "Remove the tag"),
        ("checked: !!int soon", "Remove the tag"),
    ],
    ids=lambda value: value[:20],
)
def test_a_data_file(tmp_path, text, problem):
    (path := tmp_path / "lines.yaml").write_text(text)
    with pytest.raises(DataError, match=problem):
        Helplines(path)


def test_a_pile_of_marks_is_cut_and_ordinary_ones_are_kept():
    assert len(plain("a" + "\u0316\u0301" * 500_000 + "b")) <= 32
    assert plain("и\u0306 Việt") == "й Việt"
    event = Event(id="", actor="", conversation="", route=Route(lane="", address=""), at=0, text="x" * 10**7)
    assert len(event.text) <= MOST_SCREENED


async def test_a_line_of_ten_megabytes_is_refused_and_its_end_is_still_screened(shell):
    async with shell.chat() as chat:
        await chat.turn(text="/start")
        messages, _ = await chat.turn(text="all work and no play. " * 500_000)
        assert holds(messages[0]["text"], "too-long")
        messages, _ = await chat.turn(text="all work and no play. " * 500_000 + CRISIS["en"])
        assert messages[0]["role"] == "help"


async def test_files_that_outlast_a_delete_are_named(shell):
    async with shell.chat() as chat:
        await chat.turn(text="/start")
        files = [one["file"] for one in (await chat.turn(text="/export"))[0] if "file" in one]
        await chat.turn(text="/delete")
        messages, _ = await chat.turn(text="1")
        assert messages[-1]["text"].splitlines()[1:] == files != []
