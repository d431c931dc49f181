"""Serving the built page."""

import mimetypes
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

BUNDLE = Path(__file__).parent / "static"

# Python's own table alone. The module's also has what the Windows registry says, which may be that
# a script or a style sheet is plain text, and browsers then refuse it.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/javascript", ".js")


class _Bundle(StaticFiles):
    async def check_config(self) -> None:
        """A checkout may have no bundle yet; the API works without one."""

    def file_response(self, full_path: PathLike, *args: Any, **options: Any) -> Response:
        response = super().file_response(full_path, *args, **options)
        kind = _TYPES.guess_type(full_path)[0] or "application/octet-stream"
        response.headers["Content-Type"] = f"{kind}; charset=utf-8" if "text/" in kind else kind
        return response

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
