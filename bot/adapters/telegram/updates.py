"""Telegram's updates as events."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

import telegram
from cachetools import LRUCache

from otherchair.agents.messages.incoming import PICTURE_TYPES, Event, Picture, Recording, Route
from otherchair.bot.adapters.telegram.rich_text import words_of

KINDS = ("message", "edited_message", "callback_query", "my_chat_member")
_KEPT_BY_TELEGRAM = timedelta(hours=24)
_WELL_BEFORE = timedelta(seconds=5)
_BASICS = ("message_id", "chat", "from", "text", "caption")
MISSHAPEN = (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError, RecursionError)


def parsed(raw: dict[str, Any], bot: telegram.Bot) -> telegram.Update:
    """Telegram changes before its library does. Of a message that no longer fits, the words are still taken."""
    number = int(raw["update_id"])
    with suppress(*MISSHAPEN):
        return telegram.Update.de_json(raw, bot)
    for kind in ("message", "edited_message"):
        with suppress(*MISSHAPEN):
            basics = {name: raw[kind][name] for name in _BASICS if name in raw[kind]}
            # No date is worth losing the words for.
            return telegram.Update.de_json({"update_id": number, kind: basics | {"date": 0} | {"misshapen": True}}, bot)
    return telegram.Update(number)


class Translator:
    def __init__(self, bot: telegram.Bot, lane: str, clock: Callable[[], datetime]) -> None:
        self._bot, self._lane, self._clock = bot, lane, clock
        self._asked: LRUCache[int, tuple[datetime, datetime]] = LRUCache(10_000)
        """When each chat's latest question was sent: by Telegram's clock, and by ours."""
        self._albums: LRUCache[str, int] = LRUCache(1000)

    def asked(self, question: telegram.Message, at: datetime) -> None:
        self._asked[question.chat_id] = question.date, at

    def event(self, update: telegram.Update) -> Event | None:
        if (change := update.my_chat_member) and change.chat.type == change.chat.PRIVATE:
            blocked = change.new_chat_member.status == telegram.ChatMember.BANNED
            return self.unreachable(str(change.chat.id), str(update.update_id)) if blocked else None
        chat, person, query = update.effective_chat, update.effective_user, update.callback_query
        message = update.message or update.edited_message
        if not chat or not person or not (query or message):
            return None
        text = _text(message) if message else ""
        shared, address = chat.type != chat.PRIVATE, str(chat.id)
        if shared and not (message and self._is_addressed(message, text)):
            return None
        within = message or (query.message if query else None)
        if (
            isinstance(within, telegram.Message)
            and within.message_thread_id
            and (within.is_topic_message or not shared)
        ):
            address += f"/{within.message_thread_id}"
        # Only the first of an album is answered, and a live location is edited every few seconds.
        repeats = update.edited_message is not None or self._continues_album(update)
        if message and not text and (repeats or not _has_content(message)):
            return None
        voice = update.message.voice if update.message else None
        return Event(
            id=self._event_id(str(update.update_id)),
            actor=f"telegram:{person.id}",
            conversation=f"telegram:{chat.id}",
            route=Route(lane=self._lane, address=address, shared=shared),
            at=self._written_at(update.message),
            dated=update.message.date if update.message else None,
            # The link behind a group's help button arrives as this.
            text="/lines" if text == "/start lines" else text,
            press=(query.data or "") if query else None,
            platform_language=person.language_code,
            forwarded=bool(message and message.forward_origin),
            unreadable=bool(message and message.text is None and not _rich_text(message)),
            location=bool(message and message.location),
            recording=Recording(reference=voice.file_id, seconds=_seconds(voice.duration)) if voice else None,
            picture=_picture(update.message) if update.message else None,
            edited=update.edited_message is not None,
        )

    def unreachable(self, address: str, number: str) -> Event:
        name, route = f"telegram:{address}", Route(lane=self._lane, address=address)
        return Event(
            id=self._event_id(number), actor=name, conversation=name, route=route, at=self._clock(), due="unreachable"
        )

    def _event_id(self, number: str) -> str:
        return f"telegram:{self._bot.id}:{number}"

    def _written_at(self, message: telegram.Message | None) -> datetime:
        """Now, unless it was held up while a question went out. Telegram's clock is compared only with itself."""
        if message and (asked := self._asked.get(message.chat_id)):
            theirs, ours = asked
            if timedelta() < theirs - message.date <= _KEPT_BY_TELEGRAM:
                return ours - max(theirs - message.date, _WELL_BEFORE)
        return self._clock()

    def _continues_album(self, update: telegram.Update) -> bool:
        album = update.message.media_group_id if update.message else None
        return album is not None and self._albums.setdefault(album, update.update_id) != update.update_id

    def _is_addressed(self, message: telegram.Message, text: str) -> bool:
        answered = message.reply_to_message
        if answered and answered.from_user and answered.from_user.id == self._bot.id:
            return True
        return bool(re.search(rf"@{self._bot.username}\b|^/[^\s@]+(\s|$)", text, re.IGNORECASE))


def _text(message: telegram.Message) -> str:
    """Everything that the person typed into it."""
    parts = [message.text, message.caption, _rich_text(message)]
    if poll := message.poll:
        parts += [poll.question, *(option.text for option in poll.options)]
    if checklist := message.checklist:
        parts += [checklist.title, *(task.text for task in checklist.tasks)]
    return "\n".join(filter(None, parts))


def _rich_text(message: telegram.Message) -> str:
    return words_of(message.api_kwargs.get("rich_message"))


def _has_content(message: telegram.Message) -> bool:
    """Unlike a notice that something was pinned, or that someone joined."""
    return bool(message.effective_attachment) or not {"rich_message", "misshapen"}.isdisjoint(message.to_dict())


def _picture(message: telegram.Message) -> Picture | None:
    """The largest size of a photo, or a picture that was sent as a file."""
    as_file = message.document if message.document and message.document.mime_type in PICTURE_TYPES else None
    file = message.photo[-1] if message.photo else as_file
    return Picture(reference=file.file_id, size=file.file_size or 0) if file else None


def _seconds(duration: float | timedelta) -> int:
    return int(duration.total_seconds() if isinstance(duration, timedelta) else duration)
