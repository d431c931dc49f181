"""What a page needs to know of the server."""

import os

import damka
from damka.api.routing import Router
from damka.api.status import StatusView
from damka.engine.limits import MAX_THREADS
from damka.rules import RULE_SETS

from ..dependencies import CurrentSite

router = Router("status")


@router.get("/status")
async def get_status(site: CurrentSite) -> StatusView:
    """The release, the mode, and whether the engine is ready for each rule set."""
    engine = {variant: site.engines.kernels.status(variant) for variant in RULE_SETS}
    public = site.settings.public
    cores = None if public else min(os.cpu_count() or 1, MAX_THREADS)
    return StatusView(version=damka.__version__, public=public, engine=engine, cores=cores)
