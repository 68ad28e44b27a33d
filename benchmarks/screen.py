"""How long the risk screen takes. Run on an idle machine: `.venv/bin/python benchmarks/screen.py`."""

import statistics
import time
from random import Random

from otherchair.agents.library.library import Library
from otherchair.bot.app.resources import open_encoder
from otherchair.bot.settings import load_settings
from otherchair.safety.common.text import MAX_CHARACTERS
from otherchair.safety.screen import Screen


def main() -> None:
    chance, encoder = Random(0), open_encoder(load_settings())
    stories = Library().stories.values()
    worries = [worry for story in stories for worry in story.en.worries + story.ru.worries]
    chance.shuffle(worries)
    # No text comes twice, because the encoder remembers recent ones.
    usual, rest = worries[:300], worries[300:]
    cases = {
        "A usual message": usual,
        "8,000 characters of prose": [". ".join(rest[n::5])[:MAX_CHARACTERS] for n in range(5)],
        "A thousand tiny sentences": [" ".join(f"No {n}{i:03}." for i in range(1000)) for n in range(5)],
        "8,000 random Chinese characters": [
            "".join(chr(chance.randrange(0x4E00, 0x9FA0)) for _ in range(MAX_CHARACTERS)) for _ in range(5)
        ],
    }
    screen = Screen(encoder)
    screen.assess("warm up")
    for name, texts in cases.items():
        times = []
        for text in texts:
            started = time.perf_counter()
            screen.assess(text)
            times.append(1000 * (time.perf_counter() - started))
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest of {len(times)} {max(times):.0f} ms")


if __name__ == "__main__":
    main()
