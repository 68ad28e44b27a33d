"""Sends a message to one person: ephemerally in a server, or in their direct messages."""

import io
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import Any

import discord

from otherchair.agents.messages.incoming import Event, Route
from otherchair.agents.messages.outgoing import Role
from otherchair.agents.tasks import Background
from otherchair.bot.adapters.base import RouteExpired, Undeliverable
from otherchair.bot.adapters.discord import controls, markup, permissions
from otherchair.bot.adapters.discord.addresses import Mention, Private, Token
from otherchair.bot.adapters.discord.context import DiscordContext, nonce, person
from otherchair.bot.adapters.discord.errors import CLOSED_DIRECT_MESSAGES, DEAD_TOKEN, FAILURES
from otherchair.bot.adapters.messages import Message


class Sender:
    def __init__(self, link: DiscordContext, background: Background) -> None:
        self._link = link
        self._background = background

    async def to_person(self, route: Route, to: Private, message: Message) -> None:
        token = to.token if to.token and self._link.clock() < to.token.until else None
        if message.direct:
            if not await self.directly(to, message):
                self._report_unreachable(route, to, message)
                raise Undeliverable("direct messages are closed")
            if token and to.in_server and not message.unprompted:
                # They are looking at the channel.
                await self._follow_up(token, message, ephemeral=True)
        elif not await (self._in_server if to.in_server else self._in_direct_messages)(to, token, message):
            raise RouteExpired

    async def to_channel(self, to: Mention, message: Message) -> None:
        """The pointer that answers a mention. Where the bot may not post, the member is told why."""
        if not to.lacking:
            await self._post(self._link.client.get_partial_messageable(to.channel), message)
            return
        names = permissions.named(to.lacking, self._link.strings, message.language)
        note = self._link.text("discord-lacking", message.language, permissions=names)
        if not await self.directly(Private(user=to.user), message, note):
            raise Undeliverable(f"the bot lacks {', '.join(to.lacking)} in a channel")

    async def directly(self, to: Private, message: Message, footnote: str = "") -> bool:
        """False if their direct messages are closed."""
        try:
            await self._post(await self.direct_channel(to), message, footnote)
        except discord.HTTPException as error:
            if error.code not in CLOSED_DIRECT_MESSAGES:
                raise
            return False
        return True

    async def direct_channel(self, to: Private) -> discord.abc.Messageable:
        client = self._link.client
        if to.channel:
            return client.get_partial_messageable(to.channel)
        return await client.create_dm(discord.Object(to.user))

    async def _in_direct_messages(self, to: Private, token: Token | None, message: Message) -> bool:
        # A slash command shows "thinking" until its token has been used.
        if token and (message.edit or not token.pressed):
            return await self._follow_up(token, message, ephemeral=False) or await self.directly(to, message)
        if await self.directly(to, message):
            return True
        return token is not None and await self._follow_up(token, message, ephemeral=False)

    async def _in_server(self, to: Private, token: Token | None, message: Message) -> bool:
        """Ephemeral messages vanish, so what is worth keeping goes to their direct messages as well."""
        is_help, notes = message.role is Role.HELP, ["discord-typing-is-public"] if message.question else []
        help_lines = is_help and not message.question
        if help_lines:
            notes.append("discord-help-copied")
        elif token and message.file and not message.file.picture and await self.directly(to, message):
            message = message.model_copy(update={"file": None})
            notes.append("discord-file-sent")
        footnote = "\n".join(self._link.text(note, message.language) for note in notes)
        if token and await self._follow_up(token, message, ephemeral=True, footnote=footnote):
            if help_lines:
                self._background.start(self._copy(to, message))
            return True
        return is_help and await self.directly(to, message)

    async def _copy(self, to: Private, message: Message) -> None:
        with suppress(*FAILURES):
            await self.directly(to, message)

    async def _post(self, channel: discord.abc.Messageable, message: Message, footnote: str = "") -> None:
        for number, page in enumerate(self._pages(message, ephemeral=False, footnote=footnote)):
            await channel.send(**page, nonce=nonce(message, number), suppress_embeds=True)  # type: ignore[arg-type]

    async def _follow_up(self, token: Token, message: Message, ephemeral: bool, footnote: str = "") -> bool:
        """False if the token is dead."""
        webhook = self._link.webhook(token.value)
        pages = list(self._pages(message, ephemeral, footnote))
        try:
            if message.edit and token.pressed and len(pages) == 1 and not message.file:
                with suppress(discord.NotFound):  # They have dismissed it.
                    await webhook.edit_message(token.pressed, **pages[0])
                    return True
            for page in pages:
                await webhook.send(**page, ephemeral=ephemeral, suppress_embeds=True)
        except discord.HTTPException as error:
            if error.code not in DEAD_TOKEN:
                raise
            return False
        return True

    def _pages(self, message: Message, ephemeral: bool, footnote: str) -> Iterator[dict[str, Any]]:
        """The buttons and the file go with the last of the text."""
        *earlier, last = markup.contents(message, footnote)
        yield from ({"content": content} for content in earlier)
        for content, view in zip_longest([last], controls.views(controls.keys_for(self._link, message, ephemeral))):
            page = {"content": content, "view": view}
            if content is not None and (file := message.file):
                data = file.data if file.picture else file.content.encode("utf-8-sig")
                page["file"] = discord.File(io.BytesIO(data), file.name)
            yield page

    def _report_unreachable(self, route: Route, to: Private, message: Message) -> None:
        name, event_id = person(to.user), f"discord:unreachable:{message.key or uuid.uuid4().hex}"
        self._link.submit(
            Event(id=event_id, actor=name, conversation=name, route=route, at=self._link.clock(), due="unreachable")
        )
