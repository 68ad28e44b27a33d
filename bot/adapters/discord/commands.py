"""The slash commands. Their names are the same in every language, because the bot's own messages use them."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from otherchair.agents.messages.menu import MENU
from otherchair.agents.messages.outgoing import Strings, phrase
from otherchair.bot.adapters.discord.context import DiscordContext, Interaction, Tree

Run = Callable[[Interaction, str], Awaitable[None]]


def localised(strings: Strings, key: str) -> app_commands.locale_str:
    """A name or description that Discord shows in the person's language."""
    return app_commands.locale_str(strings.text(phrase(key), "en"), ru=strings.text(phrase(key), "ru"))


class CommandTranslator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        return string.extras.get(locale.value)


def add_commands(tree: Tree, link: DiscordContext, run: Run) -> None:
    arguments = {"help": "country", "remind": "when"} | ({"practice": "worry", "join": "code"} if link.personal else {})
    # Whoever joined a study while personal features were on must still be able to leave it.
    for name in ("start", *MENU, *(("join",) if link.personal else ()), "withdraw"):
        _add(tree, link.strings, run, name, arguments.get(name))


def _add(tree: Tree, strings: Strings, run: Run, name: str, argument: str | None) -> None:
    async def bare(interaction: Interaction) -> None:
        await run(interaction, f"/{name}")

    async def with_text(interaction: Interaction, text: str = "") -> None:
        await run(interaction, f"/{name} {text}")

    add = tree.command(
        name=name, description=localised(strings, "discord-start" if name == "start" else f"menu-{name}")
    )
    if argument:
        rename = app_commands.rename(text=localised(strings, f"discord-{argument}"))
        add(rename(app_commands.describe(text=localised(strings, f"discord-{argument}-about"))(with_text)))
    else:
        add(bare)
