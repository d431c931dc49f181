"""Preparing each rule set's compiled kernel in the background, so that the page need not wait."""

import logging
import threading
import time
from collections.abc import Iterable

from damka.api.status import KernelStatus
from damka.engine import warmup

RETRY_SECONDS = 30

log = logging.getLogger(__name__)


class Kernels:
    """Knows which kernels this process can search with."""

    def __init__(self) -> None:
        self._status: dict[str, KernelStatus] = {}
        self._failed_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def status(self, variant: str) -> KernelStatus:
        return self._status.get(variant, "idle")

    def request(self, variant: str) -> None:
        """Start on a kernel now, unless that is done or under way."""
        if self._claim(variant):
            threading.Thread(target=self._prepare, args=(variant,), daemon=True).start()

    def warm_up(self, variants: Iterable[str]) -> None:
        """Prepare these one after another, which leaves a core for one that is requested."""

        def prepare_all() -> None:
            for variant in variants:
                if self._claim(variant):
                    self._prepare(variant)

        threading.Thread(target=prepare_all, daemon=True).start()

    def _claim(self, variant: str) -> bool:
        with self._lock:
            status = self.status(variant)
            retry = (
                status == "failed" and time.monotonic() > self._failed_at[variant] + RETRY_SECONDS
            )
            if status != "idle" and not retry:
                return False
            self._status[variant] = "preparing"
            return True

    def _prepare(self, variant: str) -> None:
        try:
            warmup.prepare(variant)
        except Exception:
            log.exception("The engine for %s could not be prepared.", variant)
            self._failed_at[variant] = time.monotonic()
            self._status[variant] = "failed"
        else:
            self._status[variant] = "ready"
