"""`otherchair chat`: the exercise in a terminal."""

import os
import sys
import time
from collections.abc import Callable
from datetime import datetime

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console
from rich.table import Table
from rich.text import Text

from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Awaiting, Role, Strings, phrase
from otherchair.agents.models.encoder_files import DOWNLOAD_BYTES
from otherchair.bot.adapters.base import Submit
from otherchair.bot.adapters.messages import Done, Message
from otherchair.bot.adapters.terminal.base import LocalAdapter, input_lines
from otherchair.safety.common.text import plain
from otherchair.safety.verdict import Language

_USER = "keyboard"
_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_STYLES = {Role.SYSTEM: "", Role.SCENE: "italic", Role.CHARACTER: "magenta", Role.GUIDE: "cyan", Role.HELP: "green"}
_MARGIN = 8
_WIDEST = 96


class TerminalAdapter(LocalAdapter):
    def __init__(self, strings: Strings, clock: Callable[[], datetime]) -> None:
        super().__init__(clock)
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._strings = strings
        self._locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
        self._language: Language = "en"
        self._console = Console(highlight=False)
        self._downloaded: int | None = None

    def on_progress(self, arrived: int) -> None:
        self._downloaded = arrived

    async def listen(self, submit: Submit) -> None:
        self.take(submit, _USER, "/start", language=self._locale)
        try:
            await (self._converse(submit) if self.interactive else self._follow_pipe(submit))
        finally:
            self._console.print(Text(f"\n{self._text('terminal-goodbye')}", "dim"))

    async def send(self, route: Route, message: Message, replacing: str | None) -> str | None:
        self._language = message.language
        text = message.text
        if file := message.file:
            text = f"{file.sketch}\n\n{text}" if file.sketch else f"{text}\n{self.saved(route, file)}"
        self._row(message.speaker or "", Text(text), _STYLES[message.role], gap=True)
        return None

    async def done(self, route: Route, done: Done) -> None:
        if files := self.left_after(route, done):
            self._row("", Text("\n".join([self._text("terminal-files-left"), *files])), "", gap=True)
        self.answered(route, done)
        if done.choices and not self.working:
            keys = [_key(number, choice.label, done.awaiting) for number, choice in enumerate(done.choices, 1)]
            self._row("", _packed(keys, self._width - _MARGIN), "", gap=False)

    async def _converse(self, submit: Submit) -> None:
        """The prompt stays live while the bot writes, so that /stop and a second thought can be typed at any time."""
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        session = PromptSession[str](self._prompt, refresh_interval=0.1, erase_when_done=True)
        with patch_stdout(raw=True):
            while True:
                try:
                    line = await session.prompt_async(handle_sigint=False)
                except (EOFError, KeyboardInterrupt):
                    return
                self._heard(submit, line)

    async def _follow_pipe(self, submit: Submit) -> None:
        async for line, _ in input_lines(lambda: False):
            await self.until_idle()
            self._heard(submit, line)
        await self.until_idle()

    def _heard(self, submit: Submit, line: str) -> None:
        self._row(self._text("terminal-you"), Text(plain(line)), "bold", gap=True)
        self.take(submit, _USER, line, language=self._locale)

    def _prompt(self) -> StyleAndTextTuples:
        status = ""
        if self._downloaded is not None and self._downloaded < DOWNLOAD_BYTES:
            filled = 20 * self._downloaded // DOWNLOAD_BYTES
            megabytes = self._text(
                "terminal-download", done=self._downloaded // 10**6, total=round(DOWNLOAD_BYTES / 1e6)
            )
            status = f"{'█' * filled}{'░' * (20 - filled)} {megabytes}\n"
        mark = _SPINNER[int(time.monotonic() * 10) % len(_SPINNER)] if self.working else "›"
        return [("", "\n"), ("ansibrightblack", status), ("bold", f"{mark:>{_MARGIN - 1}} ")]

    def _row(self, label: str, text: Text, style: str, gap: bool) -> None:
        row = Table.grid()
        row.add_column(width=_MARGIN, style=f"bold {style}".strip())
        row.add_column(width=self._width - _MARGIN, style=style, overflow="fold")
        row.add_row(Text(label), text)
        self._console.print(*([Text("")] if gap else []), row, sep="")

    @property
    def _width(self) -> int:
        return max(2 * _MARGIN, min(self._console.width - 1, _WIDEST))

    def _text(self, key: str, **values: int) -> str:
        return self._strings.text(phrase(key, **values), self._language)


def _key(number: int, label: str, awaiting: Awaiting) -> Text:
    """What to type for a button. While a rating is awaited a number is an answer, so labels are typed instead."""
    if awaiting is Awaiting.RATING or label == str(number):
        return Text(f"[{label}]", "bold yellow")
    return Text.assemble((f"[{number}]", "bold yellow"), f" {label}")


def _packed(items: list[Text], width: int) -> Text:
    """As many to a line as fit, and none broken across two."""
    lines: list[Text] = []
    for item in items:
        if lines and len(lines[-1]) + 3 + len(item) <= width:
            lines[-1].append("   ").append(item)
        else:
            lines.append(item)
    return Text("\n").join(lines)
