"""Chooses the person's lines that mean something away from the story, and readdresses them where it must."""

import re
from dataclasses import dataclass

from otherchair.agents.library.characters import Character, Gender
from otherchair.agents.library.gender import gender_shown, readdressed
from otherchair.agents.records.exercise import Story
from otherchair.safety.common.text import words

_MOST_LINES = 2
_MEANS_SOMETHING = 0.3
# A second line must be nearly sure, since a weak one beside a good one spoils both.
_A_SECOND = 0.55
_EXACT_FIRST = 0.1
_FEWEST_WORDS = 3
_NAME_IN_A_SENTENCE = re.compile(r"(?<=[\w,] )[A-ZА-ЯЁ][a-zа-яё]{2,}")
_PET_NAME = 3


@dataclass(frozen=True)
class HandedBack:
    text: str
    adapted: bool
    score: float


def lines_to_hand_back(story: Story) -> list[HandedBack]:
    """The best line of each of the best replies, in the order in which they were said. Blocks."""
    exchanges = [one for one in (*story.set_aside, *story.exchanges) if one.landing != "repeat"]
    gender = None if story.from_theme else gender_shown(story.worry)
    gender = gender or gender_shown(*(one.reply for one in exchanges), in_replies=True)
    told = " ".join(f"{one.scene} {one.thought} {one.reaction or ''}" for one in exchanges)
    people = {word.lower() for word in _NAME_IN_A_SENTENCE.findall(told)} - set(words(story.worry))
    best = []
    for exchange in exchanges:
        lines = [
            HandedBack(text, text != said, score - _EXACT_FIRST * (text != said))
            for said, score in exchange.kind_lines.items()
            if score >= _MEANS_SOMETHING and (text := _for_the_person(said, story.character, gender, people))
        ]
        best += sorted(lines, key=lambda line: -line.score)[:1]
    ranked = sorted({line.text: line for line in best}.values(), key=lambda line: -line.score)[:_MOST_LINES]
    return sorted((line for line in ranked if line is ranked[0] or line.score >= _A_SECOND), key=best.index)


def _for_the_person(line: str, character: Character, gender: Gender | None, people: set[str]) -> str | None:
    """None if it speaks of anyone in the story, or cannot be put in the person's gender."""
    # «Ром», «Вер» and «Нин» are how Russians call Роман, Вера and Нина.
    called = "|".join(map(re.escape, (character.en, character.ru[0], character.ru[0][:_PET_NAME])))
    line = re.sub(
        rf"^(?:(?:oh|hey|aw+|ох|эх|ну) )?(?:{called})\b(?!['’])[,!]? +|,? +(?:{called})(?=\W*$)", "", line, flags=re.I
    )
    line = re.sub(rf", (?:{called}),", ",", line, flags=re.I)
    names = people | set(words(" ".join((character.en, f"{character.en}s", *character.ru))))
    said = [word.removesuffix("'s") for word in words(line)]
    return readdressed(line, gender) if len(said) >= _FEWEST_WORDS and names.isdisjoint(said) else None
