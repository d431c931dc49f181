"""Whose request this is. Routes and live connections learn it here and nowhere else.

On a public server a browser may hold two sessions, an account's and a guest's. The account's comes
first, so signing in sets the guest aside, and signing out brings it back.

Cookies change under an open page, so a request may also claim whom it acts for. The claim grants
nothing: the request is refused if the cookies say otherwise.
"""

from starlette.requests import HTTPConnection

from damka.api.refusals import OTHER_PROFILE
from damka.app import accounts, profiles
from damka.app.accounts import Session
from damka.app.context import App
from damka.store.profiles import Profile

from .cookies import read_cookie, set_cookie
from .errors import ApiError
from .throttle import GUESTS, address_of

PROFILE_COOKIE = "damka_profile"
ACCOUNT_COOKIE = "damka_account"
GUEST_COOKIE = "damka_guest"


def current_profile(request: HTTPConnection) -> Profile:
    """Locally the chosen profile. In public that of the session, or else a new guest."""
    app: App = request.app.state.site.app
    if not app.public:
        return as_claimed(request, profiles.chosen(app, read_cookie(request, PROFILE_COOKIE)))
    if account := session_profile(request, ACCOUNT_COOKIE):
        return as_claimed(request, account)
    guest, claim = session_profile(request, GUEST_COOKIE), claim_of(request)
    if claim == profiles.UNKNOWN:
        signed_out = bool(read_cookie(request, ACCOUNT_COOKIE))
    else:
        signed_out = claim is not None and not (guest and str(guest.id) == claim)
    if signed_out:
        raise ApiError(401, "signed_out", "The session that this request acts for has ended.")
    if guest:
        return guest
    if request.scope["type"] != "http":
        raise ApiError(401, "no_session", "A live connection needs the session's cookie.")
    GUESTS.spend(app, address_of(request))
    return keep_session(request, GUEST_COOKIE, accounts.new_guest(app))


def claim_of(request: HTTPConnection) -> str | None:
    """A page cannot give a header to a WebSocket or a download, so the address may carry it."""
    return request.headers.get("damka-profile") or request.query_params.get("profile")


def as_claimed(request: HTTPConnection, profile: Profile) -> Profile:
    """Raises `ApiError` if the request claims to act for another profile than this."""
    if claim_of(request) not in (None, profiles.UNKNOWN, str(profile.id)):
        raise ApiError.of(OTHER_PROFILE)
    return profile


def session_profile(request: HTTPConnection, cookie: str) -> Profile | None:
    """Whose session a cookie holds, if it holds one that has not ended."""
    if not (token := read_cookie(request, cookie)):
        return None
    can_set_cookies = request.scope["type"] == "http"
    session = accounts.find_session(request.app.state.site.app, token, renew=can_set_cookies)
    return keep_session(request, cookie, session) if session else None


def keep_session(request: HTTPConnection, cookie: str, session: Session) -> Profile:
    if session.new_token:
        set_cookie(request, cookie, session.new_token)
    return session.profile
