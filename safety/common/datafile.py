"""Read a YAML file into a typed value, and say exactly where a bad one is wrong."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

Place = tuple[str | int, ...]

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


_Shape = TypeVar("_Shape", bound=Data)


class DataError(Exception):
    pass


def load(path: Path, shape: type[_Shape]) -> _Shape:
    try:
        text = _text(path)
        _refuse_repeated_fields(path, yaml.compose(text, _Loader))
        return shape.model_validate(yaml.load(text, _Loader))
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
    try:
        raw = path.read_bytes()
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise DataError(f"{path}: save it as UTF-8.") from None
    except OSError as error:
        raise DataError(f"{path}: cannot be read ({error.strerror}).") from None
    # Text copied from a web page has no-break spaces, which YAML does not take for spaces.
    return _LAYOUT.sub(lambda layout: layout[0].replace("\xa0", " "), text)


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
