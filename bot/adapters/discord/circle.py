"""Circles on Discord: two commands, the buttons and the form, and posting in the channel."""

import re
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

import discord
import structlog
from cachetools import LRUCache
from discord import ButtonStyle, app_commands, ui
from pydantic import BaseModel

from otherchair.agents.circle.moderation import LONGEST_REPLY
from otherchair.agents.circle.presses import WITH_TEXT, Act, Press
from otherchair.agents.library.stories import Theme
from otherchair.agents.messages.incoming import Event, ReviewPlace, Route, Seat
from otherchair.bot.adapters.base import Undeliverable
from otherchair.bot.adapters.discord import controls, markup, permissions
from otherchair.bot.adapters.discord.commands import localised
from otherchair.bot.adapters.discord.context import DiscordContext, Interaction, Tree, language_of, nonce, person
from otherchair.bot.adapters.discord.errors import ALREADY_ACKNOWLEDGED, FAILURES
from otherchair.bot.adapters.messages import Done, Message
from otherchair.safety.verdict import Language

log = structlog.get_logger()

_PREFIX = "circle:"
_FORM = "form"
_REMEMBERED = 10_000
_OWN_EMOJI = re.compile(r"<a?(:\w{2,32}:)\d{15,21}>")
_STYLES = {Act.REPLY: ButtonStyle.primary, Act.AGREE: ButtonStyle.primary, Act.ALLOW: ButtonStyle.primary}


class _Address(BaseModel, frozen=True):
    """What is fit to share goes to the channel, and the rest to the member whose token this is."""

    channel: int
    token: str | None = None
    pressed: int | None = None
    """The message whose button was pressed."""
    about: int | None = None
    """In a moderators' channel, the circle's own."""


