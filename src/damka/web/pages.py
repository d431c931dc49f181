"""Serving the built page."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

BUNDLE = Path(__file__).parent / "static"

# The Windows registry may call scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")


class _Bundle(StaticFiles):
    async def check_config(self) -> None:
        """A checkout may have no bundle yet; the API works without one."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        asset = scope["path"].startswith("/assets/")
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if asset or error.status_code != 404:
                raise
            response = await self._page(scope)
        # An asset's name holds a hash of its content.
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if asset else "no-cache"
        return response

    async def _page(self, scope: Scope) -> Response:
        try:
            return await super().get_response("index.html", scope)
        except HTTPException:
            return PlainTextResponse("The page is not built yet. Run script/run.", 404)


def pages(otherwise: ASGIApp, bundle: Path = BUNDLE) -> ASGIApp:
    """Serves the bundle's files, and the page at any other address outside the API."""
    files = GZipMiddleware(_Bundle(directory=bundle, check_dir=False), compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        await (files if is_page else otherwise)(scope, receive, send)

    return serve
