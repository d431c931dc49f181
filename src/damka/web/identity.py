"""Whose request this is. Routes and live connections learn it here and nowhere else."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from damka.store import profiles
from damka.store.profiles import Profile
from damka.web.site import Site

PROFILE_COOKIE = "damka_profile"
_YEAR = 365 * 24 * 3600


def current_profile(request: HTTPConnection) -> Profile:
    """The local profile that this browser chose, or else the default one."""
    site: Site = request.app.state.site
    with site.db.read() as connection:
        local = profiles.local_profiles(connection)
    chosen = request.cookies.get(PROFILE_COOKIE)
    return next((profile for profile in local if str(profile.id) == chosen), local[0])


def choose_profile(response: Response, profile: Profile) -> None:
    """Have this browser use a local profile from now on."""
    response.set_cookie(PROFILE_COOKIE, str(profile.id), _YEAR, httponly=True, samesite="strict")
