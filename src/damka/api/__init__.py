"""The routes that both editions serve. A route only translates a request for `app/`.

No web framework is imported here: `web/` hands these routes to FastAPI, and `browser/` calls them
in a worker of the page.
"""

from collections.abc import Iterator
from importlib import import_module

from .routing import Router

PREFIX = "/api/v1"

MODULES = (
    "games",
    "profiles",
    "position",
    "ladder",
    "puzzles",
    "course",
    "coach",
    "openings",
    "reviews",
    "analysis",
    "library",
    "lessons",
    "classes",
    "tournaments",
)
"""Each has a `router`. They are tried in this order, so the busiest come first."""


def routers() -> Iterator[Router]:
    """A module is imported only once it is reached, which lets a phone start a game sooner."""
    for name in MODULES:
        yield import_module(f"{__name__}.{name}").router
