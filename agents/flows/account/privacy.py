"""/privacy, /export and /delete. None of them needs consent."""

import asyncio

import yaml

from otherchair.agents.engine.flow import AWAY, Flow
from otherchair.agents.engine.options import Options
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.account.export_page import export_page
from otherchair.agents.messages.outgoing import GAP, File, Part, Phrase, Role, Say, button, phrase
from otherchair.safety.common.text import words
from otherchair.storage.records import REGISTRY

_AN_ANSWER = 6  # In words.


class Privacy(Flow):
    name = "privacy"
    commands = ("privacy",)
    needs_consent = False

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        options = turn.services.options
        others, contact = who_else(turn.services.provider, options), who_runs_it(options)
        parts: list[Part] = [phrase("privacy"), GAP, *others, GAP, phrase("privacy-rights"), GAP, *contact]
        turn.out.aside(Say(Role.SYSTEM, parts))


def who_else(provider: str | None, options: Options) -> list[Phrase]:
    found = [phrase("who-sees", provider=provider or "none")]
    found += [phrase("who-hears", transcriber=options.transcriber)] if options.transcriber else []
    found += [phrase("who-views", viewer=options.viewer)] if options.viewer else []
    return found + ([phrase("provider-may-keep")] if provider or len(found) > 1 else [])


def who_runs_it(options: Options) -> list[Phrase]:
    found = [phrase("operator", name=options.operator)] if options.operator else []
    return found + ([phrase("operator-contact", contact=options.contact)] if options.contact else [])


class Export(Flow):
    name = "export"
    commands = ("export",)
    needs_consent = False

    @classmethod
    async def command(cls, turn: Turn, name: str, argument: str) -> None:
        # A long journal takes seconds to write out.
        data, page = await asyncio.to_thread(lambda: (_everything(turn), export_page(turn)))
        turn.out.send(Say(Role.SYSTEM, [phrase("export")], file=File("otherchair.txt", data)))
        turn.out.aside(Say(Role.SYSTEM, [phrase("export-page")], file=File("otherchair.html", page)))


def _everything(turn: Turn) -> str:
    held = {kind.name: turn.records[kind].exported() for kind in REGISTRY.values() if turn.records.has(kind)}
    heading = "".join(f"# {line}\n" for line in turn.text(phrase("export-heading")).splitlines())
    # YAML, because a person can read it and so can a program.
    return heading + yaml.safe_dump(held, allow_unicode=True, sort_keys=False, width=10_000)


class Deletion(Flow):
    name = "deletion"
    commands = ("delete",)
    needs_consent = False

    async def prompt(self, turn: Turn) -> None:
        turn.out.ask(phrase("delete-question"), buttons=[button("erase"), button("skip", "keep-data")])

    async def hear(self, turn: Turn, text: str) -> None:
        """It may have been meant as a yes, and nobody must leave believing that their data is gone."""
        if len(words(text)) <= _AN_ANSWER and turn.away <= AWAY:
            turn.out.remind(phrase("not-deleted"))
        else:
            turn.out.say(phrase("not-deleted"))
            await super().hear(turn, text)

    async def press(self, turn: Turn, action: str) -> None:
        if action == "erase":
            turn.stack.go_home()
            turn.erased = True
            turn.out.say(phrase("deleted"))
        else:
            turn.out.say(phrase("not-deleted"))
            await turn.close(self)
