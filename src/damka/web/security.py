"""Keeping other sites from driving this one through a visitor's browser."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from damka.web.errors import ApiError


def is_loopback(host: str) -> bool:
    """Whether a name or an address can only mean this computer."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class SameOriginOnly:
    """Refuses requests and live connections that a page of another site made."""

    def __init__(self, app: ASGIApp, public: bool) -> None:
        self.app = app
        self.public = public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        if refusal is None:
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await ApiError(403, "foreign_origin", refusal).response()(scope, receive, send)

    def _refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        # A local server asks for no password, so a foreign name that was pointed at 127.0.0.1
        # (DNS rebinding) would get everything. On a public one that name has no cookies.
        if not self.public and not is_loopback(_hostname(host)):
            return "This server answers only to localhost. Start it with --public to share it."
        origin = headers.get("origin")
        if origin is not None and origin.lower().partition("://")[2] != host:
            return "The request's Origin is not its Host. A proxy must pass Host on unchanged."
        # Images and links send no Origin. They may lead to a page, but not into the API.
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if foreign and scope["path"].startswith("/api/"):
            return "Another site may not use this server's API."
        return None


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
