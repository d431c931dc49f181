"""Declaring a route. What its function is handed depends on each parameter:

| Parameter | Is given |
|---|---|
| of type `App` or `Profile` | the app, or whose request it is |
| named in the path | that part of the path |
| of a `Schema` type | the body, as JSON |
| of type `InQuery[SomeSchema]` | the whole query |
| of type `bytes` | the body as it came |
| of type `RequestKey` | the header `Idempotency-Key` |
| any other | the query's value of that name |

It returns a `View`, a list of them, None, or a `Download`.
"""

import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args

from damka.app.context import App
from damka.store.profiles import Profile

from .schema import REQUIRED, Limits, Schema

BODY_BYTES = 2**20

_Schema = TypeVar("_Schema", bound=Schema)
_Function = TypeVar("_Function", bound=Callable[..., Any])

InQuery = Annotated[_Schema, "query"]
KEY_HEADER = "Idempotency-Key"
RequestKey = Annotated[
    str | None,
    Limits(
        min_length=16,
        max_length=64,
        description="Random, and new for each request. A repeated request is then done once.",
    ),
]

Source = Literal["app", "profile", "path", "body", "query", "bytes", "key", "value"]
_BY_TYPE: dict[Any, Source] = {App: "app", Profile: "profile", bytes: "bytes", RequestKey: "key"}


class Parameter(NamedTuple):
    name: str
    source: Source
    kind: Any
    default: Any


@dataclass(frozen=True)
class Download:
    """A file for the person to save. Its route declares the `media_type`."""

    name: str
    """In ASCII, and never a user's text."""
    content: str | bytes | Iterable[str] | Iterable[bytes]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    function: Callable[..., Any]
    tag: str
    status: int = 200
    media_type: str | None = None
    """Of the `Download` that it returns."""
    body_limit: int = BODY_BYTES
    only: Literal["local", "public"] | None = None
    """The one kind of server that offers it. The browser edition counts as local."""
    quick: bool = False
    """It takes milliseconds and never waits for an engine, so a server need not use a thread."""
    can_wait: bool = False
    """It is one step of a long job, which the browser edition puts off while its tab is hidden."""
    for_fastapi: dict[str, Any] = field(default_factory=dict)
    """More arguments, in a route of the server's own."""

    @cached_property
    def parameters(self) -> list[Parameter]:
        return list(self._parameters())

    def _parameters(self) -> Iterator[Parameter]:
        for name, each in inspect.signature(self.function).parameters.items():
            kind, default = each.annotation, each.default
            yield Parameter(
                name, self._source(name, kind), kind, REQUIRED if default is each.empty else default
            )

    def _source(self, name: str, kind: Any) -> Source:
        if kind in _BY_TYPE:
            return _BY_TYPE[kind]
        if f"{{{name}}}" in self.path:
            return "path"
        if "query" in getattr(kind, "__metadata__", ()):
            return "query"
        is_schema = (isinstance(k, type) and issubclass(k, Schema) for k in (kind, *get_args(kind)))
        return "body" if any(is_schema) else "value"


class Router:
    """The routes of one subject. `options` are fields of `Route`, for all of them or for one."""

    def __init__(self, tag: str, prefix: str = "", **options: Any) -> None:
        self.routes: list[Route] = []
        self._prefix, self._options = prefix, {"tag": tag, **options}

    def add(self, method: str, path: str, **options: Any) -> Callable[[_Function], _Function]:
        def declare(function: _Function) -> _Function:
            route = Route(method, self._prefix + path, function, **self._options | options)
            self.routes.append(route)
            return function

        return declare

    def get(self, path: str, **options: Any) -> Callable[[_Function], _Function]:
        return self.add("GET", path, **options)

    def post(self, path: str, **options: Any) -> Callable[[_Function], _Function]:
        return self.add("POST", path, **options)

    def put(self, path: str, **options: Any) -> Callable[[_Function], _Function]:
        return self.add("PUT", path, **options)

    def patch(self, path: str, **options: Any) -> Callable[[_Function], _Function]:
        return self.add("PATCH", path, **options)

    def delete(self, path: str, **options: Any) -> Callable[[_Function], _Function]:
        return self.add("DELETE", path, **options)
