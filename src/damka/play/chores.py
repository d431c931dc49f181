"""Work that a server does by the clock."""

import logging
import threading
from collections.abc import Callable

log = logging.getLogger(__name__)


class Chores:
    """Runs each chore on a thread of its own, at the start and then at intervals."""

    def __init__(self) -> None:
        self._threads: list[threading.Thread] = []
        self._closed = threading.Event()

    def add(self, seconds: float, chore: Callable[[], object]) -> None:
        thread = threading.Thread(target=self._repeat, args=(seconds, chore), daemon=True)
        self._threads.append(thread)

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._closed.set()
        for thread in self._threads:
            thread.join(timeout=5)

    def _repeat(self, seconds: float, chore: Callable[[], object]) -> None:
        failing = False
        while not self._closed.is_set():
            try:
                chore()
            except Exception:
                # While the database is away every round fails alike: one report is enough.
                if not failing:
                    log.exception("A background task failed, and will be tried again.")
                failing = True
            else:
                failing = False
            self._closed.wait(seconds)
