"""What a route can ask for, by the type of a parameter."""

from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from damka.api.refusals import NEEDS
from damka.app.context import App
from damka.store.profiles import Profile

from .errors import ApiError
from .identity import current_profile
from .site import Site

# These are coroutines only so that FastAPI does not hand each of them to a thread.


async def _site(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


async def _app(request: HTTPConnection) -> App:
    return (await _site(request)).app


async def _profile(request: HTTPConnection) -> Profile:
    return await (await _site(request)).quick.run(current_profile, request)


def only_on(kind: str) -> Any:
    """A dependency that refuses the request on any server but a "local" or a "public" one."""

    async def check(request: HTTPConnection) -> None:
        if (await _app(request)).public != (kind == "public"):
            raise ApiError.of(NEEDS[kind])

    return Depends(check)


CurrentSite = Annotated[Site, Depends(_site)]
CurrentApp = Annotated[App, Depends(_app)]
CurrentProfile = Annotated[Profile, Depends(_profile)]
