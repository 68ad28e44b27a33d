"""Tells speech from what a speech model makes up when there is none."""

import re
import zlib
from pathlib import Path

from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import words

# Whisper's own test for a decoder that is stuck in a loop uses 2.4, which speech in two-byte letters can reach.
_A_LOOP = 5


class _Inventions(Data, frozen=True):
    invented: list[str]


_INVENTED = re.compile("|".join(load(Path(__file__).with_suffix(".yaml"), _Inventions).invented))


def speech_in(transcript: str) -> str:
    """Empty for a stock phrase, or for one sound repeated. A few words said over and over are still someone's words."""
    said, raw = words(transcript), transcript.encode(errors="replace")
    stuck = len(raw) > _A_LOOP * len(zlib.compress(raw)) and len(set(said)) <= 1
    return "" if stuck or _INVENTED.fullmatch(" ".join(said)) else transcript
