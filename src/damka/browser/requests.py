"""Finding the route of a request from the page, and calling it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from damka.api import PREFIX
from damka.api.refusals import NEEDS, OTHER_PROFILE, InvalidRequestError, Refusal, too_large
from damka.api.routing import KEY_HEADER, Parameter, Route, Router
from damka.api.schema import REQUIRED
from damka.app import profiles
from damka.app.context import App
from damka.errors import NotFoundError
from damka.store.profiles import Profile

from . import values

MOST_BYTES = 20 * 2**20
"""In one request, such as a file to import: all of it is held in a phone's memory."""


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


@dataclass
class Request:
    method: str
    """One of HTTP's, or LISTEN for what is a WebSocket on the server."""
    address: str
    chosen: str | None = None
    """The id of the profile that this browser uses, which the server has in a cookie."""
    claim: str | None = None
    """The id of the profile that the page means to act for, if it knows."""
    key: str | None = None
    body: bytes = b""

    @cached_property
    def query(self) -> dict[str, list[str]]:
        return parse_qs(urlsplit(self.address).query, keep_blank_values=True)

    def profile(self, app: App) -> Profile:
        profile = profiles.chosen(app, self.chosen)
        if self.claim not in (None, profiles.UNKNOWN, str(profile.id)):
            raise RefusedError(OTHER_PROFILE)
        return profile


@dataclass(frozen=True)
class Call:
    """A request, and its route."""

    request: Request
    route: Route
    path: dict[str, str]

    def __call__(self, app: App) -> Any:
        if self.route.only == "public":
            raise RefusedError(NEEDS["public"])
        if len(self.request.body) > (limit := min(self.route.body_limit, MOST_BYTES)):
            raise RefusedError(too_large(limit))
        arguments = {each.name: self._argument(each, app) for each in self.route.parameters}
        return self.route.function(**arguments)

    def _argument(self, parameter: Parameter, app: App) -> Any:
        (name, source, kind, default), request = parameter, self.request
        match source:
            case "app":
                return app
            case "profile":
                return request.profile(app)
            case "bytes":
                return request.body
            case "key":
                return values.read(kind, request.key, KEY_HEADER)
            case "path":
                return values.read(kind, self.path[name], name)
            case "query":
                return values.read_query(kind, request.query)
            case "body" if request.body:
                return values.read(kind, _parsed(request.body), "")
            case "value" if name in request.query:
                return values.read(kind, values.of_query(kind, request.query[name]), name)
        if default is REQUIRED:
            raise InvalidRequestError({"body" if source == "body" else name: "Field required"})
        return default


def find_call(request: Request, routers: Iterable[Router]) -> Call:
    parts = [unquote(part) for part in urlsplit(request.address).path.split("/")]
    for router in routers:
        for route in router.routes:
            pattern = f"{PREFIX}{route.path}".split("/")
            if route.method == request.method and len(pattern) == len(parts):
                pairs = list(zip(pattern, parts, strict=True))
                if all(part == wanted or wanted.startswith("{") for wanted, part in pairs):
                    return Call(request, route, {name.strip("{}"): part for name, part in pairs})
    raise NotFoundError("route")


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise InvalidRequestError({"body": "should be valid JSON"}) from None
