"""What a page needs to know of whatever serves it. Each edition has its own route for it."""

from typing import Literal

from damka.app.views import View

KernelStatus = Literal["idle", "preparing", "ready", "failed"]


class StatusView(View):
    version: str
    public: bool
    engine: dict[str, KernelStatus]
    cores: int | None
    """Of a local server, whose analysis may use them all."""
