"""Telegram direct messages, by long polling. An update is confirmed only after it has been stored."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

import structlog
import telegram
from telegram import error as errors
from telegram.request import HTTPXRequest

from otherchair.agents.events import Event, Route
from otherchair.agents.speech import Role, Strings, phrase
from otherchair.agents.tasks import Background
from otherchair.bot.adapters.base import PlatformError, Submit, TryAgain, Undeliverable
from otherchair.bot.outputs import Choice, Done, Message, utf16_length
from otherchair.safety.language import LANGUAGES

log = structlog.get_logger()

MENU = (
    "practice", "stop", "checkin", "progress", "journal", "remind",
    "settings", "help", "plan", "privacy", "export", "delete",
)  # fmt: skip
_POLL_SECONDS = 25
_LOOK_AGAIN_SECONDS = 0.25
_ROW_WIDTH = 28
_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)


class TelegramAdapter:
    sends_per_second = 27.0

    def __init__(self, token: str, api_url: str, strings: Strings, clock: Callable[[], datetime]) -> None:
        if not (token.isascii() and token.isprintable()):
            raise PlatformError("TELEGRAM_BOT_TOKEN holds characters that no token has; copy it again from @BotFather.")
        self._requests = HTTPXRequest(connection_pool_size=64, pool_timeout=10, read_timeout=15), HTTPXRequest()
        self._bot = telegram.Bot(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=self._requests[0],
            get_updates_request=self._requests[1],
        )
        # The bot's public id, so that two bots on one store never send each other's messages.
        self.lane = f"telegram-{token.partition(':')[0][:12]}"
        self._strings = strings
        self._clock = clock
        self._background = Background()
        self._submit: Submit | None = None
        self._unconfirmed: dict[int, Event | None] = {}
        """By update id. None once there is nothing left to store."""
        self._storing: dict[str, asyncio.Task[None]] = {}

    async def listen(self, submit: Submit) -> None:
        self._submit = submit
        offset, failures, started = None, 0, False
        try:
            while True:
                try:
                    if not started:
                        await self._start()
                        started = True
                    offset = await self._poll(submit, offset)
                    failures = 0
                except errors.InvalidToken:
                    raise PlatformError(
                        "Telegram does not accept TELEGRAM_BOT_TOKEN; copy it again from @BotFather."
                    ) from None
                except errors.TelegramError as error:
                    failures += 1
                    if isinstance(error, errors.Conflict):
                        log.warning("Another program is polling Telegram with this token; stop one of them.")
                    else:
                        log.warning("Telegram is not answering; trying again.", error=type(error).__name__)
                    await asyncio.sleep(_wait_asked(error) or min(30, 0.25 * 2 ** min(failures, 8)))
        finally:
            await self._background.close()
            for request in self._requests:
                await request.shutdown()

    async def send(self, route: Route, message: Message, replacing: str | None) -> str | None:
        text, entities = _laid_out(message)
        keyboard = self._keyboard(message.buttons, route)
        try:
            if message.file and message.file.picture:
                photo = telegram.InputFile(message.file.data, message.file.name)
                sent = await self._bot.send_photo(route.address, photo, caption=text, reply_markup=keyboard)
            elif message.file:
                document = telegram.InputFile(message.file.content.encode("utf-8-sig"), message.file.name)
                sent = await self._bot.send_document(route.address, document, caption=text, reply_markup=keyboard)
            elif replacing and await self._edited(route, int(replacing), text, keyboard):
                return replacing
            else:
                sent = await self._bot.send_message(
                    route.address, text, entities=entities, reply_markup=keyboard, link_preview_options=_NO_PREVIEW
                )
        # BadRequest is a kind of NetworkError, so it has to be caught first.
        except (errors.BadRequest, errors.Forbidden, errors.ChatMigrated) as error:
            if isinstance(error, errors.Forbidden) and self._submit and not route.shared:
                # One event a minute, however many messages are refused.
                minute = int(self._clock().timestamp() // 60)
                await self._submit([self._unreachable(route.address, f"refused:{minute}")])
            raise Undeliverable(type(error).__name__) from None
        except (errors.TelegramError, RuntimeError) as error:
            raise TryAgain(_wait_asked(error)) from None
        return str(sent.message_id)

    async def typing(self, route: Route) -> None:
        with suppress(errors.TelegramError, RuntimeError):
            await self._bot.send_chat_action(route.address, telegram.constants.ChatAction.TYPING)

    async def done(self, route: Route, done: Done) -> None:
        """Telegram has no way to show it."""

    async def _start(self) -> None:
        await self._bot.initialize()
        # Polling is refused while a webhook is set.
        with suppress(errors.BadRequest):
            await self._bot.delete_webhook()
        for language in LANGUAGES:
            menu = [(name, self._strings.text(phrase(f"menu-{name}"), language)) for name in MENU]
            with suppress(errors.BadRequest, errors.RetryAfter):
                await self._bot.set_my_commands(menu, language_code=None if language == "en" else language)
        log.info("Listening on Telegram.", bot=f"@{self._bot.username}")

    async def _poll(self, submit: Submit, offset: int | None) -> int | None:
        """Gives the next offset, which confirms everything before the first update that is not yet stored."""
        kinds = ["message", "edited_message", "callback_query", "my_chat_member"]
        updates = await self._bot.get_updates(offset, timeout=_POLL_SECONDS, allowed_updates=kinds)
        for update in updates:
            if update.update_id not in self._unconfirmed:
                self._unconfirmed[update.update_id] = self._event(update)
                if update.callback_query:
                    self._background.start(_answer(update.callback_query))
        chats: dict[str, dict[int, Event]] = defaultdict(dict)
        for number, event in self._unconfirmed.items():
            if event and event.conversation not in self._storing:
                chats[event.conversation][number] = event
        for chat, events in chats.items():
            self._storing[chat] = self._background.start(self._store(submit, chat, events))
        if self._storing:
            # Only briefly: the next poll may bring someone who needs help more than a long paste needs screening.
            await asyncio.wait(self._storing.values(), timeout=_LOOK_AGAIN_SECONDS)
        if not self._unconfirmed:
            # After an idle week the ids start again at random, and an old offset could swallow them.
            return None
        unstored = [number for number, event in self._unconfirmed.items() if event]
        offset = min(unstored, default=max(self._unconfirmed) + 1)
        self._unconfirmed = {number: event for number, event in self._unconfirmed.items() if number >= offset}
        return offset

    async def _store(self, submit: Submit, chat: str, events: dict[int, Event]) -> None:
        try:
            stored = await submit(list(events.values()))
            self._unconfirmed.update(dict.fromkeys(list(events)[:stored]))
            if stored < len(events):
                await asyncio.sleep(1)
        finally:
            del self._storing[chat]

    def _event(self, update: telegram.Update) -> Event | None:
        chat, person, query = update.effective_chat, update.effective_user, update.callback_query
        if (change := update.my_chat_member) and change.chat.type == change.chat.PRIVATE:
            blocked = change.new_chat_member.status == telegram.ChatMember.BANNED
            return self._unreachable(str(change.chat.id), str(update.update_id)) if blocked else None
        message = update.message or update.edited_message
        if not chat or not person or not (query or message):
            return None
        text = (message.text or message.caption or "") if message else ""
        shared = chat.type != chat.PRIVATE
        if shared and not (update.message and self._is_addressed(text)):
            return None
        if message and not text and not message.effective_attachment:
            return None
        return Event(
            id=f"telegram:{self._bot.id}:{update.update_id}",
            actor=f"telegram:{person.id}",
            conversation=f"telegram:{chat.id}",
            route=Route(lane=self.lane, address=str(chat.id), shared=shared),
            at=self._clock(),
            # The link behind a group's help button arrives as this.
            text="/lines" if text == "/start lines" else text,
            press=(query.data or "") if query else None,
            platform_language=person.language_code,
            unreadable=bool(message and message.text is None),
            edited=update.edited_message is not None,
        )

    def _unreachable(self, address: str, number: str) -> Event:
        name, route = f"telegram:{address}", Route(lane=self.lane, address=address)
        event_id = f"telegram:{self._bot.id}:{number}"
        return Event(id=event_id, actor=name, conversation=name, route=route, at=self._clock(), due="unreachable")

    def _is_addressed(self, text: str) -> bool:
        first = text.partition(" ")[0]
        return f"@{self._bot.username}".lower() in text.lower() or (first.startswith("/") and "@" not in first)

    async def _edited(
        self, route: Route, number: int, text: str, keyboard: telegram.InlineKeyboardMarkup | None
    ) -> bool:
        try:
            await self._bot.edit_message_text(text, route.address, number, reply_markup=keyboard)
        except errors.BadRequest as error:
            return "not modified" in error.message.lower()
        return True

    def _keyboard(self, buttons: list[Choice], route: Route) -> telegram.InlineKeyboardMarkup | None:
        rows: list[list[telegram.InlineKeyboardButton]] = []
        for choice in buttons:
            if route.shared:
                key = telegram.InlineKeyboardButton(choice.label, url=f"{self._bot.link}?start={choice.id.lstrip('/')}")
            else:
                key = telegram.InlineKeyboardButton(choice.label, callback_data=choice.id)
            # A row's buttons are equally wide, and a phone cuts off what does not fit.
            if rows and max(len(one.text) for one in (*rows[-1], key)) * (len(rows[-1]) + 1) <= _ROW_WIDTH:
                rows[-1].append(key)
            else:
                rows.append([key])
        return telegram.InlineKeyboardMarkup(rows) if rows else None


def _laid_out(message: Message) -> tuple[str, list[telegram.MessageEntity]]:
    """Styled by entities, never by markup, so that no text can be mistaken for formatting."""
    if message.speaker:
        return f"{message.speaker}: {message.text}", [
            telegram.MessageEntity("bold", 0, utf16_length(message.speaker) + 1)
        ]
    if message.role is Role.SCENE:
        return message.text, [telegram.MessageEntity("italic", 0, utf16_length(message.text))]
    return message.text, []


async def _answer(query: telegram.CallbackQuery) -> None:
    with suppress(errors.TelegramError):
        await query.answer()


def _wait_asked(error: Exception) -> float | None:
    if not isinstance(error, errors.RetryAfter):
        return None
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
