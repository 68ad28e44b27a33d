"""`otherchair chat --jsonl`: the conversation as lines of JSON, for scripts."""

import json
import sys
from collections.abc import Callable
from datetime import datetime
from typing import Any

from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Role, Strings, phrase
from otherchair.bot.adapters.base import Submit
from otherchair.bot.adapters.messages import Done, Message
from otherchair.bot.adapters.terminal.base import LocalAdapter, input_lines
from otherchair.safety.verdict import Language

_SHAPE = 'expected {"user": "a", "text": "..."} or {"user": "a", "press": "<button id>"}'


class JsonLinesAdapter(LocalAdapter):
    def __init__(self, strings: Strings, clock: Callable[[], datetime]) -> None:
        super().__init__(clock)
        self._strings = strings
        self._languages: dict[str, Language] = {}
        self._has_spoken = False
        self._reader_gone = False

    async def listen(self, submit: Submit) -> None:
        number = 0
        async for line, scripted in input_lines(lambda: self._has_spoken):
            number += 1
            if scripted:
                await self.until_idle()
            if self._reader_gone:
                return
            if line.strip() and not self._take_line(submit, line):
                print(f"Line {number}: {_SHAPE}.", file=sys.stderr, flush=True)
        await self.until_idle()

    async def send(self, route: Route, message: Message, replacing: str | None) -> str | None:
        self._languages[route.address] = message.language
        named = message.role is Role.CHARACTER
        fields: dict[str, Any] = {
            "role": message.role,
            "text": f"{message.speaker}: {message.text}" if named else message.text,
            "buttons": [choice.model_dump() for choice in message.buttons],
        }
        if message.edit:
            fields["edit"] = True
        if message.file:
            fields["file"] = str(self.saved(route, message.file))
        self._print(route, fields)
        return None

    async def done(self, route: Route, done: Done) -> None:
        if files := self.left_after(route, done):
            told = self._strings.text(phrase("terminal-files-left"), self._languages[route.address])
            self._print(route, {"role": Role.SYSTEM, "text": "\n".join([told, *files]), "buttons": []})
        for _ in range(self.answered(route, done)):
            self._print(route, {"awaiting": done.awaiting})

    def _take_line(self, submit: Submit, line: str) -> bool:
        """A line that names its user is always answered, so that a script waiting on it does not hang."""
        try:
            given = json.loads(line)
        except (ValueError, RecursionError):
            return False
        if not isinstance(given, dict) or type(given.get("user")) not in (str, int):
            return False
        user = json.dumps(given["user"])
        text, press, language = (
            value if isinstance(value := given.get(key), str) else None for key in ("text", "press", "lang")
        )
        # Text wins over a press, because text must always be screened.
        self.take(
            submit,
            user,
            text or "",
            None if text else press,
            language,
        )
        return text is not None or press is not None

    def _print(self, route: Route, fields: dict[str, Any]) -> None:
        self._has_spoken = True
        # Unicode's own line breaks are escaped, since some readers split on them.
        user = f'{{"user": {route.address}, '
        rest = json.dumps(fields, ensure_ascii=False).replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
        try:
            print(user + rest[1:], flush=True)
        except BrokenPipeError:
            self._reader_gone = True
