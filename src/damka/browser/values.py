"""Reading a request's values by their types, and writing views as JSON.

On the server pydantic does both. A test holds the two to the same answers.
"""

import json
import math
import operator
import re
from contextlib import suppress
from dataclasses import fields as dataclass_fields
from datetime import date, datetime
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from damka.api.refusals import InvalidRequestError
from damka.api.requests import PATTERNS
from damka.api.schema import REQUIRED, Limits, Schema, fields, storable

_FROM_TEXT: dict[Any, Any] = {
    int: int,
    float: float,
    bool: {"true": True, "1": True, "false": False, "0": False}.__getitem__,
    date: date.fromisoformat,
    datetime: datetime.fromisoformat,
}
_BOUNDS = {
    "ge": (operator.ge, "should be at least {}"),
    "gt": (operator.gt, "should be over {}"),
    "le": (operator.le, "should be at most {}"),
    "lt": (operator.lt, "should be under {}"),
    "min_length": (lambda value, least: len(value) >= least, "should be at least {} long"),
    "max_length": (lambda value, most: len(value) <= most, "should be at most {} long"),
}


def read(kind: Any, value: Any, where: str) -> Any:
    """A value from JSON or from an address, as `kind`. Raises `InvalidRequestError`."""
    try:
        return _read(kind, value, where)
    except InvalidRequestError:
        raise
    except ValueError as fault:
        raise InvalidRequestError({where or "body": str(fault)}) from None


def read_query(kind: Any, query: dict[str, list[str]]) -> Any:
    """A `Schema` from a query, in which only a list's name comes more than once."""
    declared = fields(bare(kind))
    given = {name: of_query(declared[name][0], query[name]) for name in declared if name in query}
    return read(kind, given, "")


def of_query(kind: Any, texts: list[str]) -> list[str] | str:
    return texts if get_origin(bare(kind)) is list else texts[-1]


def bare(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def write(view: object) -> str:
    return json.dumps(view, default=_plain, ensure_ascii=False, separators=(",", ":"))


def _plain(value: Any) -> Any:
    if isinstance(value, date):
        return value.isoformat().replace("+00:00", "Z")
    return {field.name: getattr(value, field.name) for field in dataclass_fields(value)}


def _read(kind: Any, value: Any, where: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        value = _read(arguments[0], value, where)
        for note in arguments[1:]:
            if isinstance(note, Limits) and value is not None:
                value = _within(note.limits, value)
        return value
    if origin in (Union, UnionType):
        *others, last = sorted(arguments, key=lambda each: each is not NoneType)
        for each in others:
            with suppress(ValueError):
                return _read(each, value, where)
        return _read(last, value, where)
    if origin is Literal:
        for each in arguments:
            if value in (each, str(each)):
                return each
        raise ValueError(f"should be one of {', '.join(map(str, arguments))}")
    if origin is list:
        items = enumerate(_simple(list, value))
        return [read(arguments[0], item, f"{where}.{index}") for index, item in items]
    if origin is dict:
        return {
            read(arguments[0], key, where): read(arguments[1], item, f"{where}.{key}")
            for key, item in _simple(dict, value).items()
        }
    if issubclass(kind, Schema):
        return _schema(kind, _simple(dict, value), where)
    return _simple(kind, value)


def _schema(kind: type[Schema], given: dict[str, Any], where: str) -> Schema:
    values = {}
    for name, (field_kind, default) in fields(kind).items():
        inner = f"{where}.{name}".lstrip(".")
        if name in given:
            values[name] = read(field_kind, given[name], inner)
        elif default is REQUIRED:
            raise InvalidRequestError({inner: "Field required"})
    return kind.of(values)


def _simple(kind: Any, value: Any) -> Any:
    if isinstance(value, str) and kind in _FROM_TEXT:
        with suppress(KeyError, ValueError):
            value = _FROM_TEXT[kind](value)
    elif type(value) in (int, float) and kind in (int, float) and math.isfinite(value):
        value = kind(value) if kind(value) == value else value
    if type(value) is not kind or (isinstance(value, float) and not math.isfinite(value)):
        raise ValueError(f"should be a valid {kind.__name__}")
    if isinstance(value, datetime) and value.tzinfo is None:
        raise ValueError("should have a time zone")
    return storable(value) if kind is str else value


def _within(limits: dict[str, Any], value: Any) -> Any:
    if limits.get("strip_whitespace"):
        value = value.strip()
    for name, (holds, fault) in _BOUNDS.items():
        if name in limits and not holds(value, limits[name]):
            raise ValueError(fault.format(limits[name]))
    if "pattern" in limits and not re.fullmatch(limits["pattern"], value):
        raise ValueError(PATTERNS[limits["pattern"]])
    return value