class Circles:
    prefix = _PREFIX

    def __init__(self, link: DiscordContext) -> None:
        self._link = link
        # None is needed for a button to work, so a restart may forget them.
        self._cards = LRUCache[int, int](_REMEMBERED)
        self._replies = LRUCache[int, int](_REMEMBERED)
        """The message that shows each reply, by the reply's number."""
        self._questions: dict[int, int] = {}
        """The message with the live buttons, by channel."""
        link.client.event(self.on_raw_message_delete)
        link.client.event(self.on_raw_bulk_message_delete)

    def add_commands(self, tree: Tree) -> None:
        strings = self._link.strings
        themes = [app_commands.Choice(name=localised(strings, f"button-theme-{one}"), value=one.value) for one in Theme]

        @tree.command(name="circle", description=localised(strings, "circle-menu"))
        @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
        @app_commands.rename(theme=localised(strings, "circle-theme"))
        @app_commands.describe(theme=localised(strings, "circle-menu-theme"))
        @app_commands.choices(theme=themes)
        async def start(interaction: Interaction, theme: str | None = None) -> None:
            await self._take(interaction, _thinking(interaction), Press.start(Theme(theme) if theme else None).id)

        @tree.command(name="circles", description=localised(strings, "circle-menu-settings"))
        @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
        @app_commands.default_permissions(manage_guild=True)
        @app_commands.rename(review=localised(strings, "circle-review"))
        @app_commands.describe(review=localised(strings, "circle-menu-review"))
        async def settings(interaction: Interaction, review: discord.TextChannel | None = None) -> None:
            place = self._review_place(interaction, review) if review else None
            await self._take(interaction, _thinking(interaction), Press(Act.SETTINGS).id, review=place)

    async def interact(self, interaction: Interaction, custom_id: str) -> None:
        kind, _, pressed = custom_id.removeprefix(_PREFIX).partition(":")
        pressed, _, about = pressed.partition(":")
        press, message = Press.parsed(pressed), interaction.message
        if press and message and about.isdecimal():
            self._cards[press.number] = message.id
            await self._take(interaction, _thinking(interaction), pressed, about=int(about))
        elif kind == _FORM:
            text = _OWN_EMOJI.sub(r"\1", str(controls.form_values(interaction).get("text") or ""))
            await self._take(interaction, _thinking(interaction), pressed, text)
        elif press and press.act in WITH_TEXT:
            with suppress(*FAILURES):
                await interaction.response.send_modal(self._form(press, "ru" if kind == "ru" else "en"))
        elif message and message.flags.ephemeral:
            marking = interaction.response.edit_message(view=controls.spent(message, custom_id))
            await self._take(interaction, marking, pressed)
        else:
            await self._take(interaction, _thinking(interaction), pressed)

    async def send(self, route: Route, message: Message, replacing: str | None) -> str | None:
        to = _Address.model_validate_json(route.address.removeprefix(_PREFIX))
        if not message.shared:
            await self._whisper(to, message)
        elif to.about:
            await self._show_card(to.channel, to.about, message)
        elif message.edit:
            await self._replace(to, message)
        else:
            await self._post(to.channel, message)
        return None

    async def typing(self, route: Route) -> None:
        to = _Address.model_validate_json(route.address.removeprefix(_PREFIX))
        await self._link.client.get_partial_messageable(to.channel).typing()

    async def done(self, route: Route, done: Done) -> None:
        """Nobody has a turn in a circle."""

    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._report_deleted({deleted.message_id}, deleted.channel_id, deleted.guild_id)

    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._report_deleted(deleted.message_ids, deleted.channel_id, deleted.guild_id)

    def _report_deleted(self, messages: set[int], channel: int, server: int | None) -> None:
        """A reply that a moderator deletes in the ordinary way must not come back among the kindest lines."""
        for number in [number for number, message in self._replies.items() if message in messages]:
            route, name = self._route(_Address(channel=channel), server), _conversation(channel)
            self._link.submit(
                Event(
                    id=f"discord:deleted:{self._replies.pop(number)}",
                    actor=name,
                    conversation=name,
                    route=route,
                    at=self._link.clock(),
                    press=Press(Act.REMOVE, number).id,
                    seat=Seat(channel=route, moderates=True),
                )
            )

    async def _take(
        self,
        interaction: Interaction,
        acknowledging: Awaitable[object],
        press: str,
        text: str = "",
        review: ReviewPlace | None = None,
        about: int | None = None,
    ) -> None:
        link, channel, server = self._link, about or interaction.channel_id or 0, interaction.guild_id
        private, granted, language = link.personal_route(interaction), interaction.permissions, interaction.locale
        try:
            await acknowledging
        except FAILURES as error:
            if isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED:
                return  # Another process has it.
            # What was written is screened all the same: help can still go by direct message.
            log.warning("Discord did not take an acknowledgement.", error=type(error).__name__)
        lacking = permissions.lacking(interaction.app_permissions, isinstance(interaction.channel, discord.Thread))
        seat = Seat(
            channel=self._route(_Address(channel=channel), server),
            private=private,
            review=review,
            name=interaction.user.display_name,
            manages=granted.manage_guild,
            moderates=granted.manage_guild or granted.manage_messages,
            lacking=tuple(permissions.named((one,), link.strings, language_of(language)) for one in lacking),
        )
        is_press = interaction.type is discord.InteractionType.component
        pressed = interaction.message.id if interaction.message and is_press and not about else None
        link.submit(
            Event(
                id=f"discord:{interaction.id}",
                actor=person(interaction.user.id),
                conversation=_conversation(channel),
                route=self._route(_Address(channel=channel, token=interaction.token, pressed=pressed), server),
                at=link.clock(),
                text=text,
                press=press,
                platform_language=language.value,
                seat=seat,
            )
        )

    async def _post(self, channel_id: int, message: Message) -> None:
        channel = self._link.client.get_partial_messageable(channel_id)
        for number, page in enumerate(_pages(message)):
            sent = await channel.send(**page, nonce=nonce(message, number), suppress_embeds=True)  # type: ignore[arg-type]
        if message.asks:
            earlier = self._questions.pop(channel_id, None)
            if message.buttons:
                self._questions[channel_id] = sent.id
            if earlier:
                with suppress(*FAILURES):
                    await channel.get_partial_message(earlier).edit(view=None)
        elif message.question:
            self._replies[message.question] = sent.id

    async def _show_card(self, channel_id: int, about: int, message: Message) -> None:
        channel, page = self._link.client.get_partial_messageable(channel_id), _pages(message, f":{about}")[-1]
        page["content"] = f"<#{about}> {page['content']}"
        if not message.edit:
            self._cards[message.question] = (await channel.send(**page, nonce=nonce(message), suppress_embeds=True)).id  # type: ignore[arg-type]
        elif card := self._cards.get(message.question):
            await channel.get_partial_message(card).edit(**page)

    def _review_place(self, interaction: Interaction, channel: discord.TextChannel) -> ReviewPlace:
        guild = channel.guild
        return ReviewPlace(
            route=self._route(_Address(channel=channel.id, about=interaction.channel_id), guild.id),
            public=channel.id == interaction.channel_id or channel.permissions_for(guild.default_role).view_channel,
            writable=not permissions.lacking(channel.permissions_for(guild.me), in_thread=False),
        )

    async def _replace(self, to: _Address, message: Message) -> None:
        if shown := self._replies.get(message.question) or to.pressed:
            channel = self._link.client.get_partial_messageable(to.channel)
            await channel.get_partial_message(shown).edit(content=markup.contents(message)[0], view=None)

    async def _whisper(self, to: _Address, message: Message) -> None:
        if to.token is None:
            raise Undeliverable("nobody is waiting for it")
        webhook, pages = self._link.webhook(to.token), _pages(message)
        if message.edit and to.pressed and len(pages) == 1:
            with suppress(discord.NotFound):  # They have dismissed it.
                await webhook.edit_message(to.pressed, **pages[0])
                return
        for page in pages:
            await webhook.send(**page, ephemeral=True, suppress_embeds=True)

    def _form(self, press: Press, language: Language) -> ui.Modal:
        link, warning = self._link, "circle-form-public" if press.act is Act.REPLY else "circle-form-public-unnamed"
        form = ui.Modal(title=link.text("circle-form-title", language), custom_id=f"{_PREFIX}{_FORM}:{press.id}")
        field: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id="text", style=discord.TextStyle.paragraph, max_length=LONGEST_REPLY
        )
        label, description = link.text("circle-form-label", language), link.text(warning, language)
        form.add_item(ui.Label(text=label, description=description, component=field))
        form.stop()
        return form

    def _route(self, address: _Address, server: int | None) -> Route:
        return Route(
            lane=self._link.lane,
            address=_PREFIX + address.model_dump_json(exclude_none=True),
            shared=address.token is None,
            personal=False,
            server=str(server) if server else None,
        )


def _pages(message: Message, ending: str = "") -> list[dict[str, Any]]:
    keys = [
        controls.Key(f"{_PREFIX}{message.language}:{one.id}{ending}", one.label, _style(one.id))
        for one in message.buttons
    ]
    *earlier, last = markup.contents(message)
    return [*({"content": content} for content in earlier), {"content": last, "view": controls.view(keys)}]


def _style(button: str) -> ButtonStyle:
    press = Press.parsed(button)
    return _STYLES.get(press.act, ButtonStyle.secondary) if press else ButtonStyle.secondary


def _conversation(channel: int) -> str:
    return f"discord:circle:{channel}"


def _thinking(interaction: Interaction) -> Awaitable[object]:
    return interaction.response.defer(ephemeral=True, thinking=True)
