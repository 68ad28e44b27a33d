"""Read a YAML file into a typed value, and say exactly where a bad one is wrong."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
Place = tuple[str | int, ...]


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
        raise DataError(f"{path}, line {line}: not valid YAML ({error.problem}). Try quoting the value.") from None
    except yaml.YAMLError:
        raise DataError(f"{path}: it holds characters that YAML does not allow.") from None
    except ValidationError as error:
        # A misspelt field is both unknown and missing, and the unknown one has the line.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        raise error_at(path, first["loc"], first["msg"].removeprefix("Value error, ")) from None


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


def _text(path: Path) -> str:
    try:
        raw = path.read_bytes()
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise DataError(f"{path}: save it as UTF-8.") from None
    except OSError as error:
        raise DataError(f"{path}: cannot be read ({error.strerror}).") from None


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
