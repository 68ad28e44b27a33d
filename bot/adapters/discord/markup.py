"""Text as Discord's Markdown. Discord has no plain mode, so whatever could be taken for markup is escaped."""

import re

from otherchair.agents.messages.outgoing import Role
from otherchair.bot.adapters.messages import LONGEST_MESSAGE, Message, split, utf16_length

LONGEST_CONTENT = 2000
_DIRECTORY = "findahelpline.com"
_ADDRESS = re.compile(r"(https://[\w./%?=&#-]*[\w/]|(?<![\w./])findahelpline\.com(?![\w/]))")
# The library's escape_markdown leaves mentions, links, timestamps and numbered lists alone.
_ANYWHERE = re.compile(r"[\\*_~|`<\[@]|:(?=//)")
_LINE_START = re.compile(r"^([^\S\n]*)([>#+-])", re.MULTILINE)
_NUMBERED = re.compile(r"^([^\S\n]*\d+)(\.\s)", re.MULTILINE)


def escaped(text: str) -> str:
    text = _ANYWHERE.sub(r"\\\g<0>", text)
    return _NUMBERED.sub(r"\1\\\2", _LINE_START.sub(r"\1\\\2", text))


def contents(message: Message, footnote: str = "") -> list[str]:
    """One text, unless escaping has made it too long for one message."""
    for longest in (LONGEST_MESSAGE, 1400, 600):
        pages = [_styled(message, text) for text in split(message.text, longest)]
        pages[0] = "\n\n".join([*(_styled(part, part.text) for part in message.before), pages[0]])
        pages[-1] += "".join(f"\n-# {escaped(line)}" for line in footnote.splitlines())
        if all(utf16_length(page) <= LONGEST_CONTENT for page in pages):
            break
    return pages


def without_footnote(content: str) -> str:
    return content.partition("\n-# ")[0]


def _styled(message: Message, text: str) -> str:
    if message.speaker:
        return f"**{escaped(message.speaker)}:** {escaped(text)}"
    if message.role is Role.SCENE:
        return "\n".join(f"*{escaped(line.strip())}*" if line.strip() else "" for line in text.split("\n"))
    if message.role is Role.HELP:
        # Help is all written text, and a way to reach someone should take one tap.
        return "".join(_link(part) if odd % 2 else escaped(part) for odd, part in enumerate(_ADDRESS.split(text)))
    return escaped(text)


def _link(address: str) -> str:
    return f"[{address}](https://{address})" if address == _DIRECTORY else f"<{address}>"
