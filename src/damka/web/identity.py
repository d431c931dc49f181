"""Whose request this is. Routes and live connections learn it here and nowhere else.

On a public server a browser may hold two sessions, an account's and a guest's. The account's comes
first, so signing in sets the guest aside, and signing out brings it back.
"""

from contextlib import suppress
from datetime import timedelta

from sqlalchemy.exc import OperationalError
from starlette.requests import HTTPConnection

from damka.store import profiles, sessions
from damka.store.profiles import Profile
from damka.store.schema import now
from damka.web.cookies import read_cookie, set_cookie
from damka.web.errors import ApiError
from damka.web.site import Site
from damka.web.throttle import GUESTS, address_of

PROFILE_COOKIE = "damka_profile"
ACCOUNT_COOKIE = "damka_account"
GUEST_COOKIE = "damka_guest"
_RENEW_AFTER = timedelta(days=1)


def current_profile(request: HTTPConnection) -> Profile:
    """Locally the chosen profile. In public that of the session, or else a new guest."""
    site: Site = request.app.state.site
    if not site.settings.public:
        return _local(site, request)
    for cookie in (ACCOUNT_COOKIE, GUEST_COOKIE):
        if profile := _from_session(site, request, cookie):
            return profile
    if request.scope["type"] == "websocket":
        raise ApiError(401, "no_session", "A live connection needs the session's cookie.")
    return _new_guest(site, request)


def choose_profile(request: HTTPConnection, profile: Profile) -> None:
    """Have this browser use a local profile from now on."""
    set_cookie(request, PROFILE_COOKIE, str(profile.id))


def _local(site: Site, request: HTTPConnection) -> Profile:
    with site.db.read() as connection:
        local = profiles.local_profiles(connection)
    chosen = read_cookie(request, PROFILE_COOKIE)
    return next((profile for profile in local if str(profile.id) == chosen), local[0])


def _from_session(site: Site, request: HTTPConnection, cookie: str) -> Profile | None:
    if not (token := read_cookie(request, cookie)):
        return None
    with site.db.read() as connection:
        session = sessions.find(connection, token)
    if session and session.seen_at < now() - _RENEW_AFTER and request.scope["type"] == "http":
        # A full disk must not keep anyone from reading.
        with suppress(OperationalError), site.db.write() as connection:
            sessions.renew(connection, token)
        set_cookie(request, cookie, token)
    return session.profile if session else None


def _new_guest(site: Site, request: HTTPConnection) -> Profile:
    GUESTS.spend(site.db, address_of(request))
    with site.db.write() as connection:
        profile = profiles.create(connection, local=False)
        token = sessions.start(connection, profile.id)
    set_cookie(request, GUEST_COOKIE, token)
    return profile
