"""Starts the bot, keeps updates coming, and sends."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import PurePosixPath
from typing import Any

import structlog
import telegram
from cachetools import LRUCache
from telegram import error as errors

from otherchair.agents.messages.incoming import LARGEST_FILE, Event, Route
from otherchair.agents.messages.menu import MENU
from otherchair.agents.messages.outgoing import File, Strings, phrase
from otherchair.agents.tasks import Background
from otherchair.bot.adapters.base import Submit, Undeliverable
from otherchair.bot.adapters.messages import Done, Message, utf16_length
from otherchair.bot.adapters.telegram import layout
from otherchair.bot.adapters.telegram.client import Client, refusals, wait_asked
from otherchair.bot.adapters.telegram.polling import Poller
from otherchair.bot.adapters.telegram.stale_buttons import SpentButtons
from otherchair.bot.adapters.telegram.updates import MISSHAPEN, Translator
from otherchair.bot.adapters.telegram.webhook import Receiver, Webhook
from otherchair.safety.common.language import LANGUAGES

log = structlog.get_logger()

_LONGEST_CAPTION = 1024
_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)


class TelegramAdapter:
    sends_per_second = 29.0

    def __init__(
        self, token: str, api_url: str, strings: Strings, clock: Callable[[], datetime], webhook: Webhook | None = None
    ) -> None:
        self._client = Client(token, api_url)
        self._bot = self._client.bot
        # The bot's public id, so that two bots on one store never send each other's messages.
        self.lane = f"telegram-{token.partition(':')[0][:12] if ':' in token else 'bot'}"
        self._strings, self._clock, self._webhook = strings, clock, webhook
        self._translator = Translator(self._bot, self.lane, clock)
        self._spent = SpentButtons(self._bot)
        self._background = Background()
        self._submit: Submit | None = None
        self._file_sent: LRUCache[int, int] = LRUCache(1000)
        """By chat, the hash of a file that has gone ahead of its text, so that a retry does not repeat it."""

    async def listen(self, submit: Submit) -> None:
        self._submit = submit
        source = (
            Receiver(self._bot, self._receive, submit, self._webhook)
            if self._webhook
            else Poller(self._bot, self._receive, submit, self._background)
        )
        async with self._client.closing():
            try:
                self._background.start(self._spent.run())
                await self._keep_listening(source)
            finally:
                await source.close()
                await self._background.close()

    async def send(self, route: Route, message: Message, replacing: str | None) -> str | None:
        chat, began = _place(route)["chat_id"], self._clock()
        self._spent.sending(chat)
        with refusals():
            try:
                if replacing and not message.file and await self._edited(chat, int(replacing), message):
                    number = int(replacing)
                else:
                    sent = await self._send_in_topic(route, message)
                    number = sent.message_id
                    if message.asks:
                        self._translator.asked(sent, began)
            except errors.RetryAfter as error:
                self._spent.rest(wait_asked(error) or 0)
                raise
            except errors.Forbidden:
                await self._report_blocked(route)
                raise
        if message.question and not route.shared:
            self._spent.shown(chat, number, message.buttons)
        return str(number)

    async def typing(self, route: Route) -> None:
        place = _place(route)
        self._spent.active(place["chat_id"])
        with suppress(errors.TelegramError, RuntimeError):
            await self._bot.send_chat_action(**place, action=telegram.constants.ChatAction.TYPING)

    async def done(self, route: Route, done: Done) -> None:
        if not done.choices:
            self._spent.nothing_asked(_place(route)["chat_id"])

    async def attachment(self, reference: str) -> tuple[bytes, str]:
        with refusals():
            file = await self._bot.get_file(reference)
            if not file.file_path or (file.file_size or 0) > LARGEST_FILE:
                raise Undeliverable("too_large")
            data = await file.download_as_bytearray()
        # Telegram names Ogg files .oga, which not every speech server knows.
        suffix = PurePosixPath(file.file_path).suffix
        return bytes(data), f"voice{suffix if suffix in ('.mp3', '.m4a') else '.ogg'}"

    async def _keep_listening(self, source: Poller | Receiver) -> None:
        failures, started = 0, False
        while True:
            try:
                if not started:
                    await self._start(source)
                    started = True
                await source.attend()
                failures = 0
            except errors.InvalidToken:
                raise
            except errors.TelegramError as error:
                failures += 1
                if isinstance(error, errors.Conflict):
                    log.warning("Another program is using this Telegram token; stop one of them.")
                    # If it set a webhook, polling cannot resume until that is taken away.
                    started = "webhook" not in error.message.lower()
                else:
                    log.warning("Telegram is not answering; trying again.", error=type(error).__name__)
                await asyncio.sleep(wait_asked(error) or min(30, 0.25 * 2 ** min(failures, 8)))

    async def _start(self, source: Poller | Receiver) -> None:
        await self._bot.initialize()
        await source.start()
        for language in LANGUAGES:
            menu = [(name, self._strings.text(phrase(f"menu-{name}"), language)) for name in MENU]
            with suppress(errors.BadRequest, errors.RetryAfter):
                await self._bot.set_my_commands(menu, language_code=None if language == "en" else language)
        log.info("Listening on Telegram.", bot=f"@{self._bot.username}", by="webhook" if self._webhook else "polling")

    def _receive(self, update: telegram.Update) -> Event | None:
        if update.effective_chat:
            self._spent.active(update.effective_chat.id)
        if query := update.callback_query:
            self._background.start(_answer(query))
            if isinstance(under := query.message, telegram.Message):
                self._spent.pressed(under.chat_id, under.message_id, layout.buttons_of(under))
        try:
            return self._translator.event(update)
        except MISSHAPEN as error:
            log.error("An update could not be read.", exc_info=error)
            return None

    async def _send_in_topic(self, route: Route, message: Message) -> telegram.Message:
        """A private chat's topic may have been deleted since, and the message is then sent without it."""
        chat, _, topic = route.address.partition("/")
        try:
            return await self._send_new(route, message)
        except errors.BadRequest:
            if route.shared or not topic:
                raise
            return await self._send_new(route.model_copy(update={"address": chat}), message)

    async def _send_new(self, route: Route, message: Message) -> telegram.Message:
        place, (text, entities) = _place(route), layout.styled(message)
        keyboard = layout.keyboard(message.buttons, self._bot.link if route.shared else None, message.copies)
        if message.file and utf16_length(text) <= _LONGEST_CAPTION:
            return await self._send_file(message.file, **place, caption=text, reply_markup=keyboard)
        if message.file and self._file_sent.get(place["chat_id"]) != hash(message.file):
            await self._send_file(message.file, **place)
            self._file_sent[place["chat_id"]] = hash(message.file)
        sent = await self._bot.send_message(
            **place, text=text, entities=entities, reply_markup=keyboard, link_preview_options=_NO_PREVIEW
        )
        self._file_sent.pop(place["chat_id"], None)
        return sent

    async def _send_file(self, file: File, **fields: Any) -> telegram.Message:
        if file.picture:
            return await self._bot.send_photo(photo=telegram.InputFile(file.data, file.name), **fields)
        # With a byte order mark, or Windows and Android guess at the encoding.
        document = telegram.InputFile(file.content.encode("utf-8-sig"), file.name)
        return await self._bot.send_document(document=document, **fields)

    async def _edited(self, chat: int, number: int, message: Message) -> bool:
        (text, entities), keyboard = layout.styled(message), layout.keyboard(message.buttons)
        try:
            await self._bot.edit_message_text(
                text, chat, number, entities=entities, reply_markup=keyboard, link_preview_options=_NO_PREVIEW
            )
        except errors.BadRequest as error:
            return "not modified" in error.message.lower()
        return True

    async def _report_blocked(self, route: Route) -> None:
        if self._submit and not route.shared:
            # One event a minute, however many messages are refused.
            minute = int(self._clock().timestamp() // 60)
            await self._submit([self._translator.unreachable(route.address.partition("/")[0], f"refused:{minute}")])


def _place(route: Route) -> dict[str, Any]:
    chat, _, topic = route.address.partition("/")
    return {"chat_id": int(chat), "message_thread_id": int(topic) if topic else None}


async def _answer(query: telegram.CallbackQuery) -> None:
    with suppress(errors.TelegramError):
        await query.answer()
