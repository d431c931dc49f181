"""The computer and the coach at the board: whatever a game awaits, they are set to work on."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

from damka.coach import Verdict
from damka.coach.advice import Preparation
from damka.play import actions, coaching, thinking
from damka.play.engines import BusyError, EngineFailedError, EngineQueue, Job, Priority, Task
from damka.play.errors import NoSuchGameError
from damka.play.game import Game
from damka.play.games import Games
from damka.play.hooks import Hooks
from damka.rules import Move

T = TypeVar("T")

# How long a game waits for a busy coach before it goes on ungraded.
COACH_PATIENCE_SECONDS = 1.5
_PREPARATIONS = 512

log = logging.getLogger(__name__)


class Computer:
    """Nothing here needs to survive: a game that is still waiting falls due, and comes back."""

    def __init__(self, games: Games, engines: EngineQueue, hooks: Hooks) -> None:
        self._games = games
        self._engines = engines
        self._hooks = hooks
        self._jobs: dict[str, tuple[int, Job[Any]]] = {}
        self._prepared: OrderedDict[str, Preparation] = OrderedDict()
        self._lock = threading.RLock()
        # Results are stored on other threads, so that no engine waits for the disk.
        self._storing = ThreadPoolExecutor(8, thread_name_prefix="store-move")
        games.listeners.append(self.attend)

    def attend(self, game: Game) -> None:
        """Start on what this version of a game awaits, and drop work on earlier ones."""
        if game.opponent != "computer":
            return
        with self._lock:
            if game.id in self._jobs:
                version, job = self._jobs[game.id]
                if version >= game.version:
                    return
                job.cancel()
            if game.awaits() == "verdict":
                self._judge(game)
            elif game.awaits() == "reply":
                self._reply(game)
            elif game.coach and game.status() == "playing" and not self._engines.waiting:
                self._prepare(game)

    def prepared(self, game: Game) -> Preparation | None:
        """What the coach worked out on the player's time, if it was this process that did."""
        return self._prepared.get(game.id)

    def close(self) -> None:
        self._storing.shutdown(cancel_futures=True)

    def _reply(self, game: Game) -> None:
        def store(move: Move | None) -> None:
            if move is not None:
                self._apply(game, lambda fresh, now: actions.play(fresh, move, now))

        self._start(game, lambda task: thinking.reply(task, game), store, Priority.MOVE)

    def _judge(self, game: Game) -> None:
        before = game.board()
        move, prepared = before.pop(), self.prepared(game)

        def store(verdict: Verdict | None) -> None:
            stored = self._apply(game, lambda fresh, _now: coaching.give_verdict(fresh, verdict))
            if stored and verdict:
                self._hooks.judged(game.profile_ids()[0], game.id, before, verdict)

        def work(task: Task) -> Verdict:
            return thinking.verdict(task, before, move, prepared)

        self._start(game, work, store, Priority.ANSWER, patience=COACH_PATIENCE_SECONDS)

    def _prepare(self, game: Game) -> None:
        def keep(preparation: Preparation | None) -> None:
            if preparation is not None:
                with self._lock:
                    self._prepared[game.id] = preparation
                    self._prepared.move_to_end(game.id)
                    if len(self._prepared) > _PREPARATIONS:
                        self._prepared.popitem(last=False)

        self._start(game, lambda task: thinking.preparation(task, game), keep, Priority.BACKGROUND)

    def _start(
        self,
        game: Game,
        work: Callable[[Task], T],
        then: Callable[[T | None], None],
        priority: Priority,
        **options: Any,
    ) -> None:
        """Run `work`, and `then` with its result, or with None if it was refused or failed."""
        try:
            job = self._engines.submit(work, variant=game.variant, priority=priority, **options)
        except BusyError:
            self._later(lambda: then(None))
            return
        self._jobs[game.id] = (game.version, job)
        job.future.add_done_callback(lambda _: self._later(lambda: self._finish(game, job, then)))

    def _finish(self, game: Game, job: Job[T], then: Callable[[T | None], None]) -> None:
        try:
            # A search that was cut short has no move worth playing.
            if not job.future.cancelled() and not job.stop.is_set():
                then(_result_or_none(job))
        finally:
            with self._lock:
                if self._jobs.get(game.id) == (game.version, job):
                    del self._jobs[game.id]

    def _later(self, task: Callable[[], None]) -> None:
        def logged() -> None:
            try:
                with suppress(NoSuchGameError):
                    task()
            except Exception as error:
                log.error("A reply was not stored, and will be made again: %r", error)

        with suppress(RuntimeError):  # The server is stopping.
            self._storing.submit(logged)

    def _apply(self, game: Game, step: Callable[[Game, datetime], None]) -> bool:
        """Apply `step`, unless the game has changed since the work on it began."""
        applied = False

        def if_current(fresh: Game, now: datetime) -> None:
            nonlocal applied
            if applied := fresh.version == game.version:
                step(fresh, now)

        self._games.change(game.id, if_current)
        return applied


def _result_or_none(job: Job[T]) -> T | None:
    try:
        return job.result()
    except (BusyError, EngineFailedError):
        return None
    except Exception:
        log.exception("A search for a game failed.")
        return None
