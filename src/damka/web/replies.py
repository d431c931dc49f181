"""Setting the engines to work on whatever a game awaits: the computer's move, or a verdict."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

from damka.app import computer, expiry
from damka.app.context import App, Priority, Task
from damka.engine import Engine
from damka.engine.choosing import level_in
from damka.engine.levels import LEVELS
from damka.errors import NotFoundError
from damka.play.game import Game

from .engine_queue import PATIENCE_SECONDS, BusyError, EngineFailedError, EngineQueue, Job
from .quick_work import QuickWork

T = TypeVar("T")

COACH_PATIENCE_SECONDS = 4.0
"""A game goes on ungraded if the coach, however short its searches, cannot start in this time."""
_INSTANT_DEPTH = 2
"""A search no deeper than this takes less time than handing it to an engine's thread would."""

log = logging.getLogger(__name__)


class Replies:
    """Nothing here needs to survive: a game that is still waiting falls due, and comes back."""

    def __init__(self, app: App, engines: EngineQueue, quick: QuickWork) -> None:
        self._app = app
        self._engines = engines
        self._jobs: dict[str, tuple[int, Job[Any]]] = {}
        self._lock = threading.RLock()
        self._quick = quick
        self._storing: set[asyncio.Task[None]] = set()
        self._has_looked = False

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()

    def attend(self, game: Game) -> None:
        """Start on what this version of a game awaits, and drop work on earlier ones."""
        if game.level is None:
            return
        self._engines.kernels.request(game.variant)
        with self._lock:
            if game.id in self._jobs:
                version, job = self._jobs[game.id]
                if version >= game.version:
                    return
                job.cancel()
            work = computer.work_for(self._app, game)
            if work is None:
                return
            if work.priority == Priority.MOVE and self._is_instant(game, game.level):
                self._later(lambda: work.store(work.search(Task(self._small_engine))))
            elif work.priority != Priority.BACKGROUND or self._engines.is_quiet:
                self._start(game, work)

    def take_over_due(self) -> None:
        for game in expiry.due_games(self._app, after_restart=not self._has_looked):
            self.attend(game)
        self._has_looked = True

    def _is_instant(self, game: Game, level: str) -> bool:
        depth = level_in(game.board().position, LEVELS[level]).depth
        is_ready = self._engines.kernels.status(game.variant) == "ready"
        return is_ready and depth is not None and depth <= _INSTANT_DEPTH

    @cached_property
    def _small_engine(self) -> Engine:
        return Engine(hash_mb=1)

    def _start(self, game: Game, work: computer.Work) -> None:
        is_verdict = work.priority == Priority.VERDICT
        patience = COACH_PATIENCE_SECONDS if is_verdict else PATIENCE_SECONDS
        try:
            job = self._engines.submit(work.search, game.variant, work.priority, patience=patience)
        except BusyError:
            self._later(lambda: work.store(None))
            return
        self._jobs[game.id] = (game.version, job)
        job.future.add_done_callback(lambda _: self._later(lambda: self._finish(game, job, work)))

    def _finish(self, game: Game, job: Job[Any], work: computer.Work) -> None:
        try:
            # A search that was cut short has no move worth playing.
            if not job.future.cancelled() and not job.stop.is_set():
                work.store(_result_or_none(job))
        finally:
            with self._lock:
                if self._jobs.get(game.id) == (game.version, job):
                    del self._jobs[game.id]

    def _later(self, task: Callable[[], None]) -> None:
        """From any thread. No engine waits for the database."""

        async def logged() -> None:
            try:
                with suppress(NotFoundError):
                    await self._quick.run(task)
            except Exception as error:
                log.error("A reply was not stored, and will be made again: %r", error)

        def begin() -> None:
            self._storing.add(storing := asyncio.create_task(logged()))
            storing.add_done_callback(self._storing.discard)

        with suppress(RuntimeError):  # The loop has closed, as the server stops.
            self._loop.call_soon_threadsafe(begin)


def _result_or_none(job: Job[T]) -> T | None:
    try:
        return job.result()
    except (BusyError, EngineFailedError):
        return None
    except Exception:
        log.exception("A search for a game failed.")
        return None
