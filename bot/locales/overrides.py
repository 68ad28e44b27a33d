"""An operator's own wordings, checked against ours so that none can fail or drop a safeguard in mid-conversation."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path

from fluent.syntax import ast, parse

from otherchair.safety.common.datafile import DataError, read_text
from otherchair.safety.common.language import LANGUAGES
from otherchair.safety.verdict import Language

Messages = Mapping[str, ast.Message]

# Wherever one of our strings has one of these, so must its replacement.
_SAFEGUARDS = {
    "say that the bot is an AI": (
        r"(?i:(?<!not an )(?<!n't an )(?<!not )(?<!no )(?<!не ))"
        r"(?:\bAI\b|\bИИ\b|(?i:artificial intelligence|искусственн\w+ интеллект))"
    ),
    "name /help": r"/help\b|/lines\b",
    "name findahelpline.com": r"findahelpline\.com",
    "point to emergency help": r"(?i:emergency (?:number|service)|экстренн\w+ (?:помощ|служб)|номер\w* экстренн)",
}
_NUMBERS = {"number", "ambulance", "line", "written"}


def files_in(folder: Path) -> dict[Language, list[Path]]:
    """`en.ftl` and `ru.ftl`, or any such files in the folders `en` and `ru`."""
    found: dict[Language, list[Path]] = {language: [] for language in LANGUAGES}
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        if path.is_file() and ".ftl" in inside.name.lower() and not any(part[0] == "." for part in inside.parts):
            language = next((one for one in LANGUAGES if one == inside.parts[0].lower().removesuffix(".ftl")), None)
            if language is None or path.suffix.lower() != ".ftl":
                raise DataError(f"{path}: name it en.ftl or ru.ftl, or put it in a folder named en or ru.")
            found[language].append(path)
    if not any(found.values()):
        raise DataError(f"{folder}: there are no strings here. They go in en.ftl and ru.ftl.")
    return found


def checked(paths: list[Path], ours: Messages) -> dict[str, ast.Message]:
    own, places = dict[str, ast.Message](), dict[str, str]()
    for path in paths:
        # Fluent knows only spaces as indentation.
        text = re.sub(r"(?m)^[ \t\xa0]+", lambda gap: " " * len(gap[0]), re.sub(r"\r\n?", "\n", read_text(path)))
        for entry in parse(text).body:
            assert entry.span
            line = text.count("\n", 0, entry.span.start) + 1
            if isinstance(entry, ast.Junk | ast.Term):
                raise DataError(f"{path}, line {line}: write it as `name = text`, and indent any further lines.")
            if isinstance(entry, ast.Message):
                if (name := entry.id.name) in own:
                    raise DataError(f"{path}, line {line}: {name} is given twice.")
                own[name], places[name] = entry, f"{path}, line {line}, {name}"
    for name, message in own.items():
        if name not in ours:
            meant = "".join(f"; did you mean {one}?" for one in get_close_matches(name, list(ours), n=1))
            raise DataError(f"{places[name]}: there is no such string{meant or '.'}")
        # What may be typed for a button stays, unless they give their own.
        given = {one.id.name for one in message.attributes}
        message.attributes += [one for one in ours[name].attributes if one.id.name not in given]
    for name in own:
        if problem := _problem(name, ours, {**ours, **own}):
            raise DataError(f"{places[name]}: {problem}.")
    return own


def _problem(name: str, ours: Messages, theirs: Messages) -> str | None:
    if theirs[name].value is None:
        return "it is empty"
    try:
        old, new = _readings(ours[name].value, ours), _readings(theirs[name].value, theirs)
        known, used = _variables(ours[name], ours), _variables(theirs[name], theirs)
    except LookupError as error:
        return f'there is no string named {error.args[0]}; to write a brace, use {{"{{"}}'
    except RecursionError:
        return "it includes itself"
    if unknown := used - known:
        return f"${min(unknown)} is not known here" + (f"; it can use ${', $'.join(sorted(known))}" if known else "")
    if not all(one.strip() for one in new) and all(one.strip() for one in old):
        return "it is empty"
    shown = {f"keep {{ ${one} }}": rf"\${one}\b" for one in known & _NUMBERS}
    for duty, sign in (_SAFEGUARDS | shown).items():
        had, has = ([bool(re.search(sign, one)) for one in readings] for readings in (old, new))
        if (all(had) and not all(has)) or (any(had) and not any(has)):
            return f"it must still {duty}"
    return None


def _readings(node: ast.SyntaxNode | None, messages: Messages) -> list[str]:
    """Every way in which it can come out, with each variable as its name."""
    match node:
        case ast.Pattern():
            found = [""]
            for element in node.elements:
                found = [start + rest for start in found for rest in _readings(element, messages)]
            return found
        case ast.Placeable():
            return _readings(node.expression, messages)
        case ast.SelectExpression():
            return [one for variant in node.variants for one in _readings(variant.value, messages)]
        case ast.MessageReference():
            return _readings(messages[node.id.name].value, messages)
        case ast.VariableReference():
            return [f"${node.id.name} "]
        case ast.TextElement() | ast.Literal():
            return [node.value]
        case ast.FunctionReference() | ast.TermReference():
            raise LookupError(node.id.name)
    return [""]


def _variables(message: ast.Message, messages: Messages) -> set[str]:
    found = set[str]()
    for node in _within(message):
        if isinstance(node, ast.VariableReference):
            found.add(node.id.name)
        elif isinstance(node, ast.MessageReference):
            found |= _variables(messages[node.id.name], messages)
    return found


def _within(node: object) -> Iterator[ast.BaseNode]:
    if isinstance(node, ast.BaseNode):
        yield node
    for child in vars(node).values() if isinstance(node, ast.BaseNode) else node if isinstance(node, list) else ():
        yield from _within(child)
