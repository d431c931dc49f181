"""Putting the server together: its routes, and what every request passes through."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from functools import cache

from anyio import to_thread
from fastapi import APIRouter, Depends, FastAPI
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute

import damka
from damka.api import PREFIX as API
from damka.api import routers
from damka.api.games import start_game
from damka.app.context import utc_now
from damka.app.views import Problem

from .body_limit import BodyLimit
from .dependencies import CurrentSite
from .errors import handle_errors
from .headers import SafeHeaders
from .mounting import mount
from .pages import pages
from .pulse import Pulse
from .routes import (
    accounts,
    analysis_engine,
    backup,
    classes,
    endgame_tables,
    game_socket,
    library_import,
    status,
    tournament_socket,
)
from .security import SameOriginOnly
from .site import Settings, Site
from .throttle import throttle

__all__ = ["API", "Settings", "create_api", "create_app"]

# More than the requests that can be waiting for the engine, so that moves always find one.
REQUEST_THREADS = 96

# Those that both editions share are listed in `damka.api`.
ROUTERS = (
    *routers(),
    endgame_tables.router,
    library_import.router,
    backup.router,
    accounts.router,
    classes.router,
    status.router,
)
SOCKETS = (game_socket.router, tournament_socket.router, analysis_engine.router)


def create_app(settings: Settings | None = None, now: Callable[[], datetime] = utc_now) -> FastAPI:
    """The whole server. Its database is opened and brought up to date here."""
    site = Site(settings or Settings(), now)
    app = create_api()
    app.state.site = site
    handle_errors(app)
    app.add_middleware(BodyLimit)
    app.add_middleware(Pulse)
    app.add_middleware(SameOriginOnly, public=site.settings.public)
    app.add_middleware(SafeHeaders)
    app.add_api_route("/robots.txt", _robots, include_in_schema=False)
    app.add_api_route("/healthz", _healthy, methods=["GET", "HEAD"], include_in_schema=False)
    app.router.default = pages(otherwise=app.router.not_found)
    return app


def create_api() -> FastAPI:
    """The routes alone, which is enough for their schema."""
    return FastAPI(
        routes=[*_routes()],
        title="Damka",
        version=damka.__version__,
        openapi_url=f"{API}/openapi.json",
        # Both of FastAPI's documentation pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=_lifespan,
    )


@cache
def _routes() -> list[BaseRoute]:
    """FastAPI takes a third of a second over these, so the servers of one process share them."""
    api = APIRouter(
        prefix=API,
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {"model": Problem, "description": "The request was refused."},
            "5XX": {"model": Problem, "description": "The server could not do it."},
        },
    )
    for router in ROUTERS:
        for route in router.routes:
            in_turn = [Depends(_one_at_a_time, scope="function")] * (route.function is start_game)
            mount(api, route, [Depends(throttle), *in_turn])
    for sockets in SOCKETS:
        api.include_router(sockets, dependencies=[Depends(throttle)])
    return api.routes


async def _one_at_a_time(site: CurrentSite) -> AsyncIterator[None]:
    """When a crowd arrives at once, it is the newcomers who wait, and not the games in progress."""
    async with site.starting_a_game:
        yield


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    to_thread.current_default_thread_limiter().total_tokens = REQUEST_THREADS
    site.start()
    try:
        yield
    finally:
        await to_thread.run_sync(site.close)


async def _healthy() -> Response:
    return PlainTextResponse("ok")


async def _robots() -> Response:
    """A crawler that runs the page would otherwise become a guest, start games and take seats."""
    return PlainTextResponse("User-agent: *\nDisallow: /api/\n")
