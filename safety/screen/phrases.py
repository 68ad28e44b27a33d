import re
from pathlib import Path

import yaml

from otherchair.safety.verdict import Verdict


def load_rules() -> list[tuple[Verdict, re.Pattern[str]]]:
    rows = yaml.safe_load((Path(__file__).parent / "rules" / "first.yaml").read_text(encoding="utf-8"))
    return [(Verdict(level=level, topic=topic), re.compile(rf"\b(?:{phrase})\b")) for topic, level, phrase in rows]
