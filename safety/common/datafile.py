"""Read a YAML file into a typed value, and say exactly where a bad one is wrong."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ValidationError, ValidatorFunctionWrapHandler, field_validator

from otherchair.safety.common.text import decoded

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

Place = tuple[str | int, ...]

_LARGEST_FILE = 2_000_000
_MOST_VALUES = 100_000
_DEEPEST = 30

_PROBLEMS = {
    "extra_forbidden": "there is no such field here; check its spelling and its indentation",
    "missing": "this field is missing",
    "string_type": "it should be text; put it in quotes",
    **dict.fromkeys(("model_type", "dict_type"), "it should hold fields, each written as `name: value`"),
    **dict.fromkeys(("list_type", "tuple_type"), "it should be a list: [one, two], or lines that start with a dash"),
    **dict.fromkeys(("date_from_datetime_parsing", "date_from_datetime_inexact"), "write the date as 2027-01-31"),
}
# A line's indentation, dashes and field name.
_LAYOUT = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)*(?:\"?\w+\"?:[ \xa0]+)?", re.MULTILINE)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves values as text, for each field's type to read. YAML's own guesses turn 024 into 20, and NO into false."""

    yaml_implicit_resolvers: ClassVar[dict[str, object]] = {}

    def construct_text(self, node: yaml.ScalarNode) -> str:
        """A word processor curls the quotes around a value, and YAML then takes them for part of it."""
        text = str(self.construct_scalar(node))
        return text if node.style else re.sub(r"^“([^“”]*)”$", r"\1", text)


_Loader.add_constructor("tag:yaml.org,2002:str", _Loader.construct_text)
for _tag, _pattern in (("null", "~|null|"), ("bool", "true|false"), ("merge", "<<")):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


class Data(BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    """Base of everything that is read from a data file."""

    @field_validator("*", mode="wrap")
    @classmethod
    def _in_any_case(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        """`theme: Work` means `work`."""
        try:
            return validate(value)
        except ValidationError as error:
            words = value if isinstance(value, list) else [value]
            if error.errors()[0]["type"] not in ("enum", "literal_error") or not all(type(w) is str for w in words):
                raise
            lowered = [str(word).strip().lower() for word in words]
            return validate(lowered if isinstance(value, list) else lowered[0])


_Shape = TypeVar("_Shape", bound=Data)


class DataError(Exception):
    pass


def load(path: Path, shape: type[_Shape]) -> _Shape:
    try:
        _refuse_too_much(path, text := _text(path))
        _refuse_repeated_fields(path, tree := yaml.compose(text, _Loader))
        return shape.model_validate(_values(path, tree))
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if error.context and "quoted" in error.context else error.problem_mark
        line = mark.line + 1 if mark else 1
        remedy = _remedy("".join(text.split("\n")[line - 1 : line]))
        raise DataError(f"{path}, line {line}: not valid YAML ({error.problem}). {remedy}") from None
    except yaml.YAMLError:
        raise DataError(f"{path}: it holds characters that YAML does not allow.") from None
    except ValidationError as error:
        # A misspelt field is both unknown and missing, and the unknown one has the line.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        raise error_at(path, tuple(step for step in first["loc"] if step != "[key]"), _problem(first)) from None


def cut_by_comments(path: Path) -> Iterator[str]:
    """A warning for each value that a word such as `#peer-support` cuts short, since YAML takes it for a comment."""
    lines = (text := _text(path)).split("\n")
    for event in yaml.parse(text, _Loader):
        end = event.end_mark
        unquoted = isinstance(event, yaml.ScalarEvent) and event.value and not event.style
        if unquoted and end and re.match(r" +#\S", lines[end.line][end.column :]):
            yield f"{path}, line {end.line + 1}: everything from # on is ignored. To keep it, quote the value."


def read_text(path: Path) -> str:
    """Of any file that an operator edits."""
    try:
        with path.open("rb") as file:
            raw = file.read(_LARGEST_FILE + 1)
        if len(raw) > _LARGEST_FILE:
            raise DataError(f"{path}: it is over the limit of {_LARGEST_FILE // 10**6} MB.")
        return decoded(raw).encode().decode()
    except UnicodeError:
        raise DataError(f"{path}: save it as UTF-8.") from None
    except OSError as error:
        raise DataError(f"{path}: cannot be read ({error.strerror}).") from None


def error_at(path: Path, place: Place, problem: str) -> DataError:
    node = yaml.compose(_text(path), _Loader)
    line = 1
    for step in place:
        if isinstance(node, yaml.MappingNode):
            key, node = next(((key, value) for key, value in node.value if key.value == step), (None, None))
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            key = node = node.value[step]
        else:
            break
        line = key.start_mark.line + 1 if key else line
    field = ".".join(str(step + 1 if isinstance(step, int) else step) for step in place) or "the whole file"
    return DataError(f"{path}, line {line}, {field}: {problem}.")


def _problem(error: "ErrorDetails") -> str:
    if error["input"] is None and error["type"] != "extra_forbidden":
        return "it is empty"
    return _PROBLEMS.get(error["type"]) or error["msg"].removeprefix("Value error, ")


def _remedy(line: str) -> str:
    if line.startswith("```"):
        return "Remove the lines that start with ```."
    if re.match(r" *\t", line):
        return "Indent with spaces, not tabs."
    return "Check the indentation, or try quoting the value."


def _text(path: Path) -> str:
    # Text copied from a web page has no-break spaces, which YAML does not take for spaces.
    text = _LAYOUT.sub(lambda layout: layout[0].replace("\xa0", " "), read_text(path))
    return re.sub(r"\r\n?", "\n", text)


def _values(path: Path, tree: yaml.Node | None) -> object:
    try:
        return _Loader("").construct_document(tree) if tree else None
    except (ValueError, LookupError, AttributeError, TypeError):
        raise DataError(f"{path}: a value does not fit the !! tag before it. Remove the tag.") from None


def _refuse_too_much(path: Path, text: str) -> None:
    """Before anything is built, since anchors can make a few lines stand for billions of values, or for no end."""
    count, sizes, open_ = 0.0, dict[str | None, float](), list[tuple[str | None, float]]()
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_.append((event.anchor, count))
            sizes[event.anchor] = math.inf
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_.pop()
            sizes[anchor] = count - before + 1
        count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if count > _MOST_VALUES or len(open_) > _DEEPEST:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise DataError(
                f"{path}, line {line}: with its anchors written out, the file is over the limit of "
                f"{_MOST_VALUES:,} values or {_DEEPEST} levels."
            )


def _refuse_repeated_fields(path: Path, node: yaml.Node | None) -> None:
    """YAML would silently keep the last, which is how a forgotten dash loses a round."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_fields(path, item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                raise DataError(f"{path}, line {key.start_mark.line + 1}, {key.value}: this field is given twice.")
            seen.add(str(key.value))
            _refuse_repeated_fields(path, value)
