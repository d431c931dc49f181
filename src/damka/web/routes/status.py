"""What a page needs to know of the server."""

from fastapi import APIRouter

import damka
from damka.app.views import View
from damka.rules import RULE_SETS

from ..dependencies import CurrentSite
from ..kernels import KernelStatus

router = APIRouter(tags=["status"])


class StatusView(View):
    version: str
    public: bool
    engine: dict[str, KernelStatus]


@router.get("/status")
async def get_status(site: CurrentSite) -> StatusView:
    """The release, the mode, and whether the engine is ready for each rule set."""
    engine = {variant: site.engines.kernels.status(variant) for variant in RULE_SETS}
    return StatusView(version=damka.__version__, public=site.settings.public, engine=engine)
