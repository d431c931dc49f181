"""The browser edition's reader of requests takes and refuses what pydantic does on the server."""

from datetime import date, datetime
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from damka.api import routers
from damka.api.analysis import Question
from damka.api.schema import REQUIRED, Limits, Schema, fields
from damka.browser import values
from damka.rules import RulesError
from damka.web.mounting import checked

KINDS = {
    each.kind: f"{route.function.__name__}-{each.name}"
    for router in routers()
    for route in router.routes
    for each in route.parameters
    if each.source not in ("app", "profile", "bytes")
} | {Question: "question"}
WRONG = st.sampled_from([None, [], {}, [[]], "?"])
SIMPLE = {
    int: st.integers(-3, 30),
    float: st.floats(-3, 30) | st.sampled_from([float("inf"), float("nan")]),
    bool: st.booleans(),
    str: st.sampled_from(["", " ", " ab ", "Оля", "a\0", "a\nb", "ab\n", "\ud800", "k" * 20]),
    date: st.sampled_from(["2030-03-08", "2030-13-01"]),
    datetime: st.sampled_from(["2030-03-08T12:00:00Z", "2030-03-08T12:00:00", "1999-01-01T00:00Z"]),
    NoneType: st.none(),
}


def near_limits(kind, limits):
    sizes = [limits[name] for name in ("min_length", "max_length") if limits.get(name, 9999) < 9999]
    numbers = [each for name, each in limits.items() if name in ("ge", "gt", "le", "lt")]
    found = [each + step for each in numbers if isinstance(each, int) for step in (-1, 0, 1)]
    if str in (kind, *get_args(kind)) and get_origin(kind) is not list:
        found += ["k" * max(0, size + step) for size in sizes for step in (-1, 0, 1)]
    return found


def json_for(kind):
    """Mostly what fits, with what is at or just past a limit, and now and then the wrong thing."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        notes = [note.limits for note in arguments[1:] if isinstance(note, Limits)]
        edges = [value for limits in notes for value in near_limits(arguments[0], limits)]
        return json_for(arguments[0]) | st.sampled_from(edges) if edges else json_for(arguments[0])
    if origin in (Union, UnionType):
        return st.one_of(*map(json_for, arguments))
    if origin is Literal:
        return st.sampled_from(arguments)
    if origin is list:
        return st.lists(json_for(arguments[0]), max_size=3)
    if origin is dict:
        return st.dictionaries(*map(json_for, arguments), max_size=2)
    if issubclass(kind, Schema):
        declared = fields(kind).items()
        needed = {name: json_for(each) for name, (each, default) in declared if default is REQUIRED}
        others = {name: json_for(each) for name, (each, _) in declared if name not in needed}
        right = st.fixed_dictionaries(needed, optional=others)
        return right | st.builds(
            lambda body, name, wrong: body | {name: wrong},
            *(right, st.sampled_from(list(fields(kind))), WRONG),
        )
    return SIMPLE[kind]


def plain(value):
    if isinstance(value, Schema):
        return type(value), value.given, plain(vars(value))
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


def outcome(read, value):
    try:
        return plain(read(value))
    except (ValidationError, RulesError):
        return "refused"


@pytest.mark.parametrize("kind", KINDS, ids=KINDS.values())
def test_both_readers_agree(kind):
    pydantic = TypeAdapter(checked(kind))

    @settings(max_examples=25)
    @given(json_for(kind))
    def compare(value):
        ours = outcome(lambda each: values.read(kind, each, ""), value)
        theirs = outcome(pydantic.validate_python, value)
        # A part of an address is never stored, so the server lets any text through there.
        is_unstorable = isinstance(value, str) and ("\0" in value or "\ud800" in value)
        assert ours == theirs or (is_unstorable and ours == "refused")

    compare()
