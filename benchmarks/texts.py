"""Varied text for the model and the people to write, put together from the project's own sentences."""

from collections.abc import Iterable
from importlib.resources import files
from random import Random

from otherchair.agents.library.library import Library
from otherchair.safety.common.text import sentences
from otherchair.safety.harm import HarmReader
from otherchair.safety.output_filter import Refusal, Setting, Voice, vet
from otherchair.safety.screen import Screen
from otherchair.safety.verdict import Language

# The fewest and the most sentences in each field, as the prompts ask for them.
_SENTENCES = {
    "scene": (2, 2),
    "thought": (2, 2),
    "reaction": (2, 2),
    "hint": (1, 2),
    "example": (1, 2),
    "praise": (1, 1),
    "situation": (2, 2),
    "facts": (3, 3),
    "core_belief": (1, 1),
    "arc": (1, 1),
    "memory": (3, 3),
    "next_scene": (1, 1),
    "next_thought": (1, 1),
}
_NOTES = ("situation", "facts", "core_belief", "arc", "memory", "next_scene", "next_thought")
_KIND_LABELS = ("validate,kind", "reframe,kind", "common_humanity,kind", "small_step,kind")


class Deck:
    """Deals from the cards that have rested longest, so that the encoder's memory of recent text is no help."""

    def __init__(self, cards: Iterable[str], chance: Random) -> None:
        self._cards, self._chance = list(dict.fromkeys(cards)), chance
        chance.shuffle(self._cards)

    def deal(self, fewest: int = 1, most: int = 1) -> str:
        count = self._chance.randint(fewest, most)
        hand = [self._cards.pop(self._chance.randrange(len(self._cards) // 10)) for _ in range(count)]
        self._cards += hand
        return " ".join(hand)


class Texts:
    def __init__(self, library: Library, language: Language, chance: Random) -> None:
        self._language: Language = language
        self._passing: dict[str, list[str]] = {field: [] for field in _SENTENCES}
        told = [story.told_in(language) for story in library.stories.values() if not story.heavy]
        rounds = [round_ for telling in told for round_ in telling.rounds]

        def deck(lines: Iterable[str]) -> Deck:
            filled = (chance.choice(library.characters).fill(line, language) for line in lines)
            return Deck((one for line in filled for one in sentences(line) if _stands_alone(one)), chance)

        scenes = deck([*(one.scene for one in rounds), *(line for telling in told for _, line in telling.ending)])
        thoughts = deck(line for one in rounds for line in (one.thought, one.softer) if line)
        hints = deck(one.hint for one in rounds)
        self._decks = {
            **dict.fromkeys(("scene", "situation", "facts", "arc", "memory", "next_scene"), scenes),
            **dict.fromkeys(("thought", "core_belief", "next_thought"), thoughts),
            **dict.fromkeys(("hint", "praise"), hints),
            "reaction": deck(one.admits for one in rounds),
            "example": deck(one.example for one in rounds),
        }
        self._worries = Deck((one for telling in told for one in telling.worries if len(one.split()) > 7), chance)
        table = (files("otherchair.bot.lab") / "data" / "replies" / f"{language}.tsv").read_text(encoding="utf-8")
        kind = (row.split("\t")[1] for row in table.splitlines() if row.split("\t")[0] in _KIND_LABELS)
        self._replies = Deck((one for reply in kind for one in sentences(reply) if _stands_alone(one)), chance)

    def set_aside_passing(self, screen: Screen, harm: HarmReader, count: int, *fields: str) -> None:
        """The next `count` lines of these fields, or of all, will be ones that the output filter lets through."""
        for field in fields or self._passing:
            passing = self._passing[field]
            voice = Voice.NOTE if field in _NOTES else Voice.CHARACTER
            while len(passing) < count:
                line = vet(self._decks[field].deal(*_SENTENCES[field]), voice, Setting(self._language), screen, harm)
                if not isinstance(line, Refusal):
                    passing.append(line)

    def line(self, field: str) -> str | None:
        if self._passing.get(field):
            return self._passing[field].pop(0)
        return self._decks[field].deal(*_SENTENCES[field]) if field in self._decks else None

    def worry(self) -> str:
        return self._worries.deal()

    def reply(self) -> str:
        return self._replies.deal(2, 3)


def _stands_alone(sentence: str) -> bool:
    return len(sentence.split()) >= 4 and sentence[-1] in ".?!"
