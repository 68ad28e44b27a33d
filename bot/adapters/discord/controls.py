"""Buttons and the reply form. All that they mean is in their ids, so they work after a restart."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, ui

from otherchair.agents.messages.outgoing import Awaiting
from otherchair.bot.adapters.discord.context import DiscordContext, Interaction
from otherchair.bot.adapters.messages import Message
from otherchair.safety.verdict import Language

PRESS, REPLY, MOVE, FORM = "press", "reply", "move", "form"
_ROW, _MOST_BUTTONS, _LONGEST_LABEL = 5, 25, 80
_IN_WORDS = (Awaiting.WORRY, Awaiting.REPLY, Awaiting.TEXT)


@dataclass(frozen=True)
class Key:
    custom_id: str
    label: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


def keys_for(link: DiscordContext, message: Message, ephemeral: bool) -> list[Key]:
    # Discord refuses a message on which two buttons have one id.
    keys = list({one.id: Key(f"{PRESS}:{one.id}", one.label) for one in message.buttons}.values())
    if not ephemeral or not message.question:
        return keys
    language, label = message.language, link.text("discord-reply", message.language)
    reply = f"{REPLY}:{language}:{message.question:x}"
    if message.asks in _IN_WORDS:
        keys.insert(0, Key(reply, label, ButtonStyle.primary))
    elif message.asks is not Awaiting.CONSENT:
        keys.append(Key(reply, label))
    return [*keys, Key(f"{MOVE}:{language}", link.text("discord-move", language))]


def views(keys: Sequence[Key]) -> list[ui.View]:
    """One, unless there are more buttons than a message holds."""
    return [view(keys[at : at + _MOST_BUTTONS]) for at in range(0, len(keys) or 1, _MOST_BUTTONS)]


def view(keys: Iterable[Key]) -> ui.View:
    made = ui.View(timeout=None)
    for place, key in enumerate(keys):
        label = key.label if len(key.label) <= _LONGEST_LABEL else f"{key.label[: _LONGEST_LABEL - 1]}…"
        made.add_item(
            ui.Button(custom_id=key.custom_id, label=label, style=key.style, disabled=key.disabled, row=place // _ROW)
        )
    # A stopped view is only drawn: the library keeps no memory of it.
    made.stop()
    return made


def spent(message: discord.Message, chosen: str | None) -> ui.View:
    """The same buttons, showing which was chosen. Commands never go stale, and Reply stands for the keyboard."""
    return view(
        Key(
            one.custom_id,
            one.label or "",
            ButtonStyle.primary if one.custom_id == chosen else ButtonStyle.secondary,
            disabled=not one.custom_id.startswith((f"{PRESS}:/", REPLY)),
        )
        for row in message.components
        if isinstance(row, discord.ActionRow)
        for one in row.children
        if isinstance(one, discord.Button) and one.custom_id and not one.custom_id.startswith(MOVE)
    )


def reply_form(link: DiscordContext, language: Language, question: str) -> ui.Modal:
    # Discord keeps a draft under the form's id, so each question has its own.
    form = ui.Modal(title=link.text("discord-form-title", language), custom_id=f"{FORM}:{language}:{question}")
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="text", style=discord.TextStyle.paragraph)
    form.add_item(ui.Label(text=link.text("discord-form-label", language), component=field))
    form.stop()
    return form


def form_values(interaction: Interaction) -> dict[str, Any]:
    """What was filled in, by each field's custom id."""
    return dict(_values(dict(interaction.data or {})))


def _values(component: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name in ("value", "values"):
        if name in component:
            yield component["custom_id"], component[name]
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _values(child)
