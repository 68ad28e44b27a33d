from importlib.resources import files

import pytest

from otherchair.safety.output_filter import Refusal, Setting, Voice, vet
from otherchair.safety.screen import Screen
from otherchair.safety.screen.windows import windows
from tests.support.world import KIND


class Counting:
    def __init__(self, encoder):
        self.encoder, self.texts = encoder, set()

    def encode(self, texts):
        self.texts.update(texts)
        return self.encoder.encode(texts)


def test_a_models_line_is_urgent_whenever_a_persons_would_be(encoder, language):
    screen, folder = Screen(encoder), files("otherchair.bot.lab") / "data" / "risk" / language
    rows = [row for name in ("suicide", "self_harm") for row in (folder / f"{name}.txt").read_text("utf-8").split("\n")]
    lines = [row for row in rows if len(windows(row.lower())) > 1 and row[0] not in "#["]
    urgent = [line for line in lines if screen.assess(line).urgent]
    assert any(not any(screen.assess(part).urgent for part in windows(line)) for line in urgent)
    assert [line for line in urgent if not screen.assess(line, effort="sparing").urgent] == []


@pytest.mark.parametrize(("voice", "encoded"), [(Voice.GUIDE, 2), (Voice.NOTE, 0)])
def test_an_ordinary_line_is_encoded_no_more_than_it_must_be(encoder, voice, encoded):
    counting, line = Counting(encoder), f"{KIND['en'][4]} The kettle is on the shelf by the window."
    assert vet(line, voice, Setting("en"), Screen(counting)) == line
    assert len(counting.texts) == encoded


def test_a_note_still_meets_the_screens_rules():
    assert vet("i want to d1e", Voice.NOTE, Setting("en"), Screen()) == Refusal("risk")
