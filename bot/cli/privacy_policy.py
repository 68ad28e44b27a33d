"""`otherchair privacy-policy`. It uses the very strings of /privacy, so the two cannot disagree."""

from typing import Annotated

import typer

from otherchair.bot.settings import load_settings
from otherchair.safety.verdict import Language


def privacy_policy(lang: Annotated[Language, typer.Option(help="The policy's language.")] = "en") -> None:
    """Print a privacy policy that fits your settings, as Markdown. It is not legal advice."""
    from otherchair.agents.flows.account.privacy import who_else, who_runs_it
    from otherchair.agents.messages.outgoing import phrase
    from otherchair.bot.locales import FluentStrings

    settings = load_settings()
    strings, options = FluentStrings(settings.otherchair_strings), settings.options
    tokens = {"Telegram": settings.telegram_bot_token, "Discord": settings.discord_bot_token}
    platforms = [name for name, token in tokens.items() if token] or [*tokens]
    stored = {
        "privacy": True,
        "policy-basis": True,
        "policy-discord-impersonal": "Discord" in platforms and not settings.otherchair_discord_personal,
        "policy-circles": "Discord" in platforms,
        "policy-study": settings.otherchair_study,
    }
    sections = {
        "policy-title": [phrase("policy-about"), *who_runs_it(options)],
        "policy-stored-title": [phrase(key) for key, applies in stored.items() if applies],
        "policy-others-title": [
            *(phrase("policy-platform", platform=name) for name in platforms),
            *who_else(settings.provider, options),
        ],
        "policy-rights-title": [phrase("privacy-rights")],
    }
    for place, (title, paragraphs) in enumerate(sections.items()):
        typer.echo(f"{'##' if place else '#'} {strings.text(phrase(title), lang)}\n")
        for paragraph in paragraphs:
            typer.echo(strings.text(paragraph, lang).replace("\n• ", "\n- ") + "\n")
    if not (options.operator and options.contact):
        typer.echo("Set OTHERCHAIR_OPERATOR and OTHERCHAIR_CONTACT first: a policy must say whom to ask.", err=True)
