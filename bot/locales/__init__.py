"""The bot's own words, from Fluent files."""

from itertools import count
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from otherchair.agents.messages.outgoing import Phrase
from otherchair.bot.locales import overrides
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.common.text import words
from otherchair.safety.verdict import Language

FOLDER = Path(__file__).parent


class FluentStrings:
    def __init__(self, own_folder: Path | None = None) -> None:
        self.overridden: list[str] = []
        self._bundles = {language: FluentBundle([language], use_isolating=False) for language in LANGUAGES}
        own_files = overrides.files_in(own_folder) if own_folder else {}
        for language, bundle in self._bundles.items():
            paths = sorted((FOLDER / language).glob("*.ftl"))
            entries = [one for path in paths for one in FluentResource(path.read_text(encoding="utf-8")).body]
            ours = {one.id.name: one for one in entries if isinstance(one, ast.Message)}
            own = overrides.checked(own_files.get(language, []), ours)
            bundle.add_resource(ast.Resource([*(ours | own).values()]))
            self.overridden += [f"{name} ({language})" for name in own]

    def text(self, said: Phrase, language: Language) -> str:
        return self._formatted(said, language, attribute=None)

    def wordings(self, key: str) -> int:
        return next(at for at in count() if not self._bundles["en"].has_message(f"{key}-{at + 1}"))

    def typed(self, label: Phrase) -> frozenset[str]:
        forms = [self.text(label, language) for language in LANGUAGES]
        forms += [form for language in LANGUAGES for form in self._formatted(label, language, "typed").split(",")]
        return frozenset(" ".join(words(form)) for form in forms)

    def _formatted(self, said: Phrase, language: Language, attribute: str | None) -> str:
        bundle = self._bundles[language]
        message = bundle.get_message(said.key)
        pattern = message.attributes.get(attribute) if attribute else message.value
        if pattern is None:
            return ""
        text, errors = bundle.format_pattern(pattern, dict(said.values))
        if errors:
            raise LookupError(f"The string {said.key} in {language} does not fit its values.")
        return str(text)
