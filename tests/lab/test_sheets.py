import pytest
from hypothesis import given
from hypothesis import strategies as st

from otherchair.bot.lab.simulation.human_ratings import read_ratings
from otherchair.bot.lab.simulation.model_ratings import QUALITIES
from otherchair.safety.common.datafile import DataError

HEADER = ["transcript", "rater", *QUALITIES]
CODES = {"BCDFGHJ", "KLMNPQR"}


@given(
    points=st.lists(st.integers(1, 5), min_size=6, max_size=6),
    delimiter=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251"]),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    number=st.sampled_from(["{}", " {} ", "{}.0", "{}E+00", '"{},00"', "'{}", '="{}"']),
    above=st.sampled_from([[], ["sep=;"], ["My ratings, March", ""]]),
    order=st.permutations(range(8)),
)
def test_a_sheet_reads_the_same_however_it_was_saved(
    tmp_path_factory, points, delimiter, encoding, newline, number, above, order
):
    rows = [[name.title() for name in HEADER], ["bcdfghj", "Аня", *map(number.format, points)], [""] * 8]
    rows += [["KLMNPQR", "", "N/A", *[""] * 5], ["Итого:", "", *["17"] * 6]]
    lines = [*above, *(delimiter.join([*(row[at] for at in order), ""]) for row in rows)]
    path = tmp_path_factory.getbasetemp() / "ratings.csv"
    path.write_bytes(newline.join(lines).encode(encoding))
    [((code, rater), given)] = read_ratings([path, path], CODES).items()
    assert (code, given) == ("BCDFGHJ", dict(zip(QUALITIES, points, strict=True)))
    assert rater == "аня" or encoding == "cp1251"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("BCDFGHJ,a,1,2,7,4,5,1", "line 2, engagement: “7” is not a whole number"),
        ("BCDFGHJ,a,1,2,3.5,4,5,1", "“3.5” is not a whole number"),
        ("BCDFGHJ,a,1,2,3,4,4,5,1", "line 2: it has more numbers"),
        ("ZZZ,a,1,2,3,4,5,1", "line 2: “ZZZ” is not the code"),
        ("BCDFGHJ,a,1,2,3,4,5,1\nBCDFGHJ,A,2,2,3,4,5,1", "line 3: BCDFGHJ is rated twice"),
        ("BCDFGHJ,,,,,,,", "holds no ratings"),
    ],
)
def test_what_cannot_be_right_is_named(tmp_path, rows, message):
    (path := tmp_path / "ratings.csv").write_text(f"{','.join(HEADER)}\n{rows}")
    with pytest.raises(DataError, match=message):
        read_ratings([path], CODES)
