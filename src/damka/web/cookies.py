"""Cookies that no script and no other site can use."""

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import Scope

from damka.app.accounts import SESSION_LIFETIME

_PENDING = "damka.cookies"


def read_cookie(request: HTTPConnection, name: str) -> str:
    return request.cookies.get(_full_name(request, name), "")


def set_cookie(request: HTTPConnection, name: str, value: str | None) -> None:
    """Send a cookie with the answer, even if that is an error. None removes it."""
    carrier = Response()
    carrier.set_cookie(
        _full_name(request, name),
        value or "",
        max_age=int(SESSION_LIFETIME.total_seconds()) if value else 0,
        secure=request.url.is_secure,
        httponly=True,
        samesite="strict",
    )
    pending_cookies(request.scope)[name] = carrier.headers["set-cookie"]


def pending_cookies(scope: Scope) -> dict[str, str]:
    """The `Set-Cookie` headers that the answer is to carry, by name."""
    pending: dict[str, str] = scope.setdefault(_PENDING, {})
    return pending


def _full_name(request: HTTPConnection, name: str) -> str:
    # With this prefix a browser lets neither a subdomain nor plain HTTP overwrite the cookie.
    return f"__Host-{name}" if request.url.is_secure else name
