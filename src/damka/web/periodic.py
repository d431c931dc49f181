"""Work that a server does by the clock."""

import logging
import threading
from collections.abc import Callable

log = logging.getLogger(__name__)


class Periodic:
    """Runs each task on a thread of its own: at the start, and then with its seconds between."""

    def __init__(self, *tasks: tuple[float, Callable[[], object]]) -> None:
        self._threads = [threading.Thread(target=self._repeat, args=t, daemon=True) for t in tasks]
        self._closed = threading.Event()

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._closed.set()
        for thread in self._threads:
            thread.join(timeout=5)

    def _repeat(self, seconds: float, task: Callable[[], object]) -> None:
        failing = False
        while not self._closed.is_set():
            try:
                task()
            except Exception:
                # While the database is away every round fails alike: one report is enough.
                if not failing:
                    log.exception("A background task failed, and will be tried again.")
                failing = True
            else:
                failing = False
            self._closed.wait(seconds)
