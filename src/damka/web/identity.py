"""Whose request this is. Routes and live connections learn it here and nowhere else.

On a public server a browser may hold two sessions, an account's and a guest's. The account's comes
first, so signing in sets the guest aside, and signing out brings it back.
"""

from starlette.requests import HTTPConnection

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
        local, chosen = profiles.local(app), read_cookie(request, PROFILE_COOKIE)
        return next((profile for profile in local if str(profile.id) == chosen), local[0])
    can_set_cookies = request.scope["type"] == "http"
    for cookie in (ACCOUNT_COOKIE, GUEST_COOKIE):
        token = read_cookie(request, cookie)
        if token and (session := accounts.find_session(app, token, renew=can_set_cookies)):
            return keep_session(request, cookie, session)
    if not can_set_cookies:
        raise ApiError(401, "no_session", "A live connection needs the session's cookie.")
    GUESTS.spend(app, address_of(request))
    return keep_session(request, GUEST_COOKIE, accounts.new_guest(app))


def keep_session(request: HTTPConnection, cookie: str, session: Session) -> Profile:
    if session.new_token:
        set_cookie(request, cookie, session.new_token)
    return session.profile
