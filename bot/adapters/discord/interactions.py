"""Slash commands, buttons and forms. Each is acknowledged first, because Discord waits only three seconds."""

from collections.abc import Awaitable
from contextlib import suppress

import discord
import structlog

from otherchair.agents.messages.incoming import Event, Route
from otherchair.bot.adapters.discord import controls, markup
from otherchair.bot.adapters.discord.addresses import Private
from otherchair.bot.adapters.discord.context import DiscordContext, Interaction, person
from otherchair.bot.adapters.discord.errors import ALREADY_ACKNOWLEDGED, CLOSED_DIRECT_MESSAGES, FAILURES
from otherchair.bot.adapters.discord.sending import Sender
from otherchair.bot.adapters.messages import utf16_length
from otherchair.safety.common.text import clipped, plain
from otherchair.safety.verdict import Language

log = structlog.get_logger()

_LONGEST_ECHO = 600


class Interactions:
    def __init__(self, link: DiscordContext, sender: Sender) -> None:
        self._link = link
        self._sender = sender

    async def command(self, interaction: Interaction, text: str) -> None:
        await self._take(interaction, _thinking(interaction), text=text)

    async def component(self, interaction: Interaction, custom_id: str) -> None:
        kind, _, rest = custom_id.partition(":")
        language: Language = "ru" if rest.startswith("ru") else "en"
        if kind == controls.REPLY:
            await _acknowledged(interaction.response.send_modal(controls.reply_form(self._link, language, rest[3:])))
        elif kind == controls.FORM:
            await self._answer(interaction, language)
        elif kind == controls.MOVE:
            await self._move(interaction, language)
        elif not (own := _own_message(interaction)):
            await self._take(interaction, _thinking(interaction), press=rest)
        elif rest.startswith("/"):
            await self._take(interaction, interaction.response.defer(), pressed=own.id, press=rest)
        else:
            marking = interaction.response.edit_message(view=controls.spent(own, custom_id))
            await self._take(interaction, marking, pressed=own.id, press=rest)

    async def _answer(self, interaction: Interaction, language: Language) -> None:
        """A form leaves no trace, so what was written is shown under its question."""
        text = str(controls.form_values(interaction).get("text") or "")
        if not (own := _own_message(interaction)):
            await self._take(interaction, _thinking(interaction), text=text)
            return
        question, words = markup.without_footnote(own.content), clipped(" ".join(plain(text).split()), _LONGEST_ECHO)
        echoed = f"{question}\n> **{self._link.text('discord-you', language)}:** {markup.escaped(words)}"
        content = echoed if utf16_length(echoed) <= markup.LONGEST_CONTENT else question
        marking = interaction.response.edit_message(content=content, view=controls.spent(own, None))
        await self._take(interaction, marking, text=text)

    async def _move(self, interaction: Interaction, language: Language) -> None:
        link, user = self._link, interaction.user.id
        if not await _acknowledged(_thinking(interaction)):
            return
        try:
            channel = await self._sender.direct_channel(Private(user=user))
            greeting = await channel.send(link.text("discord-moved-here", language), nonce=interaction.id)
        except FAILURES as error:
            closed = isinstance(error, discord.HTTPException) and error.code in CLOSED_DIRECT_MESSAGES
            note = link.text("discord-closed" if closed else "discord-not-moved", language)
        else:
            self._submit(interaction, link.direct_route(user, greeting.channel.id, interaction.guild_id), "", "/here")
            note = link.text("discord-moved", language, link=greeting.jump_url)
        with suppress(*FAILURES):
            await interaction.followup.send(note, ephemeral=True)

    async def _take(
        self,
        interaction: Interaction,
        acknowledging: Awaitable[object],
        pressed: int | None = None,
        text: str = "",
        press: str | None = None,
    ) -> None:
        """What was said is screened even if Discord has given up on us: help can still go by direct message."""
        route = self._link.personal_route(interaction, pressed)
        await _acknowledged(acknowledging)
        self._submit(interaction, route, text, press)

    def _submit(self, interaction: Interaction, route: Route, text: str, press: str | None) -> None:
        name = person(interaction.user.id)
        self._link.submit(
            Event(
                id=f"discord:{interaction.id}",
                actor=name,
                conversation=name,
                route=route,
                at=self._link.clock(),
                text=text,
                press=press,
                platform_language=interaction.locale.value,
            )
        )


def _own_message(interaction: Interaction) -> discord.Message | None:
    """The message that was pressed, if nobody else can see it."""
    message = interaction.message
    return message if message and (interaction.guild_id is None or message.flags.ephemeral) else None


def _thinking(interaction: Interaction) -> Awaitable[object]:
    return interaction.response.defer(ephemeral=interaction.guild_id is not None, thinking=True)


async def _acknowledged(acknowledging: Awaitable[object]) -> bool:
    try:
        await acknowledging
    except FAILURES as error:
        # Every process hears every interaction, and only one can be first.
        if not (isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED):
            log.warning("Discord did not take an acknowledgement.", error=type(error).__name__)
        return False
    return True
