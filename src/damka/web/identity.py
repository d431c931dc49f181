"""Whose request this is. Routes and live connections learn it here and nowhere else."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from damka.store import profiles, sessions
from damka.store.profiles import Profile
from damka.web.site import Site

PROFILE_COOKIE = "damka_profile"
SESSION_COOKIE = "damka_session"
_YEAR = 365 * 24 * 3600


def current_profile(request: HTTPConnection, response: Response) -> Profile:
    site: Site = request.app.state.site
    return _visitor(site, request, response) if site.settings.public else _local(site, request)


def choose_profile(response: Response, profile: Profile) -> None:
    """Have this browser use a local profile from now on."""
    response.set_cookie(PROFILE_COOKIE, str(profile.id), _YEAR, httponly=True, samesite="strict")


def _local(site: Site, request: HTTPConnection) -> Profile:
    """The profile that this browser chose, or else the default one."""
    with site.db.read() as connection:
        local = profiles.local_profiles(connection)
    chosen = request.cookies.get(PROFILE_COOKIE)
    return next((profile for profile in local if str(profile.id) == chosen), local[0])


def _visitor(site: Site, request: HTTPConnection, response: Response) -> Profile:
    """The profile of this browser's session, or else a new guest."""
    with site.db.read() as connection:
        profile = sessions.profile_of(connection, request.cookies.get(SESSION_COOKIE, ""))
    if profile is None:
        with site.db.write() as connection:
            profile = profiles.create(connection, local=False)
            token = sessions.start(connection, profile.id)
        secure = request.url.scheme == "https"
        response.set_cookie(SESSION_COOKIE, token, _YEAR, secure=secure, httponly=True)
    return profile
