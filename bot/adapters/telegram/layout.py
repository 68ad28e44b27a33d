"""How a message looks on Telegram."""

from collections.abc import Iterable

import telegram

from otherchair.agents.messages.outgoing import Role
from otherchair.bot.adapters.messages import Choice, Message, utf16_length

_ROW_WIDTH = 28


def styled(message: Message) -> tuple[str, list[telegram.MessageEntity]]:
    """By entities, never by markup, so that no text can be mistaken for formatting."""
    text, entities = "", []
    for part in (*message.before, message):
        text += "\n\n" if text else ""
        if part.speaker:
            entities.append(telegram.MessageEntity("bold", utf16_length(text), utf16_length(part.speaker) + 1))
        elif part.role is Role.SCENE:
            entities.append(telegram.MessageEntity("italic", utf16_length(text), utf16_length(part.text)))
        text += f"{part.speaker}: {part.text}" if part.speaker else part.text
    return text, entities


def keyboard(
    buttons: Iterable[Choice], link: str | None = None, copies: Iterable[Choice] = ()
) -> telegram.InlineKeyboardMarkup | None:
    """With the bot's `link`, each button opens the private chat."""
    rows: list[list[telegram.InlineKeyboardButton]] = []
    for choice in buttons:
        if link:
            key = telegram.InlineKeyboardButton(choice.label, url=f"{link}?start={choice.id.lstrip('/')}")
        else:
            key = telegram.InlineKeyboardButton(choice.label, callback_data=choice.id)
        # A row's buttons are equally wide, and a phone cuts off what does not fit.
        if rows and max(len(one.text) for one in (*rows[-1], key)) * (len(rows[-1]) + 1) <= _ROW_WIDTH:
            rows[-1].append(key)
        else:
            rows.append([key])
    rows += [[telegram.InlineKeyboardButton(one.label, copy_text=telegram.CopyTextButton(one.id))] for one in copies]
    return telegram.InlineKeyboardMarkup(rows) if rows else None


def buttons_of(message: telegram.Message) -> list[Choice]:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return [Choice(id=str(key.callback_data), label=key.text) for row in rows for key in row if key.callback_data]
