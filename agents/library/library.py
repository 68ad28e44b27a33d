"""The whole library, loaded."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from otherchair.agents.library.characters import Characters, Template
from otherchair.agents.library.lines import NeutralLines
from otherchair.agents.library.sheets import Remark, Sheet, Sheets
from otherchair.agents.library.stories import ROUNDS, WrittenStory
from otherchair.agents.reader.labels import Move
from otherchair.safety.common.datafile import DataError, Place, error_at, load
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.output_filter import Setting, Voice, broken_rule
from otherchair.safety.verdict import Language

BUILT_IN_STORIES = Path(__file__).parent / "stories"


class Library:
    def __init__(self, more_stories: Path | None = None) -> None:
        self.characters = load(Path(__file__).parent / "characters.yaml", Characters).characters
        self.lines = {language: NeutralLines(language) for language in LANGUAGES}
        # The tests put the built-in stories through the filter, so a start does not have to.
        self.stories = {name: load(path, WrittenStory) for name, path in _files(BUILT_IN_STORIES).items()}
        self._sheets: dict[str, Sheets] = {}
        if more_stories:
            for name, (story, sheets) in self.checked(more_stories).items():
                self.stories[name], self._sheets[name] = story, sheets
        self._by_language = {
            language: {name: one for name, one in self.stories.items() if language in one.tellings}
            for language in LANGUAGES
        }

    def stories_in(self, language: Language) -> Mapping[str, WrittenStory]:
        """An operator's story may be in one language only."""
        return self._by_language[language]

    def sheet(self, name: str, language: Language) -> Sheet:
        """A built-in story's is read when it is first told, since all of them together would slow every start."""
        if name not in self._sheets:
            path = BUILT_IN_STORIES / "sheets" / f"{name}.yaml"
            self._sheets[name] = load(path, Sheets) if path.exists() else Sheets()
        return self._sheets[name].told_in(language)

    def remarks_on(self, name: str, language: Language, round_: int) -> tuple[Remark, ...]:
        """What people say to one scene. Where there is no sheet, the story still answers its own example."""
        written, character = self.stories[name].told_in(language).rounds[round_ - 1], self.characters[0]
        example = character.fill(written.example, language)
        kind = Move.EXPLORE if example.endswith("?") else Move.VALIDATE
        own = Remark(kind=kind, said=(example,), answer=(written.admits,))
        return self.sheet(name, language).rounds[round_ - 1].topics or (own,)

    def every_remark(self) -> Iterator[tuple[Remark, ...]]:
        """Those of each scene, each life and each language's common ones."""
        for language in LANGUAGES:
            yield self.lines[language].remarks
            for name in self.stories_in(language):
                yield from (self.remarks_on(name, language, number + 1) for number in range(ROUNDS))
                yield self.sheet(name, language).life

    def checked(self, folder: Path) -> dict[str, tuple[WrittenStory, Sheets]]:
        """A folder's stories, with every line put through the output filter as a woman and a man would say it."""
        paths = _files(folder)
        sheets = _files(folder / "sheets") if any(folder.glob("sheets/*")) else {}
        if strays := [path for name, path in sheets.items() if name not in paths]:
            raise DataError(f"{strays[0]}: {folder} has no story of this name.")
        found = {}
        for name, path in paths.items():
            story, sheet = load(path, WrittenStory), load(sheets[name], Sheets) if name in sheets else Sheets()
            for language in story.tellings:
                self._check(path, language, story.told_in(language).lines(), may_repeat=False)
                self._check(sheets.get(name, path), language, sheet.told_in(language).lines(), may_repeat=True)
            found[name] = story, sheet
        return found

    def _check(self, path: Path, language: Language, lines: Iterable[tuple[Place, Template]], may_repeat: bool) -> None:
        lines = list(lines)
        for character in {character.gender: character for character in self.characters}.values():
            earlier: list[str] = []
            for place, template in lines:
                line = character.fill(template, language)
                if refusal := broken_rule(line, Voice.NARRATOR, Setting(language, () if may_repeat else earlier)):
                    raise error_at(path, (language, *place), f"the output filter refuses this line ({refusal.reason})")
                earlier.append(line)


def _files(folder: Path) -> dict[str, Path]:
    if not folder.is_dir():
        raise DataError(f"{folder} is not a folder.")
    paths = sorted(p for p in folder.iterdir() if p.suffix.lower() in (".yaml", ".yml") and p.name[0] != ".")
    if not paths:
        raise DataError(f"{folder} holds no .yaml files.")
    return {path.stem: path for path in paths}
