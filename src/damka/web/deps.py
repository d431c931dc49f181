"""What a route can ask for, by the type of a parameter."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from damka.play.engines import EngineQueue
from damka.store.database import Database
from damka.store.profiles import Profile
from damka.web.identity import current_profile
from damka.web.site import Site

# These are coroutines only so that FastAPI does not hand each of them to a thread.


async def _site(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


CurrentSite = Annotated[Site, Depends(_site)]


async def _database(site: CurrentSite) -> Database:
    return site.db


async def _engines(site: CurrentSite) -> EngineQueue:
    return site.engines


Db = Annotated[Database, Depends(_database)]
Engines = Annotated[EngineQueue, Depends(_engines)]
CurrentProfile = Annotated[Profile, Depends(current_profile)]
