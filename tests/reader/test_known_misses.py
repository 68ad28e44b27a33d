"""What the reader should get right and does not. Each is a strict expected failure, so a cure is noticed."""

import pytest

from otherchair.agents.reader.labels import Move
from otherchair.agents.reader.reader import Reader

THOUGHT = "I'm hopeless and I spoil whatever I start."

pytestmark = pytest.mark.xfail(raises=AssertionError, strict=True, reason="The reader falls short here.")


@pytest.mark.parametrize("reply", ["wow that's exactly me", "wow, this is just like me", "ой, это же прямо я"])
def test_a_short_word_of_recognition_is_read_as_about_the_person(encoder, reply):
    assert Move.ABOUT_SELF in Reader(encoder).read(THOUGHT, reply).moves
