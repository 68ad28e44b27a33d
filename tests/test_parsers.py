import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.parsers import CHECKS, PIECES


@pytest.mark.parametrize("name", CHECKS)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_no_text_breaks_a_parser(name, text):
    CHECKS[name](text)
