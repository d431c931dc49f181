"""Putting the app together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from anyio import to_thread
from fastapi import Depends, FastAPI
from starlette.responses import PlainTextResponse, Response

import damka
from damka.discovery import modules_of
from damka.web import routes
from damka.web.errors import Problem, handle_errors
from damka.web.headers import SafeHeaders
from damka.web.limits import BodyLimit
from damka.web.pages import pages
from damka.web.security import SameOriginOnly
from damka.web.site import Settings, Site
from damka.web.throttle import throttle

__all__ = ["API", "Settings", "create_api", "create_app"]

API = "/api/v1"

# More than the requests that can be waiting for the engine, so that moves always find one.
REQUEST_THREADS = 64


def create_app(settings: Settings | None = None) -> FastAPI:
    """The whole server. Its database is opened and brought up to date here."""
    site = Site(settings or Settings())
    app = create_api()
    app.state.site = site
    for module in modules_of(routes):
        if hasattr(module, "install"):
            module.install(site)
    handle_errors(app)
    app.add_middleware(BodyLimit)
    app.add_middleware(SameOriginOnly, public=site.settings.public)
    app.add_middleware(SafeHeaders)
    app.add_api_route("/robots.txt", _robots, include_in_schema=False)
    app.add_api_route("/healthz", _healthy, methods=["GET", "HEAD"], include_in_schema=False)
    app.router.default = pages(otherwise=app.router.not_found)
    return app


def create_api() -> FastAPI:
    """The routes alone, which is enough for their schema."""
    app = FastAPI(
        title="Damka",
        version=damka.__version__,
        openapi_url=f"{API}/openapi.json",
        # Both of FastAPI's documentation pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {"model": Problem, "description": "The request was refused."},
            "5XX": {"model": Problem, "description": "The server could not do it."},
        },
        lifespan=_lifespan,
    )
    for module in modules_of(routes):
        if hasattr(module, "router"):
            app.include_router(module.router, prefix=API, dependencies=[Depends(throttle)])
    return app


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
