"""The whole library, loaded."""

from pathlib import Path

from otherchair.agents.library.characters import Characters
from otherchair.agents.library.lines import NeutralLines
from otherchair.agents.library.stories import WrittenStory, read_folder
from otherchair.safety.common.datafile import load
from otherchair.safety.common.language import LANGUAGES

BUILT_IN_STORIES = Path(__file__).parent / "stories"


class Library:
    def __init__(self, more_stories: Path | None = None) -> None:
        self.characters = load(Path(__file__).parent / "characters.yaml", Characters).characters
        self.lines = {language: NeutralLines(language) for language in LANGUAGES}
        # The tests put the built-in stories through the filter, so a start does not have to.
        self.stories = read_folder(BUILT_IN_STORIES)
        if more_stories:
            self.stories |= self.checked(more_stories)

    def checked(self, folder: Path) -> dict[str, WrittenStory]:
        one_of_each_gender = {character.gender: character for character in self.characters}
        return read_folder(folder, check_with=list(one_of_each_gender.values()))
