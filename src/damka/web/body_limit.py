"""The limit on the size of a request's body."""

from typing import Any

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from damka.api.refusals import too_large
from damka.api.routing import BODY_BYTES
from damka.web.errors import ApiError

_KEY = "x-max-body-bytes"


def body_limit(size: int) -> dict[str, Any]:
    """The `openapi_extra` of a route that takes more than `BODY_BYTES`."""
    return {_KEY: size}


class BodyLimit:
    """Refuses a body as soon as it is announced or found to be larger than its route allows."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def limited() -> Message:
            nonlocal received
            # By the time that the body is read, routing has put the route into the scope.
            extra = getattr(scope.get("route"), "openapi_extra", None) or {}
            limit = extra.get(_KEY, BODY_BYTES)
            announced = Headers(scope=scope).get("content-length", "")
            if not announced.isdecimal() or int(announced) <= limit:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= limit:
                    return message
            raise ApiError.of(too_large(limit))

        await self.app(scope, limited if scope["type"] == "http" else receive, send)
