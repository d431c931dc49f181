"""A program written against a release keeps working: no route, name or flag goes."""

import json
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from tests.releases import surface
from tests.releases.comparing import Routes, broken_calls, missing

FIRST = Path(__file__).with_name("1")
GONE = object()


def kept(folder, name):
    return json.loads((folder / f"{name}.json").read_text("utf-8"))


def test_routes(release, client):
    today = client.get("/api/v1/openapi.json").json()
    assert list(Routes(kept(release, "openapi"), today).broken()) == []


def test_python_names(release):
    names = kept(release, "names")
    assert list(broken_calls(names, surface.names(names))) == []


def test_commands_and_flags(release):
    assert list(broken_calls(kept(release, "commands"), surface.commands())) == []


def test_what_the_next_capture_would_keep_exists():
    assert list(surface.names(surface.documented())) == surface.documented()


def changed(data, place, value):
    """A copy, with the value at a place such as `a|0|b` replaced or removed."""
    data = deepcopy(data)
    *way, last = (int(key) if key.isdigit() and len(key) < 3 else key for key in place.split("|"))
    holder = reduce(getitem, way, data)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return data


SCHEMAS = "components|schemas"
SEARCH = "paths|/api/v1/library/games|get"


@pytest.mark.parametrize(
    ("place", "value", "fault"),
    [
        ("paths|/api/v1/games|post", GONE, "POST /api/v1/games is gone"),
        (f"{SEARCH}|operationId", "search", "operation id"),
        (f"{SEARCH}|parameters|0", GONE, "query.player is gone"),
        (f"{SEARCH}|parameters|0|required", True, "query.player is now required"),
        (f"{SEARCH}|parameters|0|schema|maxLength", 99, "lower maxLength"),
        (f"{SEARCH}|responses|200", GONE, "response 200 is gone"),
        ("paths|/api/v1/library/import|post|x-max-body-bytes", GONE, "smaller body"),
        (f"{SCHEMAS}|NewGame|required", ["variant"], "body.variant is now required"),
        (f"{SCHEMAS}|NewGame|additionalProperties", False, "refuses unknown fields"),
        (f"{SCHEMAS}|NewGame|properties|color|enum|2", GONE, "color takes fewer values"),
        (f"{SCHEMAS}|NewGame|properties|level|default", "novice", "level has another default"),
        (f"{SCHEMAS}|NewGame|properties|fen|anyOf|1", GONE, "body.fen has another type"),
        (f"{SCHEMAS}|TimeControl|properties|initial|minimum", 2, "initial has a higher minimum"),
        (f"{SCHEMAS}|ClockView|properties|white_ms", GONE, "clock.white_ms is gone"),
        (f"{SCHEMAS}|PlayedMove|properties|fen|type", "integer", "moves[].fen has another type"),
        (f"{SCHEMAS}|GameView|required|0", GONE, "id may now be left out"),
        (f"{SCHEMAS}|GameView|properties|status|enum|0", GONE, "status has lost a value"),
        (f"{SCHEMAS}|GameView|properties|id", {"anyOf": [{"type": "null"}]}, "another type"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_a_broken_route_is_noticed(place, value, fault):
    old = kept(FIRST, "openapi")
    assert fault in "\n".join(Routes(old, changed(old, place, value)).broken())


def test_routes_may_grow_and_their_components_be_renamed():
    old = kept(FIRST, "openapi")
    new = changed(old, f"{SCHEMAS}|NewGame|properties|rated", {"type": "boolean"})
    new = changed(new, f"{SCHEMAS}|TimeControl|properties|initial|maximum", GONE)
    new = json.loads(json.dumps(new).replace("GameView", "ShownGame"))
    assert list(Routes(old, new).broken()) == []


@pytest.mark.parametrize(
    ("file", "place", "value", "fault"),
    [
        ("names", "Board.pop", GONE, "Board.pop is gone"),
        ("names", "damka.FenError|caught_as", [], "damka.FenError.caught_as"),
        ("names", "damka.Board|parameters|0|default", "russian", "variant has changed"),
        ("names", "damka.Board|parameters|1|positional", False, "fen is gone, or has moved"),
        ("names", "damka.Board|parameters|1|required", True, "fen is now required"),
        ("names", "damka.Engine|parameters|2|names", ["hash"], "hash_mb is gone"),
        ("commands", "damka pdn check", GONE, "damka pdn check is gone"),
        ("commands", "damka serve|parameters|0", GONE, "--host is gone"),
        ("commands", "damka serve|parameters|1|maximum", 9000, "--port has a lower maximum"),
        ("commands", "damka serve|parameters|3|variable", None, "--database has changed"),
        ("commands", "damka serve|parameters|4|takes_value", True, "--public has another form"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_a_broken_call_is_noticed(file, place, value, fault):
    old = kept(FIRST, file)
    assert fault in "\n".join(broken_calls(old, changed(old, place, value)))


def test_an_answer_may_only_gain_fields():
    old = {"moves": [{"text": "32-28"}]}
    assert list(missing(old, {"moves": [{"text": "32-28", "mark": "!"}], "id": 1})) == []
    for moves in ([], [{}], [{"text": "32-27"}], [{"text": "32-28"}] * 2):
        assert list(missing(old, {"moves": moves}))
